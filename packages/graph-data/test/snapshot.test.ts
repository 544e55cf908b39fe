import {
  datasetFromRows,
  datasetFromSnapshot,
  INTERACTION_TYPES,
  InputError,
  interactionsOf,
  itemsWhere,
  mergeSplits,
  Random,
  Snapshot,
} from "@socialrec/graph-data";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contentOf, PROPERTY, pairsOf } from "./helpers";

const someone = { user: "someone", item: "i0" };
const snapshotOf = (rows, options) =>
  datasetFromRows({ ...rows, interactions: [someone, ...(rows.interactions ?? [])] }, options).snapshot;
const idsOf = ({ catalogue }, items) => [...items].map((item) => catalogue.items.ids[item]).sort();

function historyOf(snapshot, user) {
  const { items, owned, disliked } = snapshot.historyOf(snapshot.users.indexOf(user));
  return { items: idsOf(snapshot, items), owned: idsOf(snapshot, owned), disliked: idsOf(snapshot, disliked) };
}

describe("interactions", () => {
  it("keep their types, times, values and orders, oldest first", () => {
    const snapshot = snapshotOf({
      interactions: [
        { user: "ann", item: "b", type: "purchase", time: "2024-01-02T10:00:00+01:00", value: 2, order: "#1001" },
        { user: "ann", item: "a", type: "view", time: new Date("2024-01-01") },
        { user: "ann", item: "c", quantity: 3, time: "2024-01-02 09:00", order: "#1001" },
        { user: "ann", item: "c", quantity: -1, time: Date.UTC(2024, 0, 3), order: 7 },
      ],
    });
    const { item, type, time, value, order } = snapshot.interactionsOf(snapshot.users.indexOf("ann"));
    expect([...item].map((one) => snapshot.catalogue.items.ids[one])).toEqual(["a", "b", "c", "c"]);
    expect([...type].map((one) => INTERACTION_TYPES[one])).toEqual(["view", "purchase", "purchase", "return"]);
    expect([...time]).toEqual(
      [
        [1, 0],
        [2, 9],
        [2, 9],
        [3, 0],
      ].map(([day, hour]) => Date.UTC(2024, 0, day, hour)),
    );
    expect([...value]).toEqual([Number.NaN, 2, 3, 1]);
    expect([order[0], order[1] === order[2], order[3]]).toEqual([-1, true, 7]);
  });

  it.each([
    ["view cart", "interest"],
    ["view purchase", "has"],
    ["like view", "has"],
    ["purchase return", "not liked"],
    ["purchase purchase return", "has"],
    ["purchase return view", "not liked"],
    ["purchase dislike", "not liked"],
    ["dislike cart", "not liked"],
    ["dislike like", "has"],
  ])("add up: %s is %s", (types, status) => {
    const interactions = types.split(" ").map((type, time) => ({ user: "ann", item: "x", type, time }));
    const only = (holds) => (holds ? ["x"] : []);
    expect(historyOf(snapshotOf({ interactions }), "ann")).toEqual({
      items: only(status !== "not liked"),
      owned: only(status === "has"),
      disliked: only(status === "not liked"),
    });
  });

  it("reach training only for training pairs", () => {
    const interactions = Array.from({ length: 600 }, (_, time) => ({ user: time % 10, item: (time * 7) % 31, time }));
    const dataset = datasetFromRows({ interactions });
    const { users, items, train } = dataset.training;
    const rows = (data) =>
      users.ids.flatMap((id, user) =>
        [...interactionsOf(data.interactions, user).item].map((one) => `${id}>${items.ids[one]}`),
      );
    expect([...new Set(rows(dataset.training))].sort()).toEqual(pairsOf(train, users, items));
    expect(rows(mergeSplits(dataset))).toHaveLength(600);
  });

  it.each([
    [{ type: "click" }, /interactions\[1\]: "type" must be one of view, cart/],
    [{ time: "01/02/2024" }, /"time" must be a date, ISO text or a number/],
    [{ time: "2024-02-30" }, /"time" must be/],
  ])("refuse %j", (details, message) => {
    expect(() => snapshotOf({ interactions: [{ user: "a", item: "x", ...details }] })).toThrow(message);
  });
});

