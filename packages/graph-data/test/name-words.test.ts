import { datasetFromRows } from "@socialrec/graph-data";
import { expect, it } from "vitest";

const GIFTS = [
  "RED MUG",
  "Blue mug with lid",
  "Red Candle, set of 3",
  "Blue candle X200",
  "Red bag",
  "Bag for the beach",
];

function named(names, more = {}) {
  const items = names.map((name, at) => ({ item: `i${at}`, name }));
  return datasetFromRows({ train: [{ user: "ann", item: "i0" }], items, ...more });
}

it("describes items that have no attributes by the words that their names share", () => {
  const { training, snapshot } = named(GIFTS);
  expect(training.attributes.ids).toEqual(["bag", "blue", "candle", "mug", "red"].map((word) => `words:${word}`));
  expect(snapshot.catalogue.fieldsOf(2)).toEqual({ words: ["candle", "red"] });
});

it("gives a new item the words that are known", () => {
  const { catalogue } = named(GIFTS).snapshot;
  const item = catalogue.amend({ item: "new", name: "Blue Velvet Bag", fields: new Map() });
  expect(catalogue.fieldsOf(item)).toEqual({ words: ["bag", "blue"] });
});

it("takes no words from names that share few, nor where items have attributes", () => {
  expect(named(["Ann Lee", "Bo Lee", "Cy Day", "Di Fox", "Ed Orr"]).training.attributes.size).toBe(0);
  expect(named(GIFTS, { itemAttributes: [{ item: "i0", attribute: "china" }] }).training.attributes.ids).toEqual([
    "china",
  ]);
});
