import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { makeRun, replyTo, rows, serve, simulator, TOKEN, WAIT } from "./live";

const TWO = ["--threads", "2"];
const LIST = "/v1/recommendations";
const popular = { model: "popular", options: {} };
const other = { ...popular, seed: 2 };

const workersOf = ({ child }) =>
  spawnSync("pgrep", ["-P", String(child.pid)], { encoding: "utf8" })
    .stdout.split("\n")
    .filter(Boolean)
    .map(Number);
const isRunning = (pid) => /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout);
const logged = (service, text) => vi.waitFor(() => expect(service.output).toContain(text), WAIT);
const metric = async (service, name, options = {}) =>
  Number(
    (await service.ask("/metrics", undefined, { agent: false, ...options })).body
      .split("\n")
      .find((line) => line.startsWith(`socialrec_${name} `))
      ?.split(" ")[1],
  );

/** New connections go to the processes in turn, so these are some to each. */
async function connections(service, headers = {}) {
  const callers = Array.from({ length: 4 }, () => {
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    return (path, body) => service.ask(path, body, { agent, headers });
  });
  for (const ask of callers) await ask("/healthz");
  return callers;
}

test("with --live, a change counts in the next reply of any process, also through a swap", async () => {
  const { folder } = await makeRun("live", popular);
  const service = await serve(folder, [...TWO, "--live"]);
  const callers = await connections(service);
  for (let round = 0; round < 20; round++) {
    const batch = { id: round, interactions: [{ user: `new${round}`, item: "film1" }] };
    const write = (caller) => callers[caller % 4]("/v1/changes", batch);
    expect((await write(round)).body).toMatchObject({ position: round + 1, duplicate: false });
    const replies = await Promise.all(callers.map((ask) => ask(LIST, { user: `new${round}` })));
    expect(replies.map(({ body }) => body.guest)).toEqual([false, false, false, false]);
    expect((await write(round + 1)).body).toMatchObject({ position: round + 1, duplicate: true });
  }
  expect(await metric(service, "processes")).toBe(2);
  expect(await metric(service, "changes_total")).toBe(20);
  expect(await metric(service, "log_position")).toBe(20);
  expect(await metric(service, `requests_total{route="${LIST}",status="200"}`)).toBe(80);

  const next = await makeRun("live", other);
  const seen = [];
  for (let turn = 0, after = 0; after < 40; turn++) {
    const { body } = await callers[turn % 4](LIST, { user: "new0" });
    if (seen.at(-1) !== body.fingerprint) seen.push(body.fingerprint);
    expect(body.guest).toBe(false);
    if (seen.includes(next.run.fingerprint)) after++;
  }
  expect(seen.slice(seen.indexOf(next.run.fingerprint))).toEqual([next.run.fingerprint]);
  const workers = workersOf(service);
  service.child.kill("SIGKILL");
  await vi.waitFor(() => expect(workers.map(isRunning)).toEqual([false, false]), WAIT);
  expect(service.output.match(/Reloaded/g)).toHaveLength(1);
});

test("a visitor has one rate limit, and the token works everywhere", async () => {
  const { folder } = await makeRun("public", popular);
  const service = await serve(folder, [...TWO, "--public", "--rate-limit", "6"], { SOCIALREC_TOKEN: TOKEN });
  const guests = await connections(service);
  const replies = await Promise.all([...guests, ...guests].map((ask) => ask(LIST, {})));
  expect(replies.map(({ status }) => status).sort()).toEqual([...Array(6).fill(200), 429, 429]);
  const accept = "application/json, text/event-stream";
  const team = await connections(service, {
    authorization: `Bearer ${TOKEN}`,
    accept,
    "content-type": "application/json",
  });
  for (const ask of team) {
    expect((await ask("/mcp", { jsonrpc: "2.0", id: 1, method: "tools/list" })).body.result.tools).not.toEqual([]);
  }
  const { status, stderr } = simulator(["serve", folder, ...TWO, "--port", new URL(service.url).port]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: .*in use.*\n$/)]);
  service.child.kill();
});

test("processes that die are replaced, on the same port and with one run, and SIGTERM drains them", async () => {
  const { folder } = await makeRun("replaced", popular);
  const service = await serve(folder, TWO);
  await connections(service);
  const checks = 'requests_total{route="/healthz",status="200"}';
  expect(await metric(service, checks)).toBe(4);
  const next = await makeRun("replaced", other);
  process.kill(workersOf(service)[0], "SIGKILL");
  await logged(service, "ended with SIGKILL");
  await vi.waitFor(async () => expect(await metric(service, "processes")).toBe(2), WAIT);
  expect(await metric(service, checks)).toBe(4);
  const fingerprints = async () =>
    Promise.all((await connections(service)).map(async (ask) => (await ask("/healthz")).body.fingerprint));
  expect(await fingerprints()).toEqual(Array(4).fill(next.run.fingerprint));

  await makeRun("replaced", { ...popular, from: { interactions: rows.interactions } });
  service.child.kill("SIGHUP");
  await logged(service, "no item has one");
  expect(await fingerprints()).toEqual(Array(4).fill(next.run.fingerprint));

  await makeRun("replaced", other);
  const killed = workersOf(service);
  for (const pid of killed) process.kill(pid, "SIGKILL");
  await vi.waitFor(() => expect(service.output.match(/ended with/g)).toHaveLength(3), WAIT);
  await vi.waitFor(async () => expect(await metric(service, "processes")).toBe(2), WAIT);

  const begun = [0, 1].map(() =>
    request(service.url + LIST, { method: "POST", headers: { expect: "100-continue" }, agent: false }),
  );
  await Promise.all(begun.map((outgoing) => once(outgoing, "continue")));
  const workers = workersOf(service);
  // As Ctrl-C and systemd do, to every process.
  for (const pid of [service.child.pid, ...workers]) process.kill(pid, "SIGTERM");
  const port = Number(new URL(service.url).port);
  const refused = () =>
    expect(
      once(
        connect(port, "127.0.0.1")
          .on("error", () => {})
          .end(),
        "connect",
      ),
    ).rejects.toThrow();
  await vi.waitFor(refused, WAIT);
  for (const outgoing of begun) expect((await replyTo(outgoing.end("{}"))).status).toBe(200);
  expect(await service.exited).toEqual([0, null]);
  expect(workers.map(isRunning)).toEqual([false, false]);
});

test("when no process is left and none can start, the service ends with the cause", async () => {
  const { folder } = await makeRun("damaged", popular);
  const service = await serve(folder, TWO);
  const pairs = readdirSync(folder).find((name) => name.startsWith("pairs"));
  writeFileSync(join(folder, pairs), "damaged");
  for (const pid of workersOf(service)) process.kill(pid, "SIGKILL");
  expect(await service.exited).toEqual([2, null]);
  expect(service.output).toContain(pairs);
});

test("a container's memory limits the processes", async () => {
  const { folder } = await makeRun("small", popular);
  const limited = `--import=data:text/javascript,process.constrainedMemory=()=>${400 * 2 ** 20}`;
  const service = await serve(folder, ["--threads", "8"], { NODE_OPTIONS: limited });
  await logged(service, "holds 1 of 8 processes");
  expect([workersOf(service), (await service.ask(LIST, {})).status]).toEqual([[], 200]);
});
