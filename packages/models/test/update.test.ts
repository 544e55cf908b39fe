import { generateRows, INTERACTION_TYPES } from "@socialrec/graph-data";
import { datasetFromRows, InputError, loadRun, modelNames, train } from "@socialrec/models";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const ids = (items) => items.map(({ id }) => id);
const GENRES = ["jazz", "rock"];
const record = (genre, number) => `${genre}${number}`;
const dataset = datasetFromRows({
  interactions: Array.from({ length: 60 * 5 }, (_, at) => {
    const user = Math.floor(at / 5);
    return {
      user: `u${user}`,
      item: record(GENRES[user % 2], ((user >> 1) + (at % 5) * (1 + (user % 3 > 0) * 4)) % 12),
      time: at,
    };
  }),
  items: GENRES.flatMap((genre) =>
    Array.from({ length: 12 }, (_, at) => ({ item: record(genre, at), fields: { genre, price: at } })),
  ),
  friends: [2, 4, 6].map((friend) => ({ user: "u0", friend: `u${friend}` })),
});
const trained = new Map();

/** A run of its own each time, with the same weights. */
async function open(model = "blend") {
  const options = ["blend", "ials", "popular"].includes(model) ? {} : { epochs: model === "bpr" ? 40 : 2 };
  if (!trained.has(model)) trained.set(model, (await train(dataset, { model, options })).toFiles());
  return loadRun(trained.get(model));
}

test.each(["blend", "bpr"])(
  "with %s, changes that change nothing leave every question as it was, ties included",
  async (model) => {
    const run = await open(model);
    const turns = () =>
      [undefined, "u0", "u7"].flatMap((user) =>
        [[], [{ type: "want", attribute: "jazz" }]].map((events) =>
          run.next({ user, events, k: 2, choices: 5, withList: true }),
        ),
      );
    const before = turns();
    expect(before.map(({ action }) => action)).toContain("choose");
    for (const changes of [
      { conversations: [{ events: [], accepted: "jazz1" }] },
      { items: [{ item: "jazz1", available: true }] },
      { items: [{ item: "jazz1", fields: { genre: "jazz", price: 1 } }] },
    ]) {
      run.update(changes);
      expect(turns()).toEqual(before);
    }
  },
);

test("a run may be used, changed or disposed of at any step of its warming up", async () => {
  const change = { items: [{ item: "jazz1", fields: { genre: "rock" } }] };
  const plain = await open();
  plain.update(change);
  for (let steps = 0; steps < 7; steps++) {
    const [used, dropped] = [await open(), await open()];
    const warming = [used.warmUp(), dropped.warmUp().catch((error) => expect(error).toBeInstanceOf(InputError))];
    for (let step = 0; step < steps; step++) await new Promise((resolve) => setTimeout(resolve));
    used.update(change);
    dropped.dispose();
    await Promise.all(warming);
    expect(used.next({ user: "u0", choices: 3 })).toEqual(plain.next({ user: "u0", choices: 3 }));
  }
});

describe.each(["blend", "ials", "bpr"])("with %s", (model) => {
  test("a new user is served from their first click", async () => {
    const run = await open(model);
    for (const genre of GENRES) {
      run.update({ interactions: [{ user: `${genre} fan`, item: record(genre, 3), type: "view", time: 300 }] });
      expect(ids(run.recommend(`${genre} fan`, { k: 3 })).join()).toMatch(new RegExp(`^(${genre}\\d+,?){3}$`));
      expect(run.next({ user: `${genre} fan` }).guest).toBe(false);
    }
  });

  test("a new item is offered from its fields, and speaks for its owner", async () => {
    const run = await open(model);
    run.update({
      items: GENRES.map((genre) => ({ item: `new ${genre}`, fields: { genre, price: 5 } })),
      interactions: [{ user: "nina", item: "new rock", time: 300 }],
    });
    const allow = ["new jazz", "new rock"];
    expect([ids(run.recommend("u0", { allow })), ids(run.recommend("u1", { allow }))]).toEqual([
      allow,
      allow.toReversed(),
    ]);
    expect(ids(run.recommend("nina", { k: 3 })).join()).toMatch(/^(rock\d+,?){3}$/);
    expect(ids(run.similarItems("new rock", { k: 3 })).join()).toMatch(/^(rock\d+,?){3}$/);
  });

  test("a new item without fields is like what its first owners have", async () => {
    const run = await open(model);
    run.update({ interactions: ["u1", "u3", "u5"].map((user) => ({ user, item: "bootleg", time: 300 })) });
    expect(ids(run.similarItems("bootleg", { k: 3 })).join()).toMatch(/^(rock\d+,?){3}$/);
  });
});

