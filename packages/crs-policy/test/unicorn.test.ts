import { Conversation, createPolicy, fitPolicy, nextAction } from "@socialrec/crs-policy";
import { extendQuery, GUEST, hasPair, Random, rowOf } from "@socialrec/graph-data";
import { useBackend } from "@socialrec/tensor";
import fc from "fast-check";
import { expect, it } from "vitest";
import { plainValues } from "./plain-unicorn";
import { answer, data, fittingContext, popularity, randomMachine, reject, want } from "./support";

await useBackend("wasm");

const scorer = randomMachine();
const SMALL = { hidden: 8, graphItems: 15, questions: 3 };
const untrained = await fitPolicy("unicorn", fittingContext({ scorer }), { ...SMALL, conversations: 0 });

/** The weights with each value replaced by `change(value, name, row)`. */
function changed(arrays, change) {
  const entries = Object.entries(arrays).map(([name, { shape, values }]) => [
    name,
    { shape, values: values.map((value, at) => change(value, name, Math.floor(at / shape[1]))) },
  ]);
  return Object.fromEntries(entries);
}

// Biases start at zero and gains at one, which would hide a mistake in their use.
const random = new Random(5);
const arrays = changed(untrained.arrays, (value) => value + 0.3 * random.normal());
const policyOf = ({ weights = arrays, options = {}, model = scorer } = {}) =>
  createPolicy("unicorn", { data, scorer: model }, { ...SMALL, ...options }, { values: {}, arrays: weights });
const valuesOf = (conversation, settings) =>
  policyOf(settings)
    .weigh(conversation)
    .map(({ value }) => value);
const gap = (a, b) => Math.max(...a.map((value, at) => Math.abs(value - b[at])));

const [first, second] = rowOf(
  data.itemAttributes,
  data.items.ids.findIndex((_, item) => rowOf(data.itemAttributes, item).length > 2),
);
const opened = new Conversation(data, { person: 7 }, [want(first)]);

it("gives the values of the whole graph, although it skips the rows that its state does not read", () => {
  const asked = fc.uniqueArray(fc.tuple(fc.nat(data.attributes.size - 1), fc.boolean()), { maxLength: 12 });
  const person = fc.oneof(fc.nat(data.users.size - 1), fc.constant(extendQuery(GUEST, { items: [1] })));
  const property = fc.property(person, fc.nat(data.items.size - 1), asked, (who, target, questions) => {
    const events = questions.map(([attribute, sure]) =>
      answer(attribute, hasPair(data.itemAttributes, target, attribute) ? "yes" : sure ? "no" : "unsure"),
    );
    const conversation = new Conversation(data, { person: who }, [...events, reject((target + 1) % data.items.size)]);
    const scores = scorer.scoreItems([{ person: 0, acceptedAttributes: conversation.acceptedAttributes }]);
    const weighed = policyOf({ model: { ...scorer, scoreItems: () => scores } }).weigh(conversation);
    const expected = plainValues(conversation, scores, SMALL.graphItems, arrays, weighed);
    expect(weighed.map(({ value }) => value)).toEqual(expected.map((value) => expect.closeTo(value, 4)));
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

it("starts its table from the model's vectors", () => {
  const vectors = [scorer.userVectors(), scorer.itemVectors(), scorer.attributeVectors()].flatMap(({ values }) => [
    ...values,
  ]);
  expect([...untrained.arrays.nodes.values.subarray(0, vectors.length)]).toEqual(vectors);
});

it("lets the user's node reach the state, and no other user's", () => {
  const moved = (user) => changed(arrays, (value, name, row) => (name === "nodes" && row === user ? value + 1 : value));
  expect(gap(valuesOf(opened, { weights: moved(7) }), valuesOf(opened))).toBeGreaterThan(1e-3);
  expect(valuesOf(opened, { weights: moved(8) })).toEqual(valuesOf(opened));
});

it("lets the edges' weights reach the state", () => {
  // Lower scores in the same order leave the nodes and the actions as they were.
  const options = { pruning: "preference" };
  const model = {
    ...scorer,
    scoreItems: (conversations) => scorer.scoreItems(conversations).map((score) => score - 4),
  };
  expect(gap(valuesOf(opened, { options, model }), valuesOf(opened, { options }))).toBeGreaterThan(1e-3);
});

it("attends across the accepted attributes of one conversation, in no order", () => {
  const weights = changed(arrays, (value, name) => (name === "query.weights" ? -value : value));
  const both = (...attributes) => new Conversation(data, { person: 7 }, attributes.map(want));
  expect(valuesOf(opened, { weights })).toEqual(valuesOf(opened));
  expect(gap(valuesOf(both(first, second), { weights }), valuesOf(both(first, second)))).toBeGreaterThan(1e-3);
  expect(gap(valuesOf(both(second, first)), valuesOf(both(first, second)))).toBeLessThan(1e-5);
});

it("prunes to the best items, and to the questions with the most weighted entropy or the best scores", () => {
  const scores = scorer.scoreItems([opened]);
  const candidates = [...opened.candidates.toArray()].sort((a, b) => scores[b] - scores[a]);
  const mass = (items) => items.reduce((sum, item) => sum + 1 / (1 + Math.exp(-scores[item])), 0);
  const share = (attribute) =>
    mass(candidates.filter((item) => hasPair(data.itemAttributes, item, attribute))) / mass(candidates);
  const open = [...data.attributes.ids.keys()].filter((attribute) => attribute !== first && share(attribute) > 0);
  const evenest = open.toSorted((a, b) => Math.abs(share(a) - 0.5) - Math.abs(share(b) - 0.5));
  const subjects = (settings) =>
    policyOf(settings)
      .weigh(opened)
      .map(({ attribute, item }) => attribute ?? item);
  expect(subjects()).toEqual([...evenest.slice(0, 3), ...candidates.slice(0, 10)]);
  // Scores below zero rank like any others.
  const model = { ...scorer, scoreAttributes: (some) => scorer.scoreAttributes(some).map((score) => score - 100) };
  expect(subjects({ model, options: { pruning: "preference" } }).slice(0, 3)).toEqual(open.toReversed().slice(0, 3));
});

it("lists in the order of the values, and always once every candidate fits", () => {
  const conversation = new Conversation(data, { person: 7, allow: [1, 2, 3, 4, 5, 6] });
  const weighed = policyOf().weigh(conversation);
  const items = weighed.toSorted((a, b) => b.value - a.value).map(({ item }) => item);
  expect(items.toSorted()).toEqual([1, 2, 3, 4, 5, 6]);
  expect(nextAction(policyOf(), conversation)).toEqual({ action: "recommend", items });
});

it("is refused without the model's vectors, or with a width that the heads cannot share", () => {
  expect(() => policyOf({ model: { ...popularity, itemVectors: scorer.itemVectors } })).toThrow(/attributeVectors/);
  expect(() => policyOf({ options: { hidden: 10 } })).toThrow(/hidden/);
});
