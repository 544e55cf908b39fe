import { datasetFromRows, Random } from "@socialrec/graph-data";
import { loadRun, replay, train } from "@socialrec/models";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const range = (length) => Array.from({ length }, (_, i) => i);
const ids = (list) => list.map(({ id }) => id);
const trained = (dataset, model = "blend") => train(dataset, { model, calibrate: false });
const day = (count) => Date.UTC(2024, 0, 1) + count * 86_400_000;

/** 100 days of orders. Each holds items of one of eight kits, and perhaps the hit of its fortnight. */
const random = new Random(1);
const orders = range(700).flatMap((order) => {
  const [user, kit, time] = [`u${random.int(250)}`, random.int(8), day(order / 7)];
  const items = random
    .shuffle(range(6))
    .slice(0, 4)
    .map((part) => `kit${kit}-${part}`);
  if (random.float() < 0.6) items.push(`hit${Math.floor(order / 100)}`);
  return items.map((item) => ({ user, item, time, order: `o${order}`, type: "purchase" }));
});
const items = range(48).map((at) => ({ item: `kit${at % 8}-${at >> 3}`, fields: { kit: `k${at % 8}` } }));
const shop = datasetFromRows({
  interactions: orders,
  items: [...items, ...range(7).map((at) => ({ item: `hit${at}` }))],
});
const run = await trained(shop);
const copy = () => loadRun(run.toFiles());

describe("blend on a shop's orders", () => {
  it("offers a guest the hit of the day, though earlier hits sold more", () => {
    const [old, fresh] = ["hit2", "hit6"].map((item) => ids(run.recommend({}, { k: 60 })).indexOf(item));
    expect(fresh).toBeLessThan(2);
    expect(old).toBeGreaterThan(40);
  });

  it("completes a cart", () => {
    const list = ids(run.together(["kit3-0", "kit3-1"], { k: 6 }));
    expect(list.filter((id) => id.startsWith("kit3")).sort()).toEqual(["kit3-2", "kit3-3", "kit3-4", "kit3-5"]);
    expect(ids(run.together(["kit3-0"], { deny: ["kit3-2"], k: 60 }))).not.toContain("kit3-2");
    expect(() => run.together("kit3-0")).toThrow(/list of ids/);
  });

  it("is measured order by order, beside best sellers, and measuring leaves it as it was", async () => {
    const test = await run.evaluate("test");
    expect(test.inOrder).toMatchObject({ by: "time", bestSellers: { users: test.users } });
    expect(test.inOrder.occasions).toBeGreaterThan(test.users);
    expect(await run.evaluate("test")).toEqual(test);
  });

  it("takes in a new item's sales and the orders that it shares", async () => {
    const live = await copy();
    const bought = range(6).flatMap((at) =>
      ["novel", "kit5-0"].map((item) => ({ user: `new${at}`, item, time: day(97 + at / 2), order: `n${at}` })),
    );
    live.update({ interactions: bought });
    expect(ids(live.trending({ k: 2 }))).toContain("novel");
    const score = (item) => live.together([item], { allow: ["novel"] })[0].score;
    expect(score("kit5-0")).toBeGreaterThan(score("kit1-0") + 0.5);
    live.update({ forget: range(6).map((at) => `new${at}`) });
    expect(ids(live.trending())).toEqual(ids(run.trending()));
  });

  it("keeps its trends when one date is in 2099", async () => {
    const stray = { user: "u1", item: "kit0-0", time: "2099-01-01", type: "purchase" };
    const live = await copy();
    live.update({ interactions: [stray] });
    expect(ids(live.recommend({}, { k: 2 }))).toContain("hit6");
    const popular = await trained(datasetFromRows({ interactions: [...orders, stray] }), "popular");
    for (const one of [run, live, popular]) expect(one.trending({ k: 1 })[0].id).toBe("hit6");
  });

  it("counts a dislike against similar items", () => {
    const score = (history, item) => run.recommend({ history }, { allow: [item] })[0].score;
    const loss = (item) => score([], item) - score([{ item: "kit2-0", type: "dislike" }], item);
    expect(loss("kit2-1")).toBeGreaterThan(1);
    expect(loss("kit4-1")).toBeLessThan(0.5);
  });

  it("gives the same scores whether changes come one by one, between queries, or all at once", async () => {
    const row = fc.record({
      user: fc.constantFrom("u1", "u2", "u3", "x", "y"),
      item: fc.constantFrom("kit0-0", "kit0-1", "kit1-0", "hit6", "novel"),
      type: fc.constantFrom("view", "purchase", "purchase", "dislike", "return"),
      time: fc.constantFrom(day(50), day(99), day(100), day(103), day(400), day(30_000)),
      order: fc.constantFrom("a", "b", undefined),
    });
    const scores = (one) =>
      [{}, "u1", "u9", { history: ["kit0-0"] }]
        .map((who) => one.recommend(who, { k: 60 }))
        .concat([one.trending({ k: 60 })]);
    await fc.assert(
      fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 12, size: "max" }), async (interactions) => {
        const [stepwise, atOnce] = [await copy(), await copy()];
        for (const one of interactions) {
          stepwise.update({ interactions: [one] });
          scores(stepwise);
        }
        atOnce.update({ interactions });
        for (const one of [stepwise, atOnce]) one.update({ forget: ["y"] });
        const [got, wanted] = [stepwise, atOnce].map((one) =>
          scores(one).map((list) => Object.fromEntries(list.map(({ id, score }) => [id, score]))),
        );
        expect(got).toEqual(
          wanted.map((list) =>
            Object.fromEntries(Object.entries(list).map(([id, score]) => [id, expect.closeTo(score, 3)])),
          ),
        );
        for (const one of [stepwise, atOnce]) one.dispose();
      }),
      { numRuns: 8, seed: 1 },
    );
  });
});

