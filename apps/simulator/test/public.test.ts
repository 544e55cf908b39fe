import { SignJWT, UnsecuredJWT } from "jose";
import { describe, expect, test } from "vitest";
import { makeRun, rows, serve, simulator, TOKEN } from "./live";

const NEXT = "/v1/conversation/next";
const SECRET = "a-secret-of-at-least-32-characters";
const WRITE_TOKEN = `${TOKEN}-writer`;
const SHOP = "https://shop.example";

const FIELDS = [
  { price: 9.5, image: "https://img.example/1.png", link: "http://shop.example/1" },
  { image: "data:image/png,x", link: "javascript:alert(1)" },
];
const items = [...rows.items].map((row, at) => ({ ...row, available: at !== 2, fields: FIELDS[at] }));
const { run, folder } = await makeRun("run", { from: { ...rows, items } });
const service = await serve(folder, ["--public", "--live", "--rate-limit", "1000", "--allow-origin", SHOP], {
  SOCIALREC_VISITOR_SECRET: SECRET,
  SOCIALREC_WRITE_TOKEN: WRITE_TOKEN,
});

const sign = (claims, { expires = "10m", secret = SECRET, alg = "HS256" } = {}) => {
  const token = new SignJWT(claims).setProtectedHeader({ alg });
  return (expires ? token.setExpirationTime(expires) : token).sign(Buffer.from(secret));
};
const bearer = (token) => ({ headers: { authorization: `Bearer ${token}` } });
const [guest, ada, staff] = [{}, bearer(await sign({ sub: "ada" })), bearer(WRITE_TOKEN)];
const statusOf = async (...call) => (await service.ask(...call)).status;
const PERSONAL = [
  [NEXT, {}],
  ["/v1/conversation/likeliest", {}],
  ["/v1/recommendations", {}],
  ["/v1/explanation", { item: "film1" }],
];

describe("who a visitor is", () => {
  test("a guest, or the user in the token", async () => {
    expect((await service.ask(NEXT, {})).body).toEqual(run.next({}));
    expect((await service.ask(NEXT, {}, ada)).body).toEqual(run.next({ user: "ada" }));
    const { body } = await service.ask("/v1/recommendations", { user: "ada" }, ada);
    expect(body).toMatchObject({ guest: false, items: run.recommend("ada").map(({ id }) => ({ id })) });
  });

  test("a token must be signed with the secret, name a user, and expire within an hour", async () => {
    const bad = [
      await sign({ sub: "ada" }, { secret: `${SECRET}!` }),
      await sign({ sub: "ada" }, { alg: "HS512" }),
      await sign({ sub: "ada" }, { expires: "-5m" }),
      await sign({ sub: "ada" }, { expires: "2h" }),
      await sign({ sub: "ada" }, { expires: null }),
      await sign({ sub: ["ada"] }),
      await sign({}),
      new UnsecuredJWT({ sub: "ada" }).setExpirationTime("10m").encode(),
      SECRET,
    ];
    for (const token of bad) expect(await statusOf(NEXT, {}, bearer(token))).toBe(401);
  });

  test("they cannot name another user, or pass friends", async () => {
    for (const [path, body] of PERSONAL) {
      for (const who of [guest, ada]) {
        expect(await statusOf(path, body, who)).toBe(200);
        for (const more of [{ user: "ben" }, { user: "nobody" }, { friends: ["ben"] }]) {
          expect(await statusOf(path, { ...body, ...more }, who)).toBe(403);
        }
      }
      expect(await statusOf(path, { ...body, user: "ben", friends: ["ada"] }, staff)).toBe(200);
    }
  });
});

describe("what a visitor can see", () => {
  test("no users, no draft items, and no path that is not opened", async () => {
    for (const who of [guest, ada]) expect(await statusOf("/v1/search?kind=users", undefined, who)).toBe(403);
    const found = async (q, who) =>
      (await service.ask(`/v1/search?q=${q}`, undefined, who)).body.results.some(({ id }) => id === q);
    expect([await found("film1", guest), await found("film3", guest), await found("film3", staff)]).toEqual([
      true,
      false,
      true,
    ]);
    for (const path of ["/metrics", "/mcp", "/v1/run", "/openapi.json", "/added-later", "/%6Detrics"]) {
      for (const body of [undefined, {}]) {
        expect([await statusOf(path, body), await statusOf(path, body, ada)]).toEqual([401, 403]);
      }
    }
    expect([await statusOf("/metrics", undefined, staff), await statusOf("/healthz")]).toEqual([200, 200]);
  });

  test("nothing of a friend, unless the token allows it", async () => {
    const friends = run.friends("ada", { k: 100 }).friends.map(({ id }) => id);
    const { item } = [...rows.interactions].find(({ user }) => friends.includes(user));
    const { body } = await service.ask("/v1/explanation", { item }, ada);
    expect(body).toMatchObject({ friends: [], guest: false });
    expect(JSON.stringify(body)).not.toMatch(new RegExp(`\\b(${friends.join("|")}|[Yy]our friends?)\\b`));
    for (const who of [guest, ada]) expect(await statusOf("/v1/friends", {}, who)).toBe(403);

    const allowed = bearer(await sign({ sub: "ada", friends: true }));
    expect((await service.ask("/v1/explanation", { item }, allowed)).body.sentences.join()).toMatch(/Your friend/);
    expect((await service.ask("/v1/friends", {}, allowed)).body.total).toBe(friends.length);
    expect(await statusOf("/v1/friends", { user: "ben" }, allowed)).toBe(403);
  });

  test("images, links and prices only on request, and only on the web's schemes", async () => {
    const listed = async (id, details) =>
      (await service.ask("/v1/recommendations", { allow: [id], details })).body.items;
    const plain = { id: expect.any(String), name: expect.any(String), score: expect.any(Number) };
    expect(await listed("film1")).toEqual([plain]);
    expect(await listed("film1", true)).toEqual([{ ...plain, ...FIELDS[0] }]);
    expect(await listed("film2", true)).toEqual([plain]);
  });
});

