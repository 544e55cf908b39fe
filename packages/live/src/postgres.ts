import { InputError } from "@socialrec/models";
import pg from "pg";
import { type Connection, type Database, LOCK_TIMEOUT_MS, orUnavailable, tables, type Value } from "./database";

const CONNECT_TIMEOUT_MS = 3000;
const QUERY_TIMEOUT_MS = 2 * LOCK_TIMEOUT_MS;

// The lock is released only after the commit has become visible. It is advisory so that it also covers creating the
// tables, and that autovacuum never holds it up. A writer that hangs while it holds the lock is cut off.
const BEGIN = `
  BEGIN ISOLATION LEVEL READ COMMITTED;
  SET LOCAL lock_timeout = ${LOCK_TIMEOUT_MS};
  SET LOCAL idle_in_transaction_session_timeout = ${QUERY_TIMEOUT_MS};
  SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off';
  SELECT pg_advisory_xact_lock(hashtext('socialrec'), hashtext(current_schema()))`;

/** The planner's statistics would hold samples of the changes, and so of users who have been forgotten. */
const NO_SAMPLES = "ALTER TABLE socialrec_changes ALTER COLUMN changes SET STATISTICS 0";

/** A broken connection also fails the query that was using it, which is where it is reported. */
const ignore = (): void => undefined;

export function openPostgres(url: string): Database {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new InputError("The database's address must look like postgres://user:password@host:5432/database.");
  }
  const name = "PostgreSQL";
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const settings = { connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, keepAlive: true, types };
  const pool = new pg.Pool({ ...settings, max: 2, query_timeout: QUERY_TIMEOUT_MS });
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));

  const connectionOf = (client: pg.Pool | pg.PoolClient): Connection => ({
    query: <Row>(sql: string, ...parameters: Value[]) =>
      orUnavailable(name, async () => (await client.query(sql, parameters)).rows as Row[]),
  });
  const { query } = connectionOf(pool);

  return {
    name,
    jsonRows: "json_array_elements",
    query,
    create: async (connection) => void (await connection.query(tables("BIGINT") + NO_SAMPLES)),
    hasTables: async () => (await query("SELECT 1 WHERE to_regclass('socialrec_log') IS NOT NULL")).length > 0,
    async write(work) {
      const client = await orUnavailable(name, () => pool.connect());
      const connection = connectionOf(client);
      try {
        await connection.query(BEGIN);
        const result = await work(connection);
        await connection.query("COMMIT");
        client.release();
        return result;
      } catch (error) {
        // Closing the connection rolls back, and cannot hang.
        client.release(true);
        throw error;
      }
    },
    vacuum: () =>
      orUnavailable(name, async () => {
        // A connection of its own, since this takes as long as the table is large.
        const client = new pg.Client(settings).on("error", ignore);
        const warnings: (string | undefined)[] = [];
        client.on("notice", ({ message }) => warnings.push(message));
        await client.connect();
        try {
          await client.query(`SET lock_timeout = ${LOCK_TIMEOUT_MS}`);
          await client.query("VACUUM FULL socialrec_changes");
        } finally {
          await client.end();
        }
        // Someone who does not own the table is only warned.
        if (warnings.length > 0) throw new Error(warnings[0]);
      }),
    close: () => pool.end(),
  };
}
