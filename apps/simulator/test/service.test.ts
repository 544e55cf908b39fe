import { request } from "node:http";
import { connect } from "node:net";
import { Validator } from "@seriousme/openapi-schema-validator";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { makeRun, replyTo, rows, serve } from "./live";

const NEXT = "/v1/conversation/next";
const want = { type: "want", attribute: "drama" };
const { run, folder } = await makeRun("run");
const service = await serve(folder);
const [item] = run.dataset.training.items.ids;

describe("routes", () => {
  test("a whole conversation is the library's, and ends in a stop", async () => {
    const events = [want];
    const actions = [];
    while (actions.at(-1) !== "stop") {
      const { body } = await service.ask(NEXT, { user: "ada", events, k: 2, maxTurns: 6 });
      expect(body).toEqual(run.next({ user: "ada", events, k: 2, maxTurns: 6 }));
      actions.push(body.action);
      if (body.action === "ask") events.push({ type: "answer", attribute: body.attribute.id, answer: "no" });
      if (body.action === "recommend") events.push({ type: "reject", items: body.items.map(({ id }) => id) });
    }
    expect(actions).toHaveLength(7);
    expect(actions).toEqual(expect.arrayContaining(["ask", "recommend"]));
  });

  test("a stranger is a guest, and the reply says so", async () => {
    expect((await service.ask(NEXT, { user: "ada" })).body.guest).toBe(false);
    for (const who of [{}, { user: null }, { user: "__proto__" }, { user: 7 }, { history: [item], friends: ["ada"] }]) {
      for (const path of [NEXT, "/v1/recommendations"]) {
        expect((await service.ask(path, who)).body).toMatchObject({ guest: true, fingerprint: run.fingerprint });
      }
    }
  });

  test("allow, deny and repeat decide what is offered", async () => {
    const owned = [...rows.interactions].find(({ user }) => user === "ada").item;
    const only = { user: "ada", allow: [owned] };
    expect((await service.ask(NEXT, only)).body.action).toBe("stop");
    expect((await service.ask("/v1/conversation/likeliest", only)).body.items).toEqual([]);
    expect((await service.ask(NEXT, { ...only, repeat: true })).body.items).toMatchObject([{ id: owned }]);
    expect((await service.ask(NEXT, { ...only, repeat: true, deny: [owned] })).body.action).toBe("stop");
  });

  test("where filters every kind of list, and unknown items are named", async () => {
    const where = { attributes: { $all: ["drama"], $nin: ["comedy"] } };
    const passing = new Set(run.recommend({}, { where, k: 1000 }).map(({ id }) => id));
    expect(passing.size).toBeLessThan(run.dataset.training.items.size / 2);
    const routes = {
      "/v1/recommendations": {},
      "/v1/similar": { item },
      "/v1/together": { items: [item] },
      "/v1/trending": {},
      "/v1/conversation/likeliest": {},
    };
    for (const [path, request] of Object.entries(routes)) {
      const { body } = await service.ask(path, { ...request, where, deny: ["gone"] });
      expect(body.items.filter(({ id }) => passing.has(id))).toHaveLength(10);
      expect(body.ignored).toEqual(["gone"]);
      expect((await service.ask(path, { ...request, where: { colour: "red" } })).status).toBe(400);
    }
  });

  test("any order of answers, contradictory or not, is a normal conversation", async () => {
    const attribute = fc.constantFrom("drama", "comedy", "thriller");
    const event = fc.oneof(
      fc.record({ type: fc.constant("want"), attribute }),
      fc.record({ type: fc.constant("answer"), attribute, answer: fc.constantFrom("yes", "no", "unsure") }),
      fc.constant({ type: "reject", items: [item, item] }),
    );
    const goesOn = fc.asyncProperty(fc.array(event, { maxLength: 14, size: "max" }), async (events) => {
      expect((await service.ask(NEXT, { events })).body.action).toMatch(/^(ask|recommend)$/);
    });
    await fc.assert(goesOn, { seed: 1, numRuns: 40 });
  });

  test("the OpenAPI document is valid, and every route answers as it says", async () => {
    const { body: document } = await service.ask("/openapi.json");
    expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
    const person = { user: "ada", events: [want] };
    const examples = {
      "/healthz": undefined,
      "/v1/run": undefined,
      "/v1/search": undefined,
      [NEXT]: person,
      "/v1/conversation/likeliest": person,
      "/v1/recommendations": { user: "ada", attributes: ["drama"] },
      "/v1/similar": { item },
      "/v1/together": { items: [item] },
      "/v1/trending": { k: 3 },
      "/v1/understand": { text: "drama, no comedy", labels: true },
      "/v1/explanation": { ...person, item },
      "/v1/friends": { user: "ada", item },
    };
    expect(Object.keys(document.paths).sort()).toEqual(Object.keys(examples).sort());
    const schemaIn = ({ content }) => z.fromJSONSchema(content["application/json"].schema);
    for (const [path, example] of Object.entries(examples)) {
      const { requestBody, responses } = document.paths[path][example ? "post" : "get"];
      if (example) schemaIn(requestBody).parse(example);
      schemaIn(responses[200]).parse((await service.ask(path, example)).body);
    }
    const turn = schemaIn(document.paths[NEXT].post.requestBody);
    for (const bad of [{ k: 0 }, { allow: [{}] }, { events: [{ type: "want" }] }, { evnts: [] }]) {
      expect(turn.safeParse(bad).success).toBe(false);
    }
  });

  test("the other routes give what the library gives", async () => {
    const body = async (...asked) => (await service.ask(...asked)).body;
    expect((await body("/v1/recommendations", { user: "ada", k: 3 })).items).toEqual(run.recommend("ada", { k: 3 }));
    expect((await body("/v1/similar", { item, k: 3 })).items).toEqual(run.similarItems(item, { k: 3 }));
    expect(await body("/v1/together", { items: [item, "gone"], k: 3 })).toMatchObject({
      items: run.together([item], { k: 3 }),
      ignored: ["gone"],
    });
    expect((await body("/v1/trending", { k: 3 })).items).toEqual(run.trending({ k: 3 }));
    expect(await body("/v1/explanation", { user: "ada", item })).toMatchObject(run.why({ user: "ada" }, item));
    expect(await body("/v1/friends", { user: "ada" })).toMatchObject(run.friends("ada"));
    expect((await body("/v1/search?kind=attributes&q=DRA&k=1")).results).toMatchObject([{ id: "drama" }]);
  });
});