describe("the catalogue", () => {
  const items = [
    {
      item: "i0",
      attributes: ["sale"],
      fields: { Brand: "Orange", color: "Red", size: 38, tags: { rock: 9, pop: 1 } },
    },
    {
      item: "i1",
      fields: { brand: "Bolt", color: "Orange", size: "M", price: 9.5, added: "2024-01-31", image: "a.png" },
    },
  ];

  it("types its fields by what they hold", () => {
    const { snapshot, training } = datasetFromRows({ interactions: [someone], items });
    expect(Object.fromEntries([...snapshot.catalogue.fields].map(([name, { kind }]) => [name, kind]))).toEqual({
      ...{ added: "date", attributes: "several", brand: "one", color: "one" },
      ...{ image: "text", price: "number", size: "one", tags: "several" },
    });
    expect(snapshot.catalogue.fieldsOf(1)).toEqual({ ...items[1].fields, added: "2024-01-31T00:00:00.000Z" });
    const counts = [...training.itemAttributes.indices].map((one, at) => [
      training.attributeNames[one],
      training.attributeCounts[at],
    ]);
    expect(Object.fromEntries(counts)).toMatchObject({ rock: 9, pop: 1, sale: 1 });
  });

  it("finds an attribute by a bare value unless two fields have it", () => {
    const { catalogue } = snapshotOf({ items });
    const idOf = (text) => catalogue.attributes.ids[catalogue.attributeIndex(text)];
    expect(["Bolt", "brand:Orange", "sale", "attributes:sale"].map(idOf)).toEqual([
      "brand:Bolt",
      "brand:Orange",
      "sale",
      "sale",
    ]);
    expect(() => idOf("Orange")).toThrow('could be "brand:Orange" or "color:Orange"');
    expect(() => idOf("Green")).toThrow('Unknown attribute "Green"');
  });

  it("pools a product's variants for training", () => {
    const dataset = datasetFromRows({
      interactions: [
        { user: "ann", item: "tee-m", type: "purchase" },
        { user: "ann", item: "tee-s", type: "purchase" },
        { user: "ann", item: "tee-m", type: "return" },
        { user: "bob", item: "tee-s" },
      ],
      items: [
        { item: "tee-m", product: "tee", available: false, fields: { size: "M", price: 5 } },
        { item: "tee-s", product: "tee", fields: { size: "S", price: 7 } },
      ],
    });
    expect(contentOf(dataset)).toMatchObject({
      liked: ["ann>tee-m", "bob>tee-m"],
      attributes: ["tee-m>size:M", "tee-m>size:S"],
      unavailable: ["tee-s"],
    });
    expect([...dataset.training.fields[0].values]).toEqual([7, Number.NaN]);
  });
});

const item = fc.nat(11).map((number) => `i${number}`);
const user = fc.nat(5).map((number) => `u${number}`);
const tag = fc.constantFrom("a", "b", "c", "d");
const price = fc.nat(6);
const fields = fc.record({ brand: tag, tags: fc.uniqueArray(tag), price }, { requiredKeys: [] });
const ALL_FIELDS = { item: "z", fields: { brand: "z", tags: ["y", "z"], price: 9 } };