describe("blend on any small dated log", () => {
  it("gives finite scores, and figures that are shares or absent", async () => {
    const row = fc.record({
      user: fc.nat(4),
      item: fc.nat(7),
      time: fc.option(fc.nat(6).map(day), { nil: undefined, freq: 20 }),
      type: fc.constantFrom("view", "purchase", "purchase", "purchase", "dislike", "return"),
      order: fc.constantFrom(undefined, undefined, 1, 2),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(row, { minLength: 4, maxLength: 40, size: "max" }), async (rows) => {
        const small = await trained(datasetFromRows({ interactions: [{ user: 9, item: 9, time: day(-1) }, ...rows] }));
        const lists = [small.recommend({}), small.recommend(9), small.together([9]), small.trending()];
        expect(lists.flat().every(({ score }) => Number.isFinite(score))).toBe(true);
        expect(lists[0].length).toBe(small.dataset.training.items.size);
        const { users, "ndcg@10": ndcg } = await small.evaluate("test");
        expect(users === 0 || (ndcg >= 0 && ndcg <= 1)).toBe(true);
        small.dispose();
      }),
      { numRuns: 15, seed: 1, endOnFailure: true },
    );
  });
});

describe("replay", () => {
  it("beats best sellers on carts, and scores the later orders alone", async () => {
    const { customers, carts } = await replay(shop, { from: "2024-03-31" });
    expect(carts.orders).toBe(70);
    expect(carts.model.low).toBeGreaterThan(carts.bestSellers2Days.high);
    expect(customers.model.mean).toBeGreaterThan(0.3);
  });

  it("names what is wrong with a date", async () => {
    await expect(replay(shop, { from: "March" })).rejects.toThrow(/is no date/);
    await expect(replay(shop, { from: "2030-01-01" })).rejects.toThrow(/Nothing happened/);
  });
});

describe("blend on sequences", () => {
  it("offers what follows the last item, and is measured from the item before", async () => {
    const interactions = range(300).flatMap((user) =>
      range(6).map((time) => ({ user, item: `i${(user + time) % 40}`, time })),
    );
    const chains = await trained(datasetFromRows({ interactions }));
    expect(chains.recommend({ history: ["i20", "i7"] })[0].id).toBe("i8");
    expect(chains.recommend({ history: ["i7", "i20"] })[0].id).toBe("i21");
    const test = await chains.evaluate("test");
    expect(test["ndcg@10"]).toBeGreaterThan(0.95);
    expect(test.inOrder.bestSellers["ndcg@10"]).toBeLessThan(0.4);
  });
});

describe("blend with one purchase for each user", () => {
  it.each(["dated", "undated"])("follows the purchase's category, %s", async (kind) => {
    const draw = new Random(2);
    const interactions = range(1500).map((user) => ({
      user,
      item: Math.floor(120 * draw.float() ** 3),
      ...(kind === "dated" && { time: day(user / 10) }),
    }));
    const single = await trained(
      datasetFromRows({
        interactions,
        items: range(120).map((item) => ({ item, fields: { category: `c${item % 8}` } })),
      }),
    );
    const fits = interactions
      .slice(0, 50)
      .flatMap(({ user, item }) => ids(single.recommend(user)).map((id) => id % 8 === item % 8));
    expect(fits.filter(Boolean).length / fits.length).toBeGreaterThan(0.9);
  });
});