describe("bad requests", () => {
  const nested = "[".repeat(200_000) + "]".repeat(200_000);
  test.each([
    ["no body", "", 400, /not JSON/],
    ["cut JSON", '{"user":', 400, /not JSON/],
    ["bytes that are not UTF-8", Buffer.from('{"user":"\xff"}', "latin1"), 400, /UTF-8/],
    ["null", "null", 400, /expected object/],
    ["a misspelt field", { evnts: [] }, 400, /evnts/],
    ["a field that only the service may set", { policy: "abs-greedy" }, 400, /policy/],
    ["an unknown attribute", { events: [{ ...want, attribute: "nope" }] }, 400, /Unknown attribute "nope"/],
    ["an unknown item", { events: [{ type: "reject", items: ["nope"] }], strict: true }, 400, /Unknown item "nope"/],
    ["a very long id", { deny: ["x".repeat(500_000)], strict: true }, 400, /^Unknown item "x{1,500}…/],
    ["a wrong answer", { events: [{ ...want, type: "answer", answer: "maybe" }] }, 400, /^events\[0\]\.answer/],
    ["k of a billion", { k: 1e9 }, 400, /^k: .*1000/],
    ["too many events", { events: Array(1001).fill(want) }, 400, /^events: .*1000/],
    ["a flood of empty events", { events: Array(300_000).fill({}) }, 400, /^events: .*1000/],
    ["a flood of bad ids", { deny: Array(100_000).fill(null) }, 400, /^deny: .*ids/],
    ["a deep body", nested, 400, /expected object/],
    ...["user", "events", "allow", "other"].map((key) => [`a deep ${key}`, `{"${key}":${nested}}`, 400, RegExp(key)]),
    ["a deep event type", `{"events":[{"type":${nested}}]}`, 400, /type/],
    ["an oversized body", { user: "x".repeat(2 ** 21) }, 413, /1048576 bytes/],
  ])("%s is refused with a message, and the service goes on", async (_, body, status, message) => {
    expect(await service.ask(NEXT, body, { agent: false })).toMatchObject({
      status,
      body: { message: expect.stringMatching(message) },
    });
    expect((await service.ask(NEXT, { events: Array(1000).fill(want) })).status).toBe(200);
  });

  test("a body without a length is refused when it passes the limit, before it ends", async () => {
    const outgoing = request(service.url + NEXT, { method: "POST", agent: false });
    outgoing.write(" ".repeat(2 ** 20 + 1));
    expect((await replyTo(outgoing)).status).toBe(413);
    outgoing.destroy();
  });

  test("a client that is still sending gets to read the refusal", async () => {
    const reply = await fetch(service.url + NEXT, { method: "POST", body: Buffer.alloc(30 * 2 ** 20, " ") });
    expect([reply.status, (await reply.json()).error]).toEqual([413, "Payload Too Large"]);
  });

  test("a client that leaves in mid-request is no fault", async () => {
    const socket = connect(Number(new URL(service.url).port), "127.0.0.1");
    await socket.end(`POST ${NEXT} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{`).toArray();
    expect((await service.ask("/healthz")).body).toEqual({ status: "ok", fingerprint: run.fingerprint });
    expect(service.output).not.toMatch(/Error/);
  });

  test("a wrong path or method gets JSON too, and no path names a file", async () => {
    expect(await service.ask(NEXT)).toMatchObject({ status: 405, headers: { allow: "POST" } });
    for (const path of ["/nope", "/../cli.js", "/..%2fcli.js", "/cli.js", "/%"]) {
      expect(await service.ask("", undefined, { path })).toMatchObject({ status: 404, body: { error: "Not Found" } });
    }
  });
});

describe("who may ask by default", () => {
  test("it listens on loopback, and answers only to loopback's names", async () => {
    expect(service.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    const statusAs = async (host, path) => (await service.ask(path, undefined, { headers: { host } })).status;
    for (const host of ["localhost", "LocalHost:80", "127.0.0.1:1", "[::1]:8080"]) {
      expect(await statusAs(host, "/healthz"), host).toBe(200);
    }
    for (const host of ["other.example", "localhost.other.example", "127.0.0.1.other.example:80"]) {
      for (const path of ["/", "/healthz", "/v1/search"]) expect(await statusAs(host, path)).toBe(403);
    }
  });

  test("other origins are refused, and its own is not", async () => {
    expect((await service.ask(NEXT, {}, { headers: { origin: service.url } })).status).toBe(200);
    for (const origin of ["https://other.example", "null", "http://127.0.0.1:1"]) {
      for (const method of ["POST", "OPTIONS"]) {
        const { status, headers } = await service.ask(NEXT, "", { method, headers: { origin } });
        expect([status, headers["access-control-allow-origin"]]).toEqual([403, undefined]);
      }
    }
  });
});
