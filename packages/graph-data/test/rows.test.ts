import { datasetFromRows, InputError, mergeSplits, Random, summarize } from "@socialrec/graph-data";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contentOf, PROPERTY, partsOf } from "./helpers";

const pairs = (text) => text.split(" ").map((pair) => ({ user: pair[0], item: pair.slice(1) }));
const events = fc.array(
  fc.record({ user: fc.nat(8), item: fc.nat(15), time: fc.nat(30), rating: fc.integer({ min: 1, max: 5 }) }),
  { minLength: 1, maxLength: 120, size: "max" },
);
const method = fc.constantFrom("random", "per-user", "leave-last-out", "time");
const grid = Array.from({ length: 1000 }, (_, at) => ({ user: at % 20, item: Math.floor(at / 20), time: at }));

describe("splits", () => {
  it("are disjoint and complete", () => {
    fc.assert(
      fc.property(events, method, fc.nat(), (interactions, splitBy, seed) => {
        const parts = partsOf(datasetFromRows({ interactions }, { splitBy, seed, allRatings: true }));
        expect(parts.flat().sort()).toEqual(
          [...new Set(interactions.map(({ user, item }) => `${user}>${item}`))].sort(),
        );
      }),
      PROPERTY,
    );
  });

  it("do not depend on the order of the rows", () => {
    fc.assert(
      fc.property(events, method, (rows, splitBy) => {
        const interactions = [...rows, { user: 99, item: 0, time: 0, rating: 5 }];
        const shuffled = new Random(3).shuffle([...interactions]);
        expect(datasetFromRows({ interactions: shuffled }, { splitBy })).toEqual(
          datasetFromRows({ interactions }, { splitBy }),
        );
      }),
      PROPERTY,
    );
  });

  it("are 7:2:1 by default, and differ by seed", () => {
    const [first, second] = [1, 2].map((seed) => partsOf(datasetFromRows({ interactions: grid }, { seed })));
    expect(first.map((part) => part.length)).toEqual([700, 200, 100]);
    expect(first[2]).not.toEqual(second[2]);
  });

  it("give each user the shares", () => {
    const { valid, test } = datasetFromRows({ interactions: grid }, { splitBy: "per-user" });
    expect([...valid.pairs.offsets]).toEqual(Array.from({ length: 21 }, (_, user) => 10 * user));
    expect([...test.pairs.offsets]).toEqual(Array.from({ length: 21 }, (_, user) => 5 * user));
  });

  it("hold out each user's last two pairs, dated by their first row", () => {
    const interactions = pairs("ax ay az ax bx by").map((row, time) => ({ ...row, time }));
    expect(partsOf(datasetFromRows({ interactions }, { splitBy: "leave-last-out" }))).toEqual([
      ["a>x", "b>x", "b>y"],
      ["a>y"],
      ["a>z"],
    ]);
  });

  it("keep the future out of training, dislikes included", () => {
    const interactions = grid.map((row) => ({ ...row, rating: row.user % 2 ? 5 : 1 }));
    const dataset = datasetFromRows({ interactions }, { splitBy: "time" });
    expect(Math.max(...dataset.training.train.indices, ...dataset.training.disliked.indices)).toBe(35);
    expect(Math.min(...dataset.test.pairs.indices)).toBe(45);
    expect(mergeSplits(dataset).disliked.indices).toHaveLength(500);
  });

  it("hold out no item that cannot be recommended", () => {
    const items = Array.from({ length: 50 }, (_, item) => ({ item, available: item >= 25 }));
    const { valid, test } = datasetFromRows({ interactions: grid, items });
    expect(Math.min(...valid.pairs.indices, ...test.pairs.indices)).toBe(25);
  });

  it("need times to go by time", () => {
    expect(() => datasetFromRows({ interactions: pairs("ax") }, { splitBy: "time" })).toThrow(/needs a time/);
  });

  it("refuse a given split that overlaps, unless it is made anew", () => {
    const rows = { train: pairs("ax ay"), test: pairs("ay") };
    expect(() => datasetFromRows(rows)).toThrow(/user "a" has item "y" in both train and test/);
    expect(datasetFromRows(rows, { splitBy: "random" }).splitBy).toBe("random");
  });

  it("train on the same data whatever the test pairs are", () => {
    const [first, second] = ["az by", "cx bz"].map((test) =>
      datasetFromRows({ test: pairs(test), train: pairs("ax ay bx cy cz") }),
    );
    expect(first.training).toEqual(second.training);
    expect([first.splitBy, first.valid.pairs.indices.length]).toEqual(["given", 1]);
  });
});

