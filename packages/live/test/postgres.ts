// A real PostgreSQL of the caller's own, in a temporary folder. It listens only on a socket in that folder.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import pg from "pg";

const DEBIAN = "/usr/lib/postgresql";
const NOBODY = 65_534;
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
const programs = [...(process.env.PATH ?? "").split(delimiter), ...versions].find((folder) =>
  existsSync(join(folder, "initdb")),
);

export const hasPostgres = programs !== undefined;

export class Postgres {
  readonly folder = mkdtempSync(join(tmpdir(), "socialrec-pg-"));
  /** PostgreSQL refuses to run as root. */
  private readonly as = { cwd: this.folder, ...(process.getuid?.() === 0 && { uid: NOBODY, gid: NOBODY }) };
  private server?: ChildProcess;
  private databases = 0;

  private constructor(private readonly fsync: boolean) {}

  /** @param fsync whether commits wait for the disk. That matters only to timings, and to a power cut. */
  static async create(fsync = false): Promise<Postgres> {
    if (programs === undefined) throw new Error("PostgreSQL's initdb is not on the PATH.");
    const postgres = new Postgres(fsync);
    if (postgres.as.uid) chownSync(postgres.folder, NOBODY, NOBODY);
    const flags = ["--pgdata=data", "--username=shop", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"];
    execFileSync(join(programs, "initdb"), flags, { ...postgres.as, stdio: "pipe" });
    await postgres.start();
    return postgres;
  }

  urlOf(database: string): string {
    return `postgres://shop@localhost:5432/${database}?host=${encodeURIComponent(this.folder)}`;
  }

  /** The address of a new, empty database. */
  async newDatabase(): Promise<string> {
    const name = `log${++this.databases}`;
    await query(this.urlOf("postgres"), `CREATE DATABASE ${name}`);
    return this.urlOf(name);
  }

  async start(): Promise<void> {
    const flags = [
      "-D",
      "data",
      "-k",
      this.folder,
      "-p",
      "5432",
      "-c",
      "listen_addresses=",
      "-c",
      `fsync=${this.fsync}`,
    ];
    const server = spawn(join(programs ?? "", "postgres"), flags, { ...this.as, stdio: "ignore" });
    this.server = server;
    while (!(await query(this.urlOf("postgres"), "SELECT 1").catch(() => undefined))) {
      if (server.exitCode !== null) throw new Error("PostgreSQL did not start.");
      await setTimeout(25);
    }
  }

  /** Stops it as a crash would: with no checkpoint, so that the next start recovers from its write-ahead log. */
  async crash(): Promise<void> {
    const { server } = this;
    this.server = undefined;
    if (server?.kill("SIGQUIT")) await once(server, "exit");
  }

  async remove(): Promise<void> {
    await this.crash();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export async function query(url: string, sql: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  return client
    .query(sql)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}