describe("where", () => {
  const { where } = fc.letrec((tie) => {
    const orNull = (value) => fc.option(value, { freq: 8 });
    const equality = (value) =>
      fc.oneof(
        orNull(value),
        fc.record({ $ne: orNull(value) }),
        ...["$in", "$nin", "$all"].map((operator) =>
          fc.record({ [operator]: fc.array(value, { minLength: 1, maxLength: 3 }) }),
        ),
      );
    const range = fc.dictionary(fc.constantFrom("$lt", "$lte", "$gt", "$gte"), price, { minKeys: 1 });
    const leaf = fc.record(
      { brand: equality(tag), tags: equality(tag), price: fc.oneof(range, equality(price)) },
      { requiredKeys: [] },
    );
    const parts = fc.array(tie("where"), { minLength: 1, maxLength: 3 });
    return { where: fc.oneof({ maxDepth: 2 }, leaf, fc.record({ $or: parts }), fc.record({ $and: parts })) };
  });

  function passes(given, filter) {
    return Object.entries(filter).every(([key, condition]) => {
      if (key === "$and") return condition.every((part) => passes(given, part));
      if (key === "$or") return condition.some((part) => passes(given, part));
      const values = [given[key] ?? []].flat();
      const is = (operand) => (operand === null ? values.length === 0 : values.includes(operand));
      if (typeof condition !== "object" || condition === null) return is(condition);
      const operators = {
        ...{ $ne: (x) => !is(x), $in: (x) => x.some(is), $nin: (x) => !x.some(is), $all: (x) => x.every(is) },
        ...{
          $lt: (x) => values[0] < x,
          $lte: (x) => values[0] <= x,
          $gt: (x) => values[0] > x,
          $gte: (x) => values[0] >= x,
        },
      };
      return Object.entries(condition).every(([operator, operand]) => operators[operator](operand));
    });
  }

  it("agrees with a plain reading, also after items have changed", () => {
    const rows = fc.uniqueArray(fc.record({ item, fields }), { selector: (row) => row.item });
    fc.assert(
      fc.property(rows, rows, where, (first, later, filter) => {
        const snapshot = snapshotOf({ items: [{ item: "i0" }, ALL_FIELDS, ...first] });
        snapshot.apply({ items: later });
        const now = {};
        for (const row of [ALL_FIELDS, ...first, ...later]) now[row.item] = { ...now[row.item], ...row.fields };
        const { catalogue } = snapshot;
        const expected = catalogue.items.ids.map((id) => Number(passes(now[id] ?? {}, filter)));
        expect([...itemsWhere(catalogue, filter)]).toEqual(expected);
      }),
      { ...PROPERTY, numRuns: 300 },
    );
  });

  it("compares dates as ISO text", () => {
    const items = ["2023-12-31", "2024-01-01"].map((added, at) => ({ item: `i${at}`, fields: { added } }));
    expect([...itemsWhere(snapshotOf({ items }).catalogue, { added: { $gte: "2024-01-01" } })]).toEqual([0, 1]);
  });

  it.each([
    [{ colour: "red" }, /no field "colour". The fields are: brand, price, tags/],
    [{ brand: { $regex: "^a" } }, /no operator "\$regex"/],
    [{ brand: /a/ }, /no pattern/],
    [{ $where: "true" }, /no field "\$where"/],
    [{ brand: { $lt: 3 } }, /needs a number or a date/],
    [{ price: { $lt: "30" } }, /compared with a number/],
    [{ price: {} }, /is empty/],
    [{ tags: ["a", "b"] }, /use \$in or \$all/],
    [{ tags: { $in: "a" } }, /\$in takes a list/],
    [{ $or: Array(300).fill({ price: 1 }) }, /more than 200 parts/],
    [Array.from({ length: 100_000 }).reduce((inner) => ({ $and: [inner] }), {}), /more than 200 parts/],
  ])("refuses bad filter %#", (filter, message) => {
    const { catalogue } = snapshotOf({ items: [{ item: "i0" }, ALL_FIELDS] });
    expect(() => itemsWhere(catalogue, filter)).toThrow(message);
    expect(() => itemsWhere(catalogue, filter)).toThrow(InputError);
  });
});

