import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { makeRun, replyTo, rows, type Service, scratch, serve, simulator, TOKEN, WAIT } from "./live";

const NEXT = "/v1/conversation/next";
const popular = { model: "popular", options: {} };
const { folder } = await makeRun("run", popular);

/** A request that the service has begun to read, and whose body is yet to come. */
async function halfSent(url) {
  const outgoing = request(url + NEXT, { method: "POST", headers: { expect: "100-continue" } });
  await once(outgoing, "continue");
  return () => replyTo(outgoing.end('{"user":"ada"}'));
}

const logged = (service, text) => vi.waitFor(() => expect(service.output).toContain(text), WAIT);

describe("with a token, a proxy's name and another origin", () => {
  const authorization = `Bearer ${TOKEN}`;
  let service: Service;
  beforeAll(async () => {
    const file = join(scratch, "token");
    writeFileSync(file, `\ufeff${TOKEN}\r\n`);
    const flags = ["--token-file", file, "--allow-host", "Recs.example", "--allow-origin", "https://shop.example/"];
    service = await serve(folder, flags);
  });

  test("every route of the API needs the token, which is never printed", async () => {
    const { paths } = (await service.ask("/openapi.json")).body;
    const guarded = Object.entries(paths).filter(([path]) => path !== "/healthz");
    expect(guarded.length).toBeGreaterThan(5);
    for (const [path, { post, get }] of guarded) {
      expect((post ?? get).security).toEqual([{ token: [] }]);
      expect(await service.ask(path, post && {})).toMatchObject({
        status: 401,
        headers: { "www-authenticate": "Bearer" },
      });
    }
    for (const wrong of ["Bearer", TOKEN, `${authorization}x`, authorization.slice(0, -1), "Bearer é"]) {
      expect((await service.ask(NEXT, {}, { headers: { authorization: wrong } })).status).toBe(401);
    }
    expect((await service.ask(NEXT, {}, { headers: { authorization } })).status).toBe(200);
    expect((await service.ask("/healthz")).status).toBe(200);
    expect(service.output).not.toContain(TOKEN);
  });

  test("only the allowed name and origin are let in", async () => {
    const from = (headers, method = "POST") => service.ask(NEXT, method === "POST" ? {} : "", { method, headers });
    expect((await from({ authorization, host: "recs.example:8443" })).status).toBe(200);
    expect((await from({ authorization, host: "other.example" })).status).toBe(403);
    expect((await from({ authorization, origin: "https://shop.example.org" })).status).toBe(403);
    const origin = "https://shop.example";
    const headers = { "access-control-allow-origin": origin };
    expect(await from({ origin }, "OPTIONS")).toMatchObject({ status: 204, headers });
    expect(await from({ origin, authorization })).toMatchObject({ status: 200, headers });
    expect(await from({ origin })).toMatchObject({ status: 401, headers });
  });

  test("a port that is taken is named", () => {
    const { status, stderr } = simulator(["serve", folder, "--port", new URL(service.url).port]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/in use/)]);
  });
});

// There is no such run, so even a check that failed would open no port.
test.each([
  [["--host", "0.0.0.0"], {}, /needs a token/],
  [[], { SOCIALREC_TOKEN: "" }, /16 to 1024/],
  [["--allow-origin", "*"], {}, /--allow-origin/],
])("%j with %j is refused before the run is read", (flags, env, message) => {
  const { status, stderr } = simulator(["serve", join(scratch, "absent"), ...flags], { env });
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test("a policy that the run cannot carry is refused at the start", () => {
  const { status, stderr } = simulator(["serve", folder, "--port", "0", "--policy", "reinforce"]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/reinforce/)]);
});

test("SIGTERM: what has begun is answered, nothing new is taken, and idle connections do not hold it up", async () => {
  const service = await serve(folder);
  const port = Number(new URL(service.url).port);
  const silent = connect(port, "127.0.0.1").resume();
  const cut = once(silent, "close");
  await service.ask("/healthz", undefined, { agent: new Agent({ keepAlive: true }) });
  const finish = await halfSent(service.url);
  service.child.kill("SIGTERM");
  await cut;
  await expect(once(connect(port, "127.0.0.1"), "connect")).rejects.toThrow(/ECONNREFUSED/);
  expect(await finish()).toMatchObject({ status: 200, body: { guest: false } });
  expect(await service.exited).toEqual([0, null]);
});

test("SIGHUP: a new run takes over without a failed request, and a damaged or unfit one does not", async () => {
  const first = await makeRun("swapped");
  const service = await serve(first.folder);
  const seen = [];
  let asking = true;
  const clients = Array.from({ length: 3 }, async () => {
    while (asking) {
      const { status, body } = await service.ask(NEXT, { user: "ada" });
      if (seen.at(-1) !== `${status} ${body.fingerprint}`) seen.push(`${status} ${body.fingerprint}`);
    }
  });
  await vi.waitFor(() => expect(seen).toHaveLength(1), WAIT);
  const finish = await halfSent(service.url);
  const second = await makeRun("swapped", popular);
  for (let signals = 0; signals < 3; signals++) service.child.kill("SIGHUP");
  await logged(service, `now serving run ${second.run.fingerprint}`);
  expect(await finish()).toMatchObject({ status: 200, body: { fingerprint: second.run.fingerprint } });

  await makeRun("swapped", { ...popular, from: { interactions: rows.interactions } });
  service.child.kill("SIGHUP");
  await logged(service, "no item has one");
  const pairs = readdirSync(first.folder).find((name) => name.startsWith("pairs"));
  writeFileSync(join(first.folder, pairs), "damaged");
  service.child.kill("SIGHUP");
  await logged(service, pairs);

  asking = false;
  await Promise.all(clients);
  expect(new Set(seen)).toEqual(new Set([first, second].map(({ run }) => `200 ${run.fingerprint}`)));
  expect((await service.ask(NEXT, {})).body.fingerprint).toBe(second.run.fingerprint);
});