describe("limits", () => {
  test("on the size and the cost of one request", async () => {
    const many = (length, entry) => Array.from({ length }, () => entry);
    const where = { $and: many(20, { price: { $gt: 1 } }) };
    expect(await statusOf(NEXT, { deny: many(5000, "film1") })).toBe(413);
    for (const body of [
      { k: 51 },
      { maxTurns: 51 },
      { history: many(101, "film1") },
      { events: many(101, { type: "like", item: "film1" }) },
      { events: many(3, { type: "choose", options: many(70, "drama"), picked: [] }) },
      { boost: many(4, { where: {}, factor: 2 }) },
      { where, events: [{ type: "require", where }], boost: [{ where, factor: 2 }] },
    ]) {
      expect((await service.ask(NEXT, body)).body.message).toContain("a visitor's limit is");
      expect(await statusOf(NEXT, body, staff)).toBe(200);
    }
    expect(await statusOf("/v1/recommendations", { offset: 201 })).toBe(400);
    expect(await statusOf(NEXT, `{"where":{"$and":${"[".repeat(9000)}${"]".repeat(9000)}}}`)).toBe(400);
  });

  test("on the rate, by user or by the address that the proxy saw; and with no token set, no one is staff", async () => {
    const flags = ["--public", "--rate-limit", "2", "--proxies", "1", "--allow-origin", SHOP];
    const { ask } = await serve(folder, flags, { SOCIALREC_VISITOR_SECRET: SECRET });
    const from = (address, { headers } = {}, path = NEXT) =>
      ask(path, {}, { headers: { ...headers, origin: SHOP, "x-forwarded-for": address } });
    const statuses = async (addresses, who) => {
      const all = [];
      for (const address of addresses) all.push((await from(address, who)).status);
      return all;
    };
    expect(await statuses(["192.0.2.1", "192.0.2.8, 192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"])).toEqual([
      200, 200, 429, 200,
    ]);
    expect(await statuses(["2001:db8::1", "2001:db8::2", "2001:db8::3"])).toEqual([200, 200, 429]);
    expect(await statuses(["192.0.2.1", "192.0.2.3", "192.0.2.4"], ada)).toEqual([200, 200, 429]);
    expect(await statuses(Array(3).fill("192.0.2.5"), bearer("guess"))).toEqual([401, 401, 429]);
    const { headers } = await from("192.0.2.1");
    expect(headers).toMatchObject({
      "retry-after": expect.stringMatching(/^\d+$/),
      "access-control-allow-origin": SHOP,
    });
    expect((await ask("/metrics")).status).toBe(401);
  });
});

test("a visitor writes only their own views and conversations, and creates no item", async () => {
  const send = (body, who) => service.ask("/v1/changes", body, who);
  const position = async () => (await send({}, staff)).body.position;
  const view = { item: "film1", type: "view" };
  for (const body of [
    { interactions: [{ ...view, user: "ben" }] },
    { interactions: [{ ...view, type: "purchase" }] },
    { interactions: [{ item: "film1" }] },
    { interactions: [{ ...view, time: "2999-01-01" }] },
    { interactions: Array(21).fill(view) },
    { interactions: [view], id: "order-1" },
    { conversations: [{ user: "ben", events: [] }] },
    { conversations: [{ events: [], note: "anything" }] },
    { items: [{ item: "film1", available: false }] },
    { friends: [{ user: "ada", friend: "ben" }] },
    { unfriend: [{ user: "ada", friend: "ben" }] },
    { forget: ["ada"] },
  ]) {
    expect([(await send(body, guest)).status, (await send(body, ada)).status]).toEqual([403, 403]);
  }
  expect((await send({ interactions: [view] }, guest)).status).toBe(403);
  expect((await send({ interactions: [{ ...view, item: "new" }] }, ada)).status).toBe(400);
  expect((await send({ conversations: [{ events: [], accepted: "new" }] }, ada)).status).toBe(400);
  expect(await position()).toBe(0);

  const [{ id: accepted }] = run.recommend("ada");
  const conversations = [{ events: [{ type: "want", attribute: "drama" }], accepted }];
  expect((await send({ interactions: [view], conversations }, ada)).body).toEqual({ fingerprint: run.fingerprint });
  expect((await send({ conversations }, guest)).status).toBe(200);
  expect(await position()).toBe(3);
  expect((await service.ask("/v1/recommendations", { allow: [accepted] }, ada)).body.items).toEqual([]);
});

test("a short secret is refused", () => {
  const { stderr } = simulator(["serve", folder, "--public"], { env: { SOCIALREC_VISITOR_SECRET: TOKEN } });
  expect(stderr).toContain("must be 32 to 1024");
});