describe("changes", () => {
  /** All that a snapshot knows, by id. */
  function knowledgeOf(snapshot) {
    const { users, catalogue } = snapshot;
    const people = users.ids.flatMap((id, index) => {
      const friends = [...snapshot.friendsOf(index)].map((friend) => users.ids[friend]).sort();
      const rows = snapshot.interactionsOf(index);
      if (friends.length + rows.item.length === 0) return [];
      return [[id, { ...historyOf(snapshot, id), friends, times: [...(rows.time ?? [])].filter(Number.isFinite) }]];
    });
    const items = catalogue.items.ids.map((id, index) => {
      const { tags = [], ...others } = catalogue.fieldsOf(index);
      return [id, { ...others, tags: tags.sort(), popularity: snapshot.popularityOf(index) }];
    });
    return { people: Object.fromEntries(people), items: Object.fromEntries(items) };
  }

  const link = fc.record({ user, friend: user });
  const batch = fc.record({
    interactions: fc.array(fc.record({ user, item, type: fc.constantFrom(...INTERACTION_TYPES) })),
    items: fc.array(fc.record({ item, fields }), { maxLength: 3 }),
    friends: fc.array(link, { maxLength: 4 }),
    unfriend: fc.array(link, { maxLength: 2 }),
    forget: fc.array(user, { maxLength: 1 }),
  });

  it("give what a snapshot built afresh gives", () => {
    fc.assert(
      fc.property(fc.array(batch, { maxLength: 5 }), (batches) => {
        const snapshot = snapshotOf({ items: [{ item: "i0" }, ALL_FIELDS] });
        const times = new Random(1).shuffle([...Array(100).keys()]);
        const items = { i0: {}, z: ALL_FIELDS.fields };
        let [interactions, friends] = [[], []];
        for (const changes of batches) {
          const dated = changes.interactions.map((row) => ({ ...row, time: times.pop() }));
          // Reading first makes the snapshot keep its indexes up to date, and not build them anew.
          knowledgeOf(snapshot);
          snapshot.apply({ ...changes, interactions: dated });
          for (const row of [...changes.items, ...dated]) items[row.item] = { ...items[row.item], ...row.fields };
          const ends = (row) => [row.user, row.friend].sort().join();
          const stays = (row) => !changes.forget.includes(row.user) && !changes.forget.includes(row.friend);
          interactions = [...interactions, ...dated].filter(stays);
          friends = [...friends, ...changes.friends].filter(
            (row) => stays(row) && !changes.unfriend.map(ends).includes(ends(row)),
          );
        }
        const rows = Object.entries(items).map(([id, given]) => ({ item: id, fields: given }));
        const afresh = knowledgeOf(snapshotOf({ interactions, friends, items: rows }));
        expect(knowledgeOf(snapshot)).toEqual(afresh);
        expect(knowledgeOf(new Snapshot(snapshot.toData()))).toEqual(afresh);
        const again = datasetFromSnapshot(snapshot, { splitBy: "random" });
        expect(knowledgeOf(again.snapshot)).toEqual(afresh);
        expect(again.training.users.ids).not.toContain("");
      }),
      PROPERTY,
    );
  });

  it("leave a view and a copy as they were, and only append ids", () => {
    const { snapshot, training } = datasetFromRows({ interactions: [{ user: "m", item: "m" }] });
    const copy = new Snapshot(snapshot.toData());
    snapshot.apply({ interactions: [{ user: "a", item: "a" }] });
    expect([snapshot.users.ids, snapshot.catalogue.items.ids]).toEqual([
      ["m", "a"],
      ["m", "a"],
    ]);
    expect([training.users.ids, training.items.ids, copy.users.ids, copy.catalogue.items.ids]).toEqual(
      Array(4).fill(["m"]),
    );
  });

  it.each([
    [{ interactions: [{ user: "a", item: "x" }, { user: "b" }] }, /interactions\[1\]: "item" must be/],
    [
      { items: [{ item: "new" }, { item: "z", fields: { price: "low" } }] },
      /items\[1\]: The field "price" holds a number/,
    ],
    [{ interactions: [{ user: "a", item: "x", rating: 1 }] }, /no ratings/],
    [{ items: [{ item: "new" }], freinds: [] }, /Unknown change "freinds"/],
  ])("are all refused if one is bad %#", (changes, message) => {
    const snapshot = snapshotOf({ items: [{ item: "i0" }, ALL_FIELDS] });
    const before = knowledgeOf(snapshot);
    expect(() => snapshot.apply(changes)).toThrow(message);
    expect(knowledgeOf(snapshot)).toEqual(before);
  });
});
