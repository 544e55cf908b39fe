import { models } from "@socialrec/algorithms";
import { datasetFromRows, generateDataset, queryOf, Random, rowOf } from "@socialrec/graph-data";
import { topK, useBackend } from "@socialrec/tensor";
import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { close, dot, matrices, sigmoid, softmax, sum } from "./plain";

beforeAll(() => useBackend("wasm"));

const data = generateDataset({ users: 40, items: 300, interactions: 500, friends: 4, attributes: 0 }).training;
const ITEMS = data.items.size;
const everyone = data.users.ids.map((_, person) => queryOf(data, person));

/** A model whose every weight is random, so that no block hides behind its starting values. */
function scrambled(name, seed, { layerScale = 1, on = data, options = {} } = {}) {
  const random = new Random(seed);
  const model = models[name].create(on, models[name].options.parse({ width: 6, ...options }), random);
  for (const parameter of model.parameters) {
    const scale = ["users", "items"].includes(parameter.name) ? 0.5 : layerScale;
    parameter.assign(parameter.read().map(() => scale * random.normal()));
  }
  return model;
}

/** Eq. 1-9 for one pair, as the paper prints them. A block whose weights are absent is left out, as in Table 3. */
function printed(weights, user, item, on = data) {
  const { row, times } = matrices(weights);
  const [u, v] = [row("users", user), row("items", item)];
  const links = Array.from(rowOf(on.friends, user), (friend) => {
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
  const U = u.map((x, i) => x + sum(links.map(({ f }, l) => beta[l] * f[i])));
  const friends = links.map(({ friend, aspects }, l) => ({ friend, weight: beta[l], aspects }));
  return { u, v, U, score: dot(U, v), friends };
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

it.each([
  ["samn", { preset: "paper" }],
  ["samn", { preset: "paper", l2On: "embedding" }],
  ["samn", { preset: "paper", l2On: "parameters" }],
  ["se", { preset: "paper" }],
  ["samn", { loss: "softmax", negatives: 5, friendDropout: 0, friendSample: 0 }],
])("%s with %o trains on the loss of Eq. 10, with L2 where it was asked for", (name, options) => {
  // User n lacks only item n, so every negative is known.
  const ids = ["0", "1", "2", "3"];
  const others = (key) => ids.flatMap((user) => ids.filter((id) => id !== user).map((id) => ({ user, [key]: id })));
  const [valid, test] = ["0", "1"].map((id) => [{ user: id, item: id }]);
  const on = datasetFromRows({ train: others("item"), valid, test, follows: others("friend").slice(0, 8) }).training;
  const l2 = 0.3;
  const model = scrambled(name, 2, { on, options: { ...options, l2 } });
  const weights = model.parameters.snapshot();
  const losses = others("item").map(({ user, item }) => {
    const [liked, lacked] = [item, user].map((id) =>
      printed(weights, on.users.indexOf(user), on.items.indexOf(id), on),
    );
    const penalised = [options.l2On === "embedding" ? liked.u : liked.U, liked.v, lacked.v];
    // A softmax over n copies of one negative is BPR with that negative's score raised by ln n.
    const lead = liked.score - lacked.score - Math.log(options.negatives ?? 1);
    const own = options.l2On === "parameters" ? 0 : (l2 / 2) * sum(penalised.map((x) => dot(x, x)));
    return -Math.log(sigmoid(lead)) + own;
  });
  const squares = Object.values(weights).map(({ values }) => dot([...values], [...values]));
  const total = sum(losses) + (options.l2On === "parameters" ? l2 * sum(squares) : 0);
  const learner = model.learner();
  expect([...learner.epoch(new Random(0))]).toEqual([
    { samples: losses.length, loss: expect.closeTo(total / losses.length, 4) },
  ]);
  learner.dispose();
  model.dispose();
});

it.each(["samn", "sam"])("%s's aspects count, and its keys learn, from the first step", (name) => {
  /** How far the keys move in one step over all the pairs. */
  const movement = (options) => {
    const given = models[name].options.parse({ width: 6, batch: 1024, spread: 0.5, ...options });
    const model = models[name].create(data, given, new Random(1));
    const keys = () => model.parameters.snapshot()["memory.keys"].values;
    const [before, learner] = [keys(), model.learner()];
    expect([...learner.epoch(new Random(1))]).toHaveLength(1);
    const moved = Math.max(...keys().map((value, at) => Math.abs(value - before[at])));
    learner.dispose();
    model.dispose();
    return moved;
  };
  expect(movement({})).toBeGreaterThan(1e-4);
  expect(movement({ memorySpread: 0 })).toBeLessThan(1e-6);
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
      const model = scrambled(name, seed, { layerScale });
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
