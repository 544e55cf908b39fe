// The log of changes. docs/reference/live.md describes its tables, and every later release must read them.
import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@socialrec/models";
import type { LoggedChanges } from "./changes";
import { type Connection, type Database, LogUnavailableError } from "./database";

export const LOG_VERSION = 1;
export const LOG_FILE = "changes.sqlite";
export const DATABASE_VARIABLE = "SOCIALREC_DATABASE_URL";

/** About this many changes are read and applied at a time, so that requests are answered in between. */
export const PAGE = 1000;

export interface LogOptions {
  /** A PostgreSQL address. By default `SOCIALREC_DATABASE_URL`, and without that the log is a file in the run's folder. */
  readonly databaseUrl?: string;
}

export interface Entry {
  /** How many changes the log holds up to and including this batch. Each row is one change. */
  readonly position: number;
  readonly changes: LoggedChanges;
}

/** What makes a retry recognisable: the hashes of the caller's id and of the changes. */
export interface Stamp {
  readonly position: number;
  readonly key: string | null;
  /** Null once a forgotten user has been erased from the batch. */
  readonly digest: string | null;
}

export interface NewEntry extends Stamp {
  readonly json: string;
  /** Whether it forgets a user, whose rows are then yet to be erased. */
  readonly forgets: boolean;
}

/** The log as its only writer sees it. */
export interface Writer {
  read(after: number): Promise<Entry[]>;
  /** The batches that have these keys. */
  find(keys: readonly string[]): Promise<Stamp[]>;
  insert(entries: readonly NewEntry[]): Promise<void>;
}

async function readPage(connection: Connection, after: number): Promise<Entry[]> {
  const rows = await connection.query<{ position: number; changes: string }>(
    `SELECT position, changes FROM socialrec_changes WHERE position > $1
     AND position < (SELECT min(position) FROM socialrec_changes WHERE position > $1) + ${PAGE} ORDER BY position`,
    after,
  );
  return rows.map(({ position, changes }) => ({ position, changes: JSON.parse(changes) }));
}

export function databaseUrlOf({ databaseUrl = process.env[DATABASE_VARIABLE] }: LogOptions): string | undefined {
  // An unset shell variable would otherwise send the changes to another log.
  if (databaseUrl === "") throw new InputError(`${DATABASE_VARIABLE} is empty. Give it an address, or unset it.`);
  return databaseUrl;
}

export function hasLogFile(folder: string): boolean {
  return existsSync(join(folder, LOG_FILE));
}

/** Batches of changes in the order in which they were committed. Only forgetting a user ever alters one. */
export class ChangeLog {
  private constructor(
    private readonly db: Database,
    /** Made with the log. A run says up to which position of which log it was trained. */
    readonly id: string,
  ) {}

  /** Opens the log, or creates it. Only the driver that it needs is loaded. */
  static async open(folder: string, databaseUrl: string | undefined): Promise<ChangeLog> {
    const db =
      databaseUrl === undefined
        ? await (await import("./sqlite")).openSqlite(join(folder, LOG_FILE))
        : (await import("./postgres")).openPostgres(databaseUrl);
    try {
      if (!(await db.hasTables())) await db.write((connection) => create(db, connection));
      const [{ version, id }] = await db.query<{ version: number; id: string }>("SELECT * FROM socialrec_log");
      if (version <= LOG_VERSION) return new ChangeLog(db, id);
      throw new InputError(
        `The log in ${db.name} has version ${version}, and this release reads up to ${LOG_VERSION}. Upgrade socialrec.`,
      );
    } catch (error) {
      await db.close();
      throw error;
    }
  }

  /** A salted hash, which stands for text that must not be stored. */
  hash(text: string): string {
    return createHash("sha256").update(this.id).update(text).digest("base64url").slice(0, 22);
  }

  /** The position of the latest batch. */
  async head(connection: Connection = this.db): Promise<number> {
    const [log] = await connection.query<{ id: string; head: number | null }>(
      "SELECT id, (SELECT max(position) FROM socialrec_changes) AS head FROM socialrec_log",
    );
    if (log?.id === this.id) return log.head ?? 0;
    throw new LogUnavailableError(`The log of changes in ${this.db.name} has been replaced, so start again.`);
  }