test("an explanation does not say that the person has what they only viewed", async () => {
  const run = await open();
  const reason = (type) => {
    const person = { history: [{ item: "jazz3", type }] };
    const [{ id }] = run.recommend(person, { deny: ["jazz3"] });
    expect(run.why(person, id).sentences[0]).toBe(run.explain(person, id).sentences[0]);
    return run.explain(person, id).sentences[0];
  };
  expect(["purchase", "view"].map(reason)).toEqual(["Because you have jazz3.", "Because you looked at jazz3."]);
});

test("an explanation does not count those who only viewed an item as its owners", async () => {
  const run = await open("popular");
  const after = (type, ...users) => {
    run.update({ interactions: users.map((user) => ({ user, item: "bootleg", type })) });
    return run.why({}, "bootleg").sentences;
  };
  expect(after("view", "u1", "u2", "u3")).toEqual(["3 people have looked at it."]);
  expect(after("purchase", "u1")).toEqual(["One person has it."]);
});

test("a field may be a Set, and a link has no other keys", async () => {
  const run = await open("popular");
  run.update({ items: [{ item: "jazz3", fields: { tags: new Set(["live"]) } }] });
  expect(ids(run.recommend({}, { where: { tags: "live" } }))).toEqual(["jazz3"]);
  expect(() => run.update({ friends: [{ user: "u1", friend: "u2", remove: true }] })).toThrow(/Unknown key "remove"/);
});

test("a date field refuses a number that is no date", async () => {
  const run = await open("popular");
  const dated = (added) => () => run.update({ items: [{ item: "jazz3", fields: { added } }] });
  for (const date of ["2024-01-31", Date.UTC(2024, 0, 31)]) dated(date)();
  expect(dated(1.7e18)).toThrow(/holds a date/);
});

test.each(modelNames)("%s obeys the rules after changes", async (model) => {
  const run = await open(model);
  const [first, second] = ids(run.recommend("u0"));
  run.next({ user: "u0" });
  run.update({
    items: [
      { item: first, available: false },
      { item: "fresh", name: "Fresh Folk", fields: { genre: "folk", price: 99 } },
    ],
    interactions: [
      { user: "u0", item: second, type: "purchase" },
      { user: "nina", item: "fresh", type: "cart" },
    ],
    friends: [{ user: "u0", friend: "nina" }],
    forget: ["u2"],
  });
  for (const list of [
    run.recommend("u0", { k: 99 }),
    run.likeliest({ user: "u0" }, 99),
    new Map(run.recommendAll({ k: 99 })).get("u0"),
  ]) {
    expect(ids(list).filter((id) => [first, second, "fresh"].includes(id))).toEqual(["fresh"]);
  }
  const events = [
    { type: "want", attribute: "folk" },
    { type: "require", where: { price: { $gt: 50 } } },
  ];
  expect(run.next({ user: "nina", events })).toMatchObject({ items: [{ id: "fresh", name: "Fresh Folk" }] });
  expect(run.search("items", "folk")).toMatchObject([{ id: "fresh", count: 1 }]);
  expect(ids(run.friends("u0").friends).sort()).toEqual(["nina", "u4", "u6"]);
  const said = [
    run.why({ user: "u0" }, first),
    run.why({ user: "nina" }, "fresh"),
    run.search("users", "", { k: 99 }),
    [...run.recommendAll()],
  ];
  expect(JSON.stringify(said)).not.toMatch(/"u2"|""|null/);
  expect(() => run.recommend("u2")).toThrow(/Unknown user/);
  run.update({ items: [{ item: first, available: true }] });
  expect(ids(run.likeliest({ user: "u0" }, 99))).toContain(first);
  run.dispose();
});

