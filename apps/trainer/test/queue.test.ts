import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createServer as createTlsServer } from "node:tls";
import { Redis } from "ioredis";
import { beforeAll, describe, expect, it } from "vitest";
import { cwd, json } from "./cli";
import { copyOfTrainer, launch, SMALL, start, stepsIn, workIn } from "./studies";

const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;
if (!hasRedis) console.log("SKIPPED: the queue's tests need redis-server on the PATH.");

const PASSWORD = "se/cret#7";
const STUDY = "compare shop --models bpr,popular --policies planner --seeds 1 --set bpr.epochs=30 bpr.patience=30";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const addressOf = (port, password = PASSWORD) => `redis://:${encodeURIComponent(password)}@127.0.0.1:${port}`;

beforeAll(async () => {
  json(`generate shop ${SMALL}`);
  // Fails any command that loads a Redis client.
  const hook = "export const resolve = (name, at, next) => next(/bullmq|ioredis/.test(name) ? 'absent' : name, at)";
  const url = JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`);
  writeFileSync(join(cwd, "no-redis.mjs"), `(await import("node:module")).register(${url});`);
  const local = start(`${STUDY} --out local`, { NODE_OPTIONS: `--import=${join(cwd, "no-redis.mjs")}` });
  expect(await local.ended, local.log()).toBe(0);
});

it("says that Redis cannot be reached, or that an address is none, without the password", async () => {
  const port = await freePort();
  for (const [line, message] of [
    [`${STUDY} --out unreached --queue ${addressOf(port)}`, `Cannot use Redis at redis://127.0.0.1:${port}: `],
    [`worker --queue redis://:${PASSWORD}@127.0.0.1:${port}`, "Percent-encode"],
  ]) {
    const running = start(line);
    expect(await running.ended).toBe(2);
    expect(running.log()).toContain(message);
    expect(running.log()).not.toContain("cret");
  }
});

it("tells a TLS server which name it wants", async () => {
  const names = [];
  const SNICallback = (name, answer) => {
    names.push(name);
    answer(new Error("No certificate."));
  };
  const server = createTlsServer({ SNICallback }).listen(0, "localhost");
  await once(server, "listening");
  expect(await start(`worker --queue rediss://localhost:${server.address().port}`).ended).toBe(2);
  server.close();
  expect(names).toEqual(["localhost"]);
});

describe.skipIf(!hasRedis)("with Redis", () => {
  let port: number;
  beforeAll(async () => {
    port = await freePort();
    const settings = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--requirepass", PASSWORD];
    await launch("redis-server", settings).logs(/Ready to accept/);
  });

  it("two workers, one of them killed, give the local results", async () => {
    const worker = () => start(`worker --queue ${addressOf(port)} --threads 1 --lease 3`);
    const doomed = worker();
    const study = start(`${STUDY} --out queued --queue ${addressOf(port)}`);
    await doomed.logs(/Started .*training bpr/);
    doomed.child.kill("SIGKILL");
    const survivor = worker();
    expect(await study.ended, study.log()).toBe(0);
    await doomed.ended;

    const [, lost] = doomed.log().match(/Started (.*training bpr)/);
    expect(doomed.log()).not.toContain(`Finished ${lost}`);
    expect(survivor.log()).toContain(`Finished ${lost}`);
    expect(stepsIn(study.log()).sort()).toEqual(
      Object.values(workIn("local"))
        .map(({ name }) => name)
        .sort(),
    );
    expect(workIn("queued")).toEqual(workIn("local"));

    survivor.child.kill("SIGTERM");
    expect(await survivor.ended).toBe(0);
    const saved = readdirSync(join(cwd, "queued"), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1"));
    for (const text of [study.log(), doomed.log(), survivor.log(), ...saved]) expect(text).not.toMatch(/cret(#|%23)7/);
    const redis = new Redis(addressOf(port));
    expect(await redis.keys("socialrec:[io]*").finally(() => redis.disconnect())).toEqual([]);
  });

  it.each(["an older snapshot", "nothing"])("sends steps again when Redis restarts from %s", async (from) => {
    const [own, name] = [await freePort(), from.replaceAll(" ", "-")];
    const folder = join(cwd, `redis-${name}`);
    mkdirSync(folder);
    const settings = ["--bind", "127.0.0.1", "--port", `${own}`, "--save", "", "--dir", folder];
    const address = `redis://127.0.0.1:${own}`;
    const server = launch("redis-server", settings);
    await server.logs(/Ready to accept/);
    const study = start(`${STUDY} --out ${name} --queue ${address}`);
    const redis = new Redis(address);
    await expect.poll(() => redis.keys("socialrec:trials-*:*-*"), { timeout: 60_000 }).toHaveLength(2);
    if (from !== "nothing") await redis.save();
    // The snapshot has the two models' jobs, and lacks that of the policy which follows the first.
    const worker = start(`worker --queue ${address} --threads 1 --lease 3`);
    await study.logs(/1\/6 /);
    worker.child.kill("SIGSTOP");
    await setTimeout(300);
    redis.disconnect();
    server.child.kill("SIGKILL");
    await server.ended;
    await launch("redis-server", settings).logs(/Ready to accept/);
    worker.child.kill("SIGCONT");
    expect(await study.ended, study.log()).toBe(0);
    expect(workIn(name)).toEqual(workIn("local"));
    worker.child.kill();
  });

  it("refuses a wrong password", async () => {
    const worker = start(`worker --queue ${addressOf(port, "guess-42")}`);
    expect(await worker.ended).toBe(2);
    expect(worker.log()).toMatch(/Cannot use Redis at .*WRONGPASS/);
    expect(worker.log()).not.toContain("guess-42");
  });

  it("gives no trial to a worker of another version, and says so", async () => {
    const address = `redis://127.0.0.1:${port}/1`;
    const env = { SOCIALREC_REDIS_PASSWORD: PASSWORD };
    const older = start(`worker --queue ${address}`, env, copyOfTrainer("0.0.1"));
    await older.logs(/Ready/);
    const study = start(`${STUDY} --out mismatched --queue ${address}`, env);
    expect(await study.ended).toBe(2);
    expect(study.log()).toMatch(/another version \(trainer 0\.0\.1,/);
    expect(older.log()).not.toContain("Started");
  });
});
