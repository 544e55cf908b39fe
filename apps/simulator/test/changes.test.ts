import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test, vi } from "vitest";
import { makeRun, scratch, serve, simulator, start, TOKEN, WAIT } from "./live";

const CHANGES = "/v1/changes";
const popular = { model: "popular", options: {} };
const liked = (user, ...items) => ({ interactions: items.map((item) => ({ user, item })) });
const listFor = async (service, user) => (await service.ask("/v1/recommendations", { user, k: 3 })).body;

test("a change counts in the next reply, survives a kill, and shows in the metrics", async () => {
  const { folder } = await makeRun("killed", popular);
  const service = await serve(folder, ["--live"]);
  const [best, second] = (await listFor(service, "newcomer")).items;
  const batch = { id: 1, ...liked("newcomer", best.id) };
  expect(await service.ask(CHANGES, batch)).toMatchObject({ status: 200, body: { position: 1, duplicate: false } });
  const after = await listFor(service, "newcomer");
  expect([after.guest, after.items[0].id]).toEqual([false, second.id]);

  expect((await service.ask("/v1/run")).body.users).toBe(41);

  const refusals = await Promise.all(
    [
      { interactions: [{ user: "newcomer", item: second.id }, {}] },
      { id: 1, ...liked("newcomer", second.id) },
      { forgot: [] },
    ].map((body) => service.ask(CHANGES, body)),
  );
  expect(refusals.map(({ status, body }) => `${status} ${body.message}`)).toEqual(
    [/^400 interactions\[1\]/, /^409 .*other changes/, /^400 .*forgot/].map((text) => expect.stringMatching(text)),
  );
  await service.ask("/no/such/path");
  const { body: metrics } = await service.ask("/metrics");
  expect(metrics.split("\n")).toEqual(
    expect.arrayContaining([
      'socialrec_requests_total{route="/v1/changes",status="400"} 2',
      'socialrec_requests_total{route="other",status="404"} 1',
      'socialrec_request_duration_seconds_count{route="/v1/recommendations"} 2',
      "socialrec_changes_total 1",
      "socialrec_log_lag_changes 0",
      "socialrec_log_up 1",
      expect.stringMatching(/^socialrec_run_age_seconds \d{1,3}\b/),
    ]),
  );
  const { body: document } = await service.ask("/openapi.json");
  expect([CHANGES in document.paths, await new Validator().validate(document)]).toEqual([true, { valid: true }]);

  service.child.kill("SIGKILL");
  await service.exited;
  const again = await serve(folder, ["--live"]);
  expect(await listFor(again, "newcomer")).toEqual(after);
  expect((await again.ask(CHANGES, batch)).body).toMatchObject({ position: 1, duplicate: true });
  again.child.kill();
  expect(await again.exited).toEqual([0, null]);
});

test("without --live nothing is written, and the route says what to do", async () => {
  const { folder } = await makeRun("fixed", popular);
  const before = readdirSync(folder);
  const service = await serve(folder);
  expect(await service.ask(CHANGES, liked("newcomer", "a"))).toMatchObject({
    status: 404,
    body: { message: expect.stringContaining("--live") },
  });
  expect((await service.ask("/metrics")).body).toContain("socialrec_run_age_seconds");
  expect(readdirSync(folder)).toEqual(before);
});

const WRITE = `${TOKEN}-writing`;
test.each([
  [{ SOCIALREC_TOKEN: TOKEN, SOCIALREC_WRITE_TOKEN: WRITE }, [401, 403, 200], [401, 200, 200]],
  [{ SOCIALREC_TOKEN: TOKEN }, [401, 403, 401], [401, 200, 401]],
  [{ SOCIALREC_WRITE_TOKEN: WRITE }, [401, 401, 200], [200, 200, 200]],
])("with %j, no token, the reader's and the writer's may write %j and read %j", async (env, writes, reads) => {
  const service = await serve((await makeRun("guarded", popular)).folder, ["--live"], env);
  const statuses = (path, body) =>
    Promise.all(
      ["", TOKEN, WRITE].map(async (token) => {
        return (await service.ask(path, body, { headers: { authorization: `Bearer ${token}` } })).status;
      }),
    );
  expect([await statuses(CHANGES, liked("newcomer", "a")), await statuses("/metrics")]).toEqual([writes, reads]);
  service.child.kill();
  await service.exited;
});

test.each([
  [["--live"], { SOCIALREC_TOKEN: TOKEN, SOCIALREC_WRITE_TOKEN: TOKEN }, /must differ/],
  [["--refresh-every", "1h"], {}, /need --live/],
  [["--live", "--refresh-every", "soon"], {}, /30m or 6h/],
  [["--live"], { SOCIALREC_DATABASE_URL: "" }, /is empty/],
])("%j with %j is refused", (flags, env, message) => {
  const { status, stderr } = simulator(["serve", join(scratch, "absent"), ...flags], { env });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

// A limit on the size of the service's files stands in for a full disk.
test.runIf(process.platform === "linux")(
  "with no room to write, changes get 503 and lists go on, until there is",
  async () => {
    const service = await serve((await makeRun("full", popular)).folder, ["--live"]);
    const limit = (bytes) =>
      expect(spawnSync("prlimit", [`--pid=${service.child.pid}`, `--fsize=${bytes}:`]).status).toBe(0);
    const batch = { id: "big", ...liked("newcomer", ...Array(9000).fill("some item")) };
    limit(100_000);
    expect(await service.ask(CHANGES, batch)).toMatchObject({ status: 503, headers: { "retry-after": "1" } });
    expect(await listFor(service, "newcomer")).toMatchObject({ guest: true, items: { length: 3 } });
    expect((await service.ask("/metrics")).body).toContain("socialrec_log_up 0");
    limit("unlimited");
    expect((await service.ask(CHANGES, batch)).body).toMatchObject({ position: 9000, duplicate: false });
    expect((await listFor(service, "newcomer")).guest).toBe(false);
  },
);

test("--refresh-every trains on the changes, and the new run takes over without a failed request", async () => {
  const { folder, run } = await makeRun("refreshed", popular);
  const service = await serve(folder, ["--live", "--refresh-every", "1s"]);
  await service.ask(CHANGES, { forget: ["ada"], ...liked("newcomer", "a") });
  const guests = new Set();
  await vi.waitFor(async () => {
    const { guest, fingerprint = run.fingerprint } = await listFor(service, "newcomer");
    guests.add(guest);
    expect(fingerprint).not.toBe(run.fingerprint);
  }, WAIT);
  expect([[...guests], (await listFor(service, "ada")).guest]).toEqual([[false], true]);
  await vi.waitFor(() => expect(spawnSync("grep", ["-r", '"ada"', folder]).status).toBe(1), WAIT);
  service.child.kill();
  expect(await service.exited).toEqual([0, null]);
});

test("a SIGHUP while the service's code is loading does not end it", async () => {
  const { folder } = await makeRun("early", popular);
  const hook = `export function resolve(name, at, next) {
    if (name === "commander") process.kill(process.pid, "SIGHUP");
    return next(name, at);
  }`;
  const dataUrl = (source) => `data:text/javascript,${encodeURIComponent(source)}`;
  const register = `(await import("node:module")).register(${JSON.stringify(dataUrl(hook))})`;
  const service = start(["serve", folder, "--port", "0"], { NODE_OPTIONS: `--import=${dataUrl(register)}` });
  await vi.waitFor(() => expect(service.child.signalCode ?? service.output).toMatch(/Serving|SIGHUP/), WAIT);
  expect(service.child.signalCode).toBe(null);
});