test("a learned policy goes on over the items that it knows", async () => {
  const run = await open();
  await run.trainPolicy("crm", { options: { conversations: 64 } });
  run.update({
    items: [{ item: "fresh", fields: { genre: "folk" } }],
    interactions: [{ user: "nina", item: "fresh" }],
  });
  const events = [
    { type: "want", attribute: "folk" },
    { type: "reject", items: ["fresh"] },
  ];
  expect(run.next({ user: "nina", policy: "crm", events }).action).toMatch(/ask|recommend/);
});

test("a conversation's accepted item is a like, and a bad batch changes nothing", async () => {
  const run = await open();
  const before = run.recommend("u0");
  const conversations = [{ user: "u0", events: [], accepted: before[0] }];
  for (const call of ["update", "check"]) {
    expect(() => run[call]({ conversations, items: [{ name: "x" }] })).toThrow(/items\[0\]/);
    expect(() => run[call]({ conversations: [...conversations, { events: [{}] }] })).toThrow(/conversations\[1\]/);
    for (const bad of [null, [], { conversations, items: 5 }, { conversations, interactions: {} }])
      expect(() => run[call](bad)).toThrow(InputError);
  }
  run.check({ conversations });
  expect(run.recommend("u0")).toEqual(before);
  run.update({ conversations: [...conversations, { user: "u0", events: [], accepted: "no such item" }] });
  expect(ids(run.recommend("u0"))).not.toContain(before[0].id);
  expect(run.search("items", "no such")).toEqual([]);
  expect(run.dataset.snapshot.version).toBe(0);
});

test("new prices move the ranges that are offered, whether or not the planner was built before them", async () => {
  const request = { choices: 2, k: 1, events: [{ type: "require", where: { genre: "jazz" } }] };
  const items = Array.from({ length: 12 }, (_, at) => ({
    item: record("jazz", at),
    fields: { genre: "jazz", price: 1000 * at },
  }));
  const [built, fresh] = [await open("popular"), await open("popular")];
  built.update({ items: [{ item: "rock0", available: false }] });
  const before = built.next(request);
  built.update({ items });
  fresh.update({
    items: [...items, { item: "rock0", available: false }, { item: "rock0", fields: { genre: "folk" } }],
  });
  expect(before.options[0].id).toMatch(/^price:\.\.\d$/);
  expect(built.next(request).options[0].id).toMatch(/^price:\.\.\d000$/);
  expect(built.next(request)).toEqual(fresh.next(request));
  expect(dataset.training.fields.find(({ name }) => name === "price").values).not.toContain(1000);
});

test.each(["blend", "ials", "samn"])(
  "with %s, changes one by one give what their sum gives a fresh run",
  async (model) => {
    const user = fc.constantFrom("u0", "u1", "u2", "nina", "otto");
    const item = fc.constantFrom("jazz1", "jazz7", "rock2", "rock9", "new0", "new1");
    const link = fc.record({ user, friend: user });
    const fields = fc.record({ genre: fc.constantFrom(...GENRES, "folk"), price: fc.nat(20) }, { requiredKeys: [] });
    const batch = fc.record({
      interactions: fc.array(fc.record({ user, item, type: fc.constantFrom(...INTERACTION_TYPES), order: fc.nat(2) }), {
        maxLength: 4,
      }),
      items: fc.array(fc.record({ item, available: fc.boolean(), fields }), { maxLength: 2 }),
      friends: fc.array(link, { maxLength: 2 }),
      forget: fc.subarray(["u4", "u5"], { maxLength: 1 }),
    });
    const replies = (run) =>
      [{}, { user: "u0" }, { user: "u3" }, { user: "nina" }].map((who) => ({
        list: Object.fromEntries(run.recommend(who, { k: 99 }).map(({ id, score }) => [id, score])),
        similar: Object.fromEntries(run.similarItems("jazz1", { k: 99 }).map(({ id, score }) => [id, score])),
        likeliest: Object.fromEntries(run.likeliest(who, 99).map(({ id, probability }) => [id, probability])),
      }));
    const near = (numbers) =>
      Object.fromEntries(Object.entries(numbers).map(([id, value]) => [id, expect.closeTo(value, 3)]));
    await fc.assert(
      fc.asyncProperty(fc.array(batch, { minLength: 1, maxLength: 4 }), async (batches) => {
        const [stepwise, afresh] = [await open(model), await open(model)];
        let time = 300;
        const dated = batches.map((one) => ({
          ...one,
          interactions: one.interactions.map((row) => ({ ...row, time: time++ })),
        }));
        for (const changes of dated) {
          replies(stepwise);
          stepwise.update(changes);
        }
        afresh.update(Object.fromEntries(Object.keys(dated[0]).map((key) => [key, dated.flatMap((one) => one[key])])));
        expect(replies(stepwise)).toEqual(
          replies(afresh).map((reply) =>
            Object.fromEntries(Object.entries(reply).map(([kind, numbers]) => [kind, near(numbers)])),
          ),
        );
        for (const run of [stepwise, afresh]) run.dispose();
      }),
      { seed: 5, numRuns: 12 },
    );
  },
);