describe("likes", () => {
  const rated = (...ratings) => ratings.map((rating, item) => ({ user: "a", item, rating }));
  const disliked = (interactions, options) => contentOf(datasetFromRows({ interactions }, options)).disliked;

  it("begin at the middle of the scale", () => {
    expect(disliked(rated(2, 3, 5))).toEqual(["a>0"]);
    expect(disliked(rated(0.5, 2.5, 3, 5))).toEqual(["a>0", "a>1"]);
    expect(disliked(rated(4, 5))).toEqual([]);
    expect(disliked(rated(0, 0))).toEqual([]);
    expect(disliked(rated(2, 3, 5), { minRating: 4 })).toEqual(["a>0", "a>1"]);
    expect(disliked(rated(1, 5), { allRatings: true })).toEqual([]);
  });

  it("follow the latest rating and the net quantity", () => {
    const again = [1, 5, 5, 1].map((rating, time) => ({ user: "a", item: time >> 1, rating, time }));
    expect(disliked(again)).toEqual(["a>1"]);
    const returned = [2, -1, 1, -1].map((quantity, at) => ({ user: "a", item: at >> 1, quantity }));
    expect(disliked(returned)).toEqual(["a>1"]);
    expect(summarize(datasetFromRows({ interactions: returned }))).toMatchObject({ interactions: 2, disliked: 1 });
  });
});

describe("rules", () => {
  it("keep different ids apart, however alike", () => {
    const odd = ["a", "a\0", "\0a", "ÿ", "Ā", "\0\x01", "123456789012", "1234567890123"];
    const ids = [...odd, ...Array.from({ length: 5000 }, (_, at) => `id${at}`)];
    const { training, cleaning } = datasetFromRows({
      interactions: [...ids, ...ids].map((user) => ({ user, item: "x" })),
    });
    expect([...training.users.ids].sort()).toEqual(ids.sort());
    expect(cleaning.repeatedRows).toBe(ids.length);
  });

  it("keep friends from nowhere else, and drop links to oneself", () => {
    const friends = [
      { user: "a", friend: "z" },
      { user: "a", friend: "a" },
    ];
    const dataset = datasetFromRows({ interactions: pairs("ax ax"), friends });
    expect(contentOf(dataset).friends).toEqual(["a>z", "z>a"]);
    expect(dataset.cleaning).toMatchObject({ selfLinks: 1, repeatedRows: 1 });
    expect(summarize(dataset).usersWithoutInteractions).toBe(1);
    expect(datasetFromRows({ interactions: pairs("ax"), follows: friends }).training.directed).toBe(true);
  });

  it("filter until every minimum holds", () => {
    const itemAttributes = pairs("xp yp xq wq").map(({ user, item }) => ({ item: user, attribute: item }));
    const options = { minUserCount: 2, minItemCount: 2, minAttributeCount: 2 };
    const dataset = datasetFromRows({ interactions: pairs("ax ay bx by cy cz dz dw"), itemAttributes }, options);
    expect(contentOf(dataset)).toMatchObject({ liked: ["a>x", "a>y", "b>x", "b>y"], attributes: ["x>p", "y>p"] });
    expect(dataset.cleaning.filtered).toEqual({ users: 2, items: 2, attributes: 1, interactions: 4 });
  });

  it.each([
    [{ interactions: [{ user: "a" }] }, {}, /interactions\[0\]: "item" must be/],
    [{ interactions: [{ user: 2 ** 60, item: 1 }] }, {}, /exact whole number/],
    [{ interactions: [{ user: "a", item: "x", rating: "5" }] }, {}, /"rating" must be a number/],
    [{ interactions: pairs("ax"), freinds: [] }, {}, /Unknown table "freinds"/],
    [{ interactions: [] }, {}, /no interactions/],
    [{ interactions: pairs("ax"), items: [{ item: "other" }] }, {}, /same ids/],
    [{ interactions: pairs("ax") }, { validShare: 0.5, testShare: 0.5 }, /nothing to train on/],
    [{ interactions: pairs("ax") }, { splitBy: "luck" }, /splitBy/],
    [{ interactions: pairs("ax") }, { minUserCount: 2 }, /leave no interactions/],
  ])("refuse bad input %#", (rows, options, message) => {
    expect(() => datasetFromRows(rows, options)).toThrow(message);
    expect(() => datasetFromRows(rows, options)).toThrow(InputError);
  });
});
