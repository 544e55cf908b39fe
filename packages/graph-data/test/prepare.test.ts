import { readdirSync } from "node:fs";
import { join } from "node:path";
import { datasetFromRows, datasetToRows, InputError } from "@socialrec/graph-data";
import { readDataset, writeDataset, writeRows } from "@socialrec/graph-data/node";
import fc from "fast-check";
import { expect, it } from "vitest";
import { folderOf, PROPERTY } from "./helpers";

const essence = ({ snapshot, training, valid, test, heldOutDisliked }) => {
  const { catalogue, interactions } = snapshot.toData();
  // Which rows go with the training pairs depends on how the split was made, which a folder does not say.
  return { training: { ...training, interactions: undefined }, valid, test, heldOutDisliked, catalogue, interactions };
};

const AWKWARD = ["007", "7", "NA", "=1+1", "a, b", "a;b|c", '"q"', "[1]", "#x", "two\nlines", "é😀", "true"];
const id = fc.constantFrom(...AWKWARD);
const rare = fc.oneof(id, fc.constantFrom("only here", "and here"));
const some = (fields) => fc.option(fc.array(fc.record(fields), { minLength: 12, maxLength: 30 }), { nil: undefined });
const sources = fc.record({
  interactions: fc.array(
    fc.record({
      user: id,
      item: id,
      time: fc.nat(9),
      rating: fc.constantFrom(1, 4, 5),
      quantity: fc.constantFrom(1, 1, 2, -1),
      type: fc.constantFrom(undefined, undefined, "view", "purchase", "dislike"),
      order: fc.constantFrom(undefined, "A1", 7),
    }),
    { minLength: 60, maxLength: 90 },
  ),
  friends: some({ user: rare, friend: rare }),
  follows: some({ user: rare, friend: rare }),
  items: some({
    item: rare,
    name: fc.option(id),
    available: fc.boolean(),
    product: fc.option(id),
    fields: fc.record({
      brand: fc.option(id),
      stock: fc.option(fc.nat(3)),
      added: fc.constant(new Date(-5e10)),
      link: id,
    }),
  }),
  itemAttributes: some({ item: rare, attribute: id, count: fc.option(fc.integer({ min: 1, max: 9 })) }),
  userAttributes: some({ user: rare, attribute: rare }),
});
const options = fc.record({
  seed: fc.nat(99),
  splitBy: fc.constantFrom(undefined, "per-user", "leave-last-out", "time"),
  testShare: fc.constantFrom(0, 0.1),
  minUserCount: fc.nat(2),
  minItemCount: fc.nat(2),
  minAttributeCount: fc.nat(2),
});

function datasetOrNone(rows, settings) {
  try {
    return datasetFromRows(rows, settings);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

it("gives a data set back from its rows and from its folder, whatever the seed or the rule on ratings", async () => {
  await fc.assert(
    fc.asyncProperty(sources, options, async (rows, settings) => {
      const dataset = datasetOrNone(rows, settings);
      fc.pre(dataset?.valid.pairs.indices.length > 0);
      expect(essence(datasetFromRows(datasetToRows(dataset)))).toEqual(essence(dataset));
      const folder = join(folderOf(), "new", "data");
      await writeDataset(folder, dataset).catch((error) => {
        // Filters can leave a table that shares no id with the interactions, which no folder may hold.
        fc.pre(!/No (user|item) of \S+ is in the interactions/.test(error.message));
        throw error;
      });
      const read = await readDataset(folder, { seed: 1234, allRatings: true });
      expect(essence(read)).toEqual(essence(dataset));
      expect(read.splitBy).toBe("given");
    }),
    PROPERTY,
  );
});

const pairs = ["a", "b", "c"].flatMap((user) => ["x", "y", "z"].map((item) => ({ user, item })));

it("keeps a user whose every item the filters took", async () => {
  const folder = folderOf();
  await writeDataset(
    folder,
    datasetFromRows({ interactions: [...pairs, { user: "d", item: "rare" }] }, { minItemCount: 2 }),
  );
  const { training, report } = await readDataset(folder);
  expect(training.users.ids).toEqual(["a", "b", "c", "d"]);
  expect(training.attributes.size).toBe(0);
  expect(report.warnings).toEqual([]);
});

it("drops an attribute with the last user who had it", () => {
  const userAttributes = [
    { user: "a", attribute: "kept" },
    { user: "idle", attribute: "lost" },
  ];
  const { training } = datasetFromRows({ interactions: pairs, userAttributes }, { minUserCount: 1 });
  expect(training.attributes.ids).toEqual(["kept"]);
});

it.each([
  ["no validation pairs", { interactions: pairs }, { validShare: 0 }, /no validation pairs/],
  [
    "an id that a file cannot hold",
    { interactions: [...pairs, { user: " d", item: "x" }] },
    {},
    /"users" would change/,
  ],
])("refuses to write a data set with %s", async (_, rows, settings, message) => {
  const folder = folderOf();
  await expect(writeDataset(folder, datasetFromRows(rows, settings))).rejects.toThrow(message);
  expect(readdirSync(folder)).toEqual([]);
});

it("leaves no smaller data set behind when writing fails", async () => {
  const folder = folderOf();
  const friends = {
    [Symbol.iterator]() {
      expect(readdirSync(folder)).toEqual(["interactions.csv.partial"]);
      throw new Error("lost the connection");
    },
  };
  await expect(writeRows(folder, { interactions: pairs, friends })).rejects.toThrow("lost the connection");
  expect(readdirSync(folder)).toEqual([]);
});
