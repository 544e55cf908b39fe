import { Conversation, fits, namedOption, rangeOf } from "@socialrec/crs-policy";
import fc from "fast-check";
import { expect, it } from "vitest";
import { shop } from "./support";

const data = shop([
  { price: 10, year: 1995, released: new Date("2020-03-05"), brand: "Acme" },
  { price: 30, brand: "Bolt" },
]);

it.each([
  ["price:..10", "price under 10", false],
  ["price:10..30", "price 10 to 30", true],
  ["price:0.5..1500", "price 0.5 to 1,500", true],
  ["price:30..", "price 30 or more", false],
  ["year:1990..2000", "year 1990 to 1999", true],
  ["year:..1990", "year before 1990", false],
  ["released:2020-01-01..2021-01-01", "released 2020", true],
  ["released:2020-03-01..2020-07-01", "released 2020-03 to 2020-06", true],
  ["released:2020-03-06..", "released 2020-03-06 or later", false],
])("names the range %s", (id, name, fitsFirst) => {
  expect(namedOption(data, rangeOf(data, id))).toEqual({ id, name });
  expect(fits(data, 0, rangeOf(data, id))).toBe(fitsFirst);
});

it("reads back the id of any range, and nothing else", () => {
  const field = data.fields.findIndex(({ name }) => name === "price");
  const end = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  fc.assert(
    fc.property(end, end, (from, to) => {
      fc.pre(from < to);
      expect(rangeOf(data, namedOption(data, { field, from, to }).id)).toEqual({ field, from, to });
    }),
    { seed: 1 },
  );
  for (const id of [
    "price:..",
    "price:3..1",
    "price:a..",
    "price:1",
    "brand:1..2",
    "size:1..2",
    "released:2020-02-30..",
  ])
    expect(rangeOf(data, id)).toBeUndefined();
});

it("counts a choose with its list as one turn, and a like as none", () => {
  const conversation = new Conversation(data, {}, [
    { type: "like", item: 1 },
    { type: "choose", options: [0, 1, rangeOf(data, "price:..10")], picked: [1], rejected: [0] },
  ]);
  expect(conversation.turnsUsed).toBe(1);
  expect(Object.fromEntries(conversation.answers)).toEqual({ 0: "no", 1: "yes" });
  expect([conversation.rejectedItems, conversation.offerable.size]).toEqual([[0], 0]);
  expect(() => conversation.apply({ type: "choose", options: [0], picked: [1] })).toThrow("among its options");
});
