import { models } from "@socialrec/algorithms";
import { generateDataset, queryOf, Random, rowOf } from "@socialrec/graph-data";
import { topK, useBackend } from "@socialrec/tensor";
import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";

beforeAll(() => useBackend("wasm"));

const data = generateDataset({ users: 40, items: 300, interactions: 500, friends: 4, attributes: 0 }).training;
const ITEMS = data.items.size;
const everyone = data.users.ids.map((_, person) => queryOf(data, person));
const sum = (values) => values.reduce((total, value) => total + value, 0);
const dot = (a, b) => sum(a.map((x, i) => x * b[i]));
const softmax = (logits) => logits.map((logit) => 1 / sum(logits.map((other) => Math.exp(other - logit))));
const close = (values) => values.map((value) => expect.closeTo(value, 3));

/** A model whose every weight is random, so that no block hides behind its starting values. */
function scrambled(name, seed, layerScale = 1) {
  const random = new Random(seed);
  const model = models[name].create(data, models[name].options.parse({ width: 6 }), random);
  for (const parameter of model.parameters) {
    const scale = ["users", "items"].includes(parameter.name) ? 0.5 : layerScale;
    parameter.assign(parameter.read().map(() => scale * random.normal()));
  }
  return model;
}

/** Eq. 1-9 for one pair, as the paper prints them. A block whose weights are absent is left out, as in Table 3. */
function printed(weights, user, item) {
  const row = (name, at) => [
    ...weights[name].values.subarray(at * weights[name].shape[1], (at + 1) * weights[name].shape[1]),
  ];
  const times = (x, name) => row(name, 0).map((_, j) => sum(x.map((value, i) => value * row(name, i)[j])));
  const [u, v] = [row("users", user), row("items", item)];
  const links = Array.from(rowOf(data.friends, user), (friend) => {
    const w = row("users", friend);
    if (!weights["memory.keys"]) return { friend, f: w };
    const s = u.map((x, i) => (x * w[i]) / (Math.hypot(...u) * Math.hypot(...w)));
    const aspects = softmax(times(s, "memory.keys"));
    return { friend, aspects, f: times(aspects, "memory.slices").map((m, i) => m * w[i]) };
  });
  const logit = ({ f }) => {
    if (!weights["attention.head"]) return 0;
    const terms = [times(u, "attention.user"), times(v, "attention.item"), times(f, "attention.friend")];
    const hidden = row("attention.bias", 0).map((b, j) => Math.max(0, b + sum(terms.map((term) => term[j]))));
    return dot(row("attention.head", 0), hidden);
  };
  const beta = softmax(links.map(logit));
  const score = dot(u, v) + sum(links.map(({ f }, l) => beta[l] * dot(f, v)));
  return { score, friends: links.map(({ friend, aspects }, l) => ({ friend, weight: beta[l], aspects })) };
}

it.each([
  ["samn", ["attention", "memory"]],
  ["sam", ["memory"]],
  ["sfa", ["attention"]],
  ["se", []],
])("%s scores and explains by the paper's equations", (name, blocks) => {
  const model = scrambled(name, 1);
  const weights = model.parameters.snapshot();
  expect(["attention", "memory"].filter((block) => Object.keys(weights).some((key) => key.startsWith(block)))).toEqual(
    blocks,
  );
  const scores = model.scoreItems(everyone);
  for (const query of everyone) {
    const person = query.user;
    const item = (7 * person) % ITEMS;
    const { score, friends } = printed(weights, person, item);
    expect(scores[person * ITEMS + item]).toBeCloseTo(score, 3);
    expect(model.explain(query, item).friends).toEqual(
      friends
        .toSorted((a, b) => b.weight - a.weight)
        .map(({ friend, weight, aspects }) => ({
          friend,
          weight: expect.closeTo(weight, 3),
          aspects: aspects && close(aspects),
        })),
    );
  }
  model.dispose();
});

it.each(["samn", "sfa", "ncf", "sncf", "nfm"])(
  "%s returns brute force's top K, bit for bit, while skipping items",
  (name) => {
    let skipped = 0;
    const settings = fc.tuple(
      fc.nat(),
      fc.constantFrom(0.02, 0.2, 2),
      fc.constantFrom(1, 10, 50, ITEMS),
      fc.constantFrom(2, 30),
    );
    const property = fc.property(settings, ([seed, layerScale, k, hidden]) => {
      const model = scrambled(name, seed, layerScale);
      const people = everyone.slice(seed % 30, (seed % 30) + 10);
      const hide = (row, scores) => {
        for (let item = row % hidden; item < ITEMS; item += hidden) scores[item] = Number.NEGATIVE_INFINITY;
      };
      const [fast, brute] = [model.scoreItems(people, { k, hide }), model.scoreItems(people)].map((scores) =>
        people.map((_, row) => {
          const own = scores.subarray(row * ITEMS, (row + 1) * ITEMS);
          hide(row, own);
          return {
            list: Array.from(topK(own, k), (item) => [item, own[item]]),
            scored: own.filter(Number.isFinite).length,
          };
        }),
      );
      model.dispose();
      expect(fast.map(({ list }) => list)).toEqual(brute.map(({ list }) => list));
      skipped += sum(brute.map(({ scored }, row) => scored - fast[row].scored));
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
    expect(skipped).toBeGreaterThan(5000);
  },
);
