// The little that the log asks of a database. Its SQL is the same on both, with parameters written $1, $2.

export type Value = string | number | null;

export interface Connection {
  /** Runs one statement. Whole numbers come back as numbers. */
  query<Row>(sql: string, ...parameters: Value[]): Promise<Row[]>;
}

export interface Database extends Connection {
  /** For messages. It holds no password. */
  readonly name: string;
  /** The SQL function that turns a JSON array into rows with the column `value`. */
  readonly jsonRows: string;
  /** Creates the tables if they are absent. */
  create(connection: Connection): Promise<void>;
  hasTables(): Promise<boolean>;
  /**
   * Runs `work` as the log's only writer among all processes, and resolves once what it wrote is durable.
   * Writers therefore commit in the order of their positions, and a reader never sees a later one first.
   */
  write<T>(work: (connection: Connection) => Promise<T>): Promise<T>;
  /** Rewrites the storage, so that nothing is left of overwritten rows. */
  vacuum(): Promise<void>;
  close(): Promise<void>;
}

/** How long a writer waits for another before it gives up. */
export const LOCK_TIMEOUT_MS = 5000;

/** The log cannot be read or written just now: the database is down, busy or out of space. Try again later. */
export class LogUnavailableError extends Error {
  override readonly name = "LogUnavailableError";
}

/** Whatever a driver throws becomes a `LogUnavailableError` that names the database. */
export async function orUnavailable<T>(name: string, call: () => Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (cause) {
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new LogUnavailableError(`Cannot use the log of changes in ${name}: ${message || code}.`, { cause });
  }
}

/** @param position the column type of a 64-bit integer */
export function tables(position: string): string {
  return `
    CREATE TABLE IF NOT EXISTS socialrec_log (version INTEGER NOT NULL, id TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS socialrec_changes (
      position ${position} PRIMARY KEY, key TEXT, digest TEXT, to_erase INTEGER NOT NULL, changes TEXT NOT NULL);
    CREATE UNIQUE INDEX IF NOT EXISTS socialrec_changes_key ON socialrec_changes (key) WHERE key IS NOT NULL;
    CREATE INDEX IF NOT EXISTS socialrec_changes_to_erase ON socialrec_changes (position) WHERE to_erase = 1;
    CREATE TABLE IF NOT EXISTS socialrec_datasets (fingerprint TEXT PRIMARY KEY, position ${position} NOT NULL);`;
}
