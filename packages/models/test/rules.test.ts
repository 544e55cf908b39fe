import { datasetFromRows, InputError, loadRun, train } from "@socialrec/models";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const ids = (items) => items.map(({ id }) => id);
const limit = (where) => ({ type: "require", where });

const items = [
  { item: "belt-l", product: "belt", name: "Belt", available: false, fields: { type: "belt", size: "L", price: 20 } },
  { item: "belt-m", product: "belt", name: "Belt", fields: { type: "belt", size: "M", price: 20 } },
  { item: "belt-s", product: "belt", name: "Belt", fields: { type: "belt", size: "S", price: 35 } },
  { item: "cap", fields: { type: "hat", tags: ["wool", "sale"], price: 10 } },
  { item: "hat", fields: { type: "hat", tags: ["wool"], price: 60 } },
  { item: "mug", fields: { type: "cup", tags: ["sale"], price: 8 } },
  { item: "new-cap", fields: { type: "hat", tags: ["wool"], price: 12 } },
];
const bought = { ann: "belt-l", bob: "belt-m cap", cy: "belt-s cap hat", di: "belt-s cap hat mug" };
const interactions = [
  ...Object.entries(bought).flatMap(([user, list]) =>
    list.split(" ").map((item) => ({ user, item, type: "purchase" })),
  ),
  { user: "ann", item: "cap", type: "view", time: "2024-05-01" },
  { user: "bob", item: "mug", type: "dislike" },
  { user: "(order) 17", item: "cap", type: "purchase", order: 17 },
];
const dataset = datasetFromRows({ interactions, items }, { validShare: 0, testShare: 0 });
const run = await train(dataset, { model: "popular" });

describe("a list", () => {
  test("holds one available variant of a product, and none of a product that the person has", () => {
    expect(run.recommend({}).map(({ score: _, ...item }) => item)).toEqual([
      { id: "cap", name: "cap" },
      { id: "belt-m", name: "Belt", product: "belt" },
      ...["hat", "mug", "new-cap"].map((id) => ({ id, name: id })),
    ]);
    expect(ids(run.recommend({ history: ["belt-s"] }))).toEqual(["cap", "hat", "mug", "new-cap"]);
  });

  test("may offer what was only viewed, but nothing disliked", () => {
    expect(ids(run.recommend("ann"))).toEqual(["cap", "hat", "mug", "new-cap"]);
    expect(ids(run.recommend("bob", { repeat: true }))).toEqual(["cap", "belt-m", "hat", "new-cap"]);
    const history = [{ item: "hat", type: "cart" }, { item: "mug", type: "dislike", time: "2024-06-01" }, "cap"];
    expect(ids(run.recommend({ user: "ann", history })).sort()).toEqual(["hat", "new-cap"]);
  });

  test("shows the variant that passes, and takes a product's id for all its variants", () => {
    expect(ids(run.recommend({}, { where: { price: { $gt: 30 } } }))).toEqual(["belt-s", "hat"]);
    expect(ids(run.recommend({}, { attributes: ["S"] }))).toEqual(["belt-s"]);
    expect(ids(run.recommend({}, { where: { size: "L" } }))).toEqual([]);
    expect(ids(run.recommend({}, { allow: ["belt"], deny: ["belt-m"] }))).toEqual(["belt-s"]);
    expect(ids(run.recommend({}, { deny: ["belt"] }))).toEqual(["cap", "hat", "mug", "new-cap"]);
  });

  test("is made for every customer, and not for an anonymous order", () => {
    const options = { where: { price: { $lt: 50 } } };
    expect([...run.recommendAll(options)]).toEqual(
      Object.keys(bought).map((user) => [user, run.recommend(user, options)]),
    );
    expect(ids(run.search("users")).sort()).toEqual(Object.keys(bought));
  });
});

test("lists, similar items, turns and the likeliest items all obey a filter", () => {
  const filter = fc.record(
    { price: fc.record({ $lte: fc.nat(70) }), tags: fc.constantFrom("wool", { $ne: "sale" }) },
    { requiredKeys: [] },
  );
  const passes = ({ fields: { price, tags = [] }, available = true }, where) =>
    available &&
    price <= (where.price?.$lte ?? Infinity) &&
    (where.tags === "wool" ? tags.includes("wool") : !where.tags || !tags.includes("sale"));
  fc.assert(
    fc.property(filter, (where) => {
      const passing = items.filter((item) => passes(item, where));
      const expected = ids(passing.map(({ item }) => ({ id: item }))).filter(
        (id, _, all) => id !== "belt-s" || !all.includes("belt-m"),
      );
      expect(ids(run.recommend({}, { where })).sort()).toEqual(expected);
      expect(ids(run.likeliest({ where })).sort()).toEqual(expected);
      expect(ids(run.next({ policy: "abs-greedy", events: [limit(where)] }).items ?? []).sort()).toEqual(expected);
      expect(expected).toEqual(expect.arrayContaining(ids(run.similarItems("new-cap", { where }))));
    }),
    { seed: 3, numRuns: 40 },
  );
});

