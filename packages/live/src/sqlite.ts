import { statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import Libsql from "libsql/promise";
import PQueue from "p-queue";
import { type Connection, type Database, LOCK_TIMEOUT_MS, orUnavailable, tables, type Value } from "./database";

interface Statement {
  all(parameters: Value[]): Promise<unknown[]>;
}

/**
 * Tries again while another connection has the lock. SQLite's own waiting would block a thread, and sleeps for so long
 * between tries that a busy writer starves the others.
 */
async function whenFree<T>(call: () => Promise<T>): Promise<T> {
  const deadline = performance.now() + LOCK_TIMEOUT_MS;
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).code?.startsWith("SQLITE_BUSY") || performance.now() > deadline)
        throw error;
      await setTimeout(1);
    }
  }
}

/** `exec` runs on a thread of libsql's, so a commit's wait for the disk holds up no request. */
export async function openSqlite(path: string): Promise<Database> {
  const db = await orUnavailable(path, async () => new Libsql(path, { timeout: 0 }));
  const attempt = <T>(call: () => Promise<T>): Promise<T> => orUnavailable(path, () => whenFree(call));
  const exec = (sql: string): Promise<void> => attempt(() => db.exec(sql));
  await exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
  const { ino } = statSync(path);

  const statements = new Map<string, Statement>();
  const connection: Connection = {
    query: <Row>(sql: string, ...parameters: Value[]) =>
      attempt(async () => {
        const statement: Statement = statements.get(sql) ?? (await db.prepare(sql.replaceAll("$", "?")));
        statements.delete(sql);
        const rows = await statement.all(parameters);
        // One that has failed would report its error again.
        statements.set(sql, statement);
        return rows as Row[];
      }),
  };
  // There is one connection, and a read inside someone else's transaction would see rows that may never commit.
  const turns = new PQueue({ concurrency: 1 });
  const query: Connection["query"] = (sql, ...parameters) => turns.add(() => connection.query(sql, ...parameters));

  return {
    name: path,
    jsonRows: "json_each",
    query,
    create: () => exec(tables("INTEGER")),
    hasTables: async () => (await query("SELECT 1 FROM sqlite_schema WHERE name = 'socialrec_log'")).length > 0,
    write: (work) =>
      turns.add(async () => {
        await orUnavailable(path, async () => {
          // SQLite would go on writing to a file that no one can open again.
          if (statSync(path).ino !== ino) throw new Error("the file has been replaced, so start again");
        });
        await exec("BEGIN IMMEDIATE");
        try {
          const result = await work(connection);
          await exec("COMMIT");
          return result;
        } catch (error) {
          // After some errors, such as a full disk, SQLite has rolled back already.
          await exec("ROLLBACK").catch(() => undefined);
          throw error;
        }
      }),
    vacuum: () =>
      turns.add(async () => {
        await exec("VACUUM");
        await attempt(async () => {
          const [{ busy }] = await connection.query<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)");
          if (busy) throw Object.assign(new Error("its write-ahead log is in use"), { code: "SQLITE_BUSY" });
        });
      }),
    close: () =>
      turns.add(async () => {
        // The driver lets go of the file only when its statements are collected, so this is not left to closing.
        await exec("PRAGMA wal_checkpoint(TRUNCATE)").catch(() => undefined);
        statements.clear();
        db.close();
      }),
  };
}