  /** The next page of batches after a position. It is empty at the end of the log. */
  read(after: number): Promise<Entry[]> {
    return readPage(this.db, after);
  }

  /** Every page from after a position until at least `until`. */
  async *pages(after: number, until: number): AsyncGenerator<Entry[]> {
    for (let position = after; position < until; ) {
      const page = await this.read(position);
      if (page.length === 0) return;
      position = page[page.length - 1].position;
      yield page;
    }
  }

  /** Runs `work` as the only writer, given the head, and resolves once what it inserted is durable. */
  write<T>(work: (writer: Writer, head: number) => Promise<T>): Promise<T> {
    const rows = `${this.db.jsonRows}($1)`;
    return this.db.write(async (connection) => {
      const writer: Writer = {
        read: (after) => readPage(connection, after),
        find: (keys) =>
          connection.query(
            `SELECT position, key, digest FROM socialrec_changes WHERE key IN (SELECT value->>0 FROM ${rows})`,
            JSON.stringify(keys.map((key) => [key])),
          ),
        async insert(entries) {
          await connection.query(
            `INSERT INTO socialrec_changes (position, key, digest, to_erase, changes)
             SELECT CAST(value->>0 AS BIGINT), value->>1, value->>2, CAST(value->>3 AS INTEGER), value->>4 FROM ${rows}`,
            JSON.stringify(entries.map((one) => [one.position, one.key, one.digest, Number(one.forgets), one.json])),
          );
        },
      };
      return work(writer, await this.head(connection));
    });
  }

  /** Where the log stood when a run on this data first followed it. The data cannot hold any later change. */
  async firstSeen(fingerprint: string): Promise<number> {
    const select = "SELECT position FROM socialrec_datasets WHERE fingerprint = $1";
    const [known] = await this.db.query<{ position: number }>(select, fingerprint);
    if (known) return known.position;
    await this.db.write(async (connection) => {
      const insert = "INSERT INTO socialrec_datasets VALUES ($1, $2) ON CONFLICT DO NOTHING";
      await connection.query(insert, fingerprint, await this.head(connection));
    });
    return this.firstSeen(fingerprint);
  }

  /** The batches that forget users whose rows have not been erased yet, in order. */
  async toErase(): Promise<Entry[]> {
    const rows = await this.db.query<{ position: number; changes: string }>(
      "SELECT position, changes FROM socialrec_changes WHERE to_erase = 1 ORDER BY position",
    );
    return rows.map(({ position, changes }) => ({ position, changes: JSON.parse(changes) }));
  }

  async rewrite(entries: readonly Entry[]): Promise<void> {
    await this.db.write(async (connection) => {
      for (const { position, changes } of entries) {
        const update = "UPDATE socialrec_changes SET changes = $1, digest = NULL WHERE position = $2";
        await connection.query(update, JSON.stringify(changes), position);
      }
    });
  }

  /** Clears the storage of what `rewrite` replaced, and only then counts the erasures up to a position as done. */
  async finishErasing(until: number): Promise<void> {
    await this.db.vacuum();
    const update = "UPDATE socialrec_changes SET to_erase = 0 WHERE to_erase = 1 AND position <= $1";
    await this.db.write((connection) => connection.query(update, until));
  }

  close(): Promise<void> {
    return this.db.close();
  }
}

async function create(db: Database, connection: Connection): Promise<void> {
  await db.create(connection);
  await connection.query(
    `INSERT INTO socialrec_log SELECT ${LOG_VERSION}, $1 WHERE NOT EXISTS (SELECT 1 FROM socialrec_log)`,
    randomUUID(),
  );
}

/** The log of the run in a folder. Moving to PostgreSQL is refused while it would leave changes behind in the folder's file. */
export async function openLogOf(folder: string, databaseUrl: string | undefined): Promise<ChangeLog> {
  if (databaseUrl !== undefined && hasLogFile(folder)) {
    const file = await ChangeLog.open(folder, undefined);
    if ((await file.head().finally(() => file.close())) > 0) {
      throw new InputError(
        `${join(folder, LOG_FILE)} holds changes, and ${DATABASE_VARIABLE} names another log. To move to PostgreSQL, ` +
          `stop the service, refresh the run without that variable, and delete ${LOG_FILE}.`,
      );
    }
  }
  return ChangeLog.open(folder, databaseUrl);
}