describe("a conversation", () => {
  test("stops when its limits leave nothing, and never relaxes one", () => {
    const events = [limit({ type: "hat" }), limit({ price: { $lt: 11 } })];
    expect(ids(run.next({ events }).items)).toEqual(["cap"]);
    for (const last of [limit({ size: "M" }), { type: "reject", items: ["cap"] }]) {
      expect(run.next({ events: [...events, last] })).toMatchObject({ action: "stop", reason: "no-match" });
    }
  });

  test("offers the wanted variant, and names a want that its list does not meet", () => {
    const wanting = (size) => run.next({ allow: ["belt"], events: [{ type: "want", attribute: size }] });
    expect(wanting("S")).toMatchObject({ items: [{ id: "belt-s" }] });
    expect(wanting("S")).not.toHaveProperty("unmet");
    expect(wanting("L")).toMatchObject({ items: [{ id: "belt-m" }], unmet: ["size:L"] });
  });

  test("offers the variant in the picked range, and not one that was turned down", () => {
    const events = [
      { type: "choose", options: ["price:0..30", "price:30..50"], picked: ["price:30..50"] },
      { type: "answer", attribute: "M", answer: "no" },
    ];
    for (const event of events) {
      const request = { allow: ["belt"], events: [event] };
      expect([ids(run.next(request).items), ids(run.likeliest(request))]).toEqual([["belt-s"], ["belt-s"]]);
    }
  });

  test("takes the rejection of a variant for its product", () => {
    expect(ids(run.likeliest({ events: [{ type: "reject", items: ["belt-s"] }] }))).not.toContain("belt-m");
  });
});

test("an unknown item is skipped and named, unless the request is strict", () => {
  const request = {
    history: ["gone", "cap"],
    deny: ["lost"],
    allow: ["mug", "old"],
    events: [{ type: "reject", items: ["x"] }],
  };
  expect(run.next(request)).toMatchObject({ items: [{ id: "mug" }] });
  expect([...run.next(request).ignored].sort()).toEqual(["gone", "lost", "old", "x"]);
  expect([...run.servedAs(request).ignored].sort()).toEqual(["gone", "lost", "old", "x"]);
  expect(run.next({})).not.toHaveProperty("ignored");
  expect(run.recommend({}, { allow: ["old"] })).toEqual([]);
  for (const [key, value] of Object.entries(request)) {
    expect(() => run.next({ [key]: value, strict: true })).toThrow(/Unknown item/);
  }
  expect(() => run.recommend({ history: ["gone"] }, { strict: true })).toThrow(InputError);
  expect(() => run.recommend({}, { where: { colour: "red" } })).toThrow(/no field "colour"/);
});

test("an item that nobody has is like the items that share its fields", () => {
  expect(ids(run.similarItems("new-cap"))).toEqual(["hat", "cap"]);
});

test.each([
  ["why", () => run.why({}, "cap", { freinds: false })],
  ["friends", () => run.friends("ann", null)],
  ["chances", () => run.chances({}, "wool")],
  ["where", () => run.recommend({}, { where: { price: { $lt: 30n } } })],
])("a bad argument of %s is an InputError", (_, call) => {
  expect(call).toThrow(InputError);
});

test("the limits on filters and options hold for a whole request", () => {
  const boost = { where: { tags: { $all: Array(150).fill("wool") } }, factor: 2 };
  expect(run.recommend({}, { boost: [boost] })).toHaveLength(5);
  expect(() => run.recommend({}, { boost: [boost, boost] })).toThrow(/more than 200 parts/);
  const choose = { type: "choose", options: Array(100).fill("wool"), picked: [] };
  expect(run.likeliest({ events: Array(10).fill(choose) })).toHaveLength(5);
  expect(() => run.likeliest({ events: Array(11).fill(choose) })).toThrow(/1000 options in all/);
});

test("a saved run keeps its interactions and its catalogue", async () => {
  const loaded = await loadRun(structuredClone(run.toFiles()));
  expect(loaded.snapshot.toData()).toEqual(dataset.snapshot.toData());
  expect(loaded.dataset.training).toEqual(dataset.training);
});