test("warming up changes no turn, and a turn hears of an item's new and changed values", async () => {
  const [warm, cold] = [await open("popular"), await open("popular")];
  await warm.warmUp();
  const wanting = (run, genre) => run.likeliest({ events: [{ type: "want", attribute: `genre:${genre}` }] }, 2);
  expect(wanting(warm, "jazz")).toEqual(wanting(cold, "jazz"));
  warm.update({ items: ["rock3", "new"].map((item) => ({ item, fields: { genre: "folk" } })) });
  expect(ids(wanting(warm, "folk")).sort()).toEqual(["new", "rock3"]);
  expect(ids(wanting(warm, "jazz"))).toEqual(ids(wanting(cold, "jazz")));
});

describe("the order of a list", async () => {
  const rows = generateRows({ users: 80, items: 300, seed: 2 });
  const run = await train(datasetFromRows(rows), { model: "ials" });

  test("is the same in pages as whole, with any variety", () => {
    for (const diversity of [0, 0.6]) {
      const pages = [0, 70, 140].flatMap((offset) => run.recommend("ada", { k: 70, offset, diversity }));
      expect(pages).toEqual(run.recommend("ada", { k: 210, diversity }));
    }
  });

  test("follows a boost, which multiplies a probability", async () => {
    const blend = await open();
    const boost = [{ where: { price: 3 }, factor: 4 }];
    const odds = (list) =>
      Object.fromEntries(list.map(({ id, score, probability }) => [id, probability ?? Math.exp(score)]));
    for (const ask of [
      (options) => blend.recommend({}, { k: 99, ...options }),
      (options) => blend.likeliest(options, 99),
    ]) {
      const [plain, boosted] = [odds(ask({})), odds(ask({ boost }))];
      expect(boosted.rock3 / boosted.rock4 / (plain.rock3 / plain.rock4)).toBeCloseTo(4, 3);
    }
    const horror = [{ where: { attributes: "horror" }, factor: 1e6 }];
    expect(ids(run.recommend("ada", { boost: horror }))).toEqual(ids(run.recommend("ada", { attributes: ["horror"] })));
    expect(ids(blend.next({ policy: "abs-greedy", k: 2, boost: [{ ...boost[0], factor: 1e6 }] }).items).sort()).toEqual(
      ["jazz3", "rock3"],
    );
  });

  test("puts something else between five colours of one clock", async () => {
    const clocks = ["red", "green", "pink", "ivory", "blue"].map((colour) => `alarm clock bakelike ${colour}`);
    const others = ["lunch bag", "cake stand", "tea towel", "bird ornament", "paper chain"];
    const shop = datasetFromRows({
      interactions: [...clocks, ...others].flatMap((item, at) =>
        Array.from({ length: 30 - at }, (_, user) => ({ user, item })),
      ),
      items: [...clocks, ...others].map((item) => ({ item, name: item })),
    });
    const popular = await train(shop, { model: "popular" });
    expect(ids(popular.recommend({}, { k: 3 }))).toEqual(clocks.slice(0, 3));
    expect(ids(popular.recommend({}, { k: 3, diversity: 0.7 }))).toEqual([clocks[0], ...others.slice(0, 2)]);
  });
});
