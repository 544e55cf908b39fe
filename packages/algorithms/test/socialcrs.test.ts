import { models } from "@socialrec/algorithms";
import { datasetFromRows, queryOf, Random, rowOf } from "@socialrec/graph-data";
import { useBackend } from "@socialrec/tensor";
import { beforeAll, expect, it } from "vitest";
import { close, dot, matrices, sigmoid, softmax, sum } from "./plain";

beforeAll(() => useBackend("wasm"));

const [WIDTH, LAYERS] = [4, 2];
const range = (length) => Array.from({ length }, (_, i) => i);
const pairsOf = (text, first, second) => text.split(" ").map(([a, b]) => ({ [first]: a, [second]: b }));

// Some links run one way, D follows nobody, and E has no link. At most three items share each pair of attributes,
// and no question tells them apart, so that a training state can be only one of a few.
const data = datasetFromRows({
  train: pairsOf("A0 A3 A4 B1 B5 C2 C3 C6 D0 D7 E6", "user", "item"),
  valid: pairsOf("A1", "user", "item"),
  test: pairsOf("B2", "user", "item"),
  follows: pairsOf("AB AC AD BA BD CB", "user", "friend"),
  itemAttributes: pairsOf("0p 0q 1p 1q 2p 2q 3r 3s 4r 4s 5r 5s 6t 6u 7t 7u", "item", "attribute"),
}).training;
const [users, items, attributes] = [data.users, data.items, data.attributes].map(({ size }) => range(size));
const itemNode = (item) => users.length + item;
const attributeNode = (attribute) => users.length + items.length + attribute;
const itemsOf = (user) => [...rowOf(data.train, user)];
const friendsOf = (user) => [...rowOf(data.friends, user)];
const attributesOf = (item) => [...rowOf(data.itemAttributes, item)];
const silent = { acceptedAttributes: [], rejectedAttributes: [], rejectedItems: [] };

const mix = (terms) => range(WIDTH).map((i) => sum(terms.map(([weight, vector]) => weight * vector[i])));
const mean = (vectors) => mix(vectors.map((vector) => [1 / vectors.length, vector]));
const product = (a, b) => a.map((x, i) => x * b[i]);

/** A model whose every weight is random, so that no block hides behind its starting values. */
function scrambled(name, options) {
  const random = new Random(1);
  const model = models[name].create(data, models[name].options.parse({ width: WIDTH, ...options }), random);
  for (const parameter of model.parameters) parameter.assign(parameter.read().map(() => 0.7 * random.normal()));
  return model;
}

/** A node's neighbours in the graph of Eq. 1, where every edge runs both ways. */
function neighboursIn({ friendEdges = true, userAttributes = true }) {
  const edges = [
    ...items.flatMap((item) => attributesOf(item).map((attribute) => [itemNode(item), attributeNode(attribute)])),
    ...users.flatMap((user) =>
      [
        ...itemsOf(user).map(itemNode),
        ...(userAttributes ? itemsOf(user).flatMap(attributesOf).map(attributeNode) : []),
        ...(friendEdges ? friendsOf(user) : []),
      ].map((other) => [user, other]),
    ),
  ];
  return (node) => [...new Set(edges.filter((edge) => edge.includes(node)).map(([a, b]) => (a === node ? b : a)))];
}

/** Eq. 1-10, one vector at a time. */
function printed(weights, { alpha, beta, ...edges }) {
  const { row, times } = matrices(weights);
  const linear = (name, ...inputs) =>
    mix([[1, row(`${name}.bias`, 0)], ...inputs.map((x, at) => [1, times(x, `${name}.weights${at}`)])]);
  // Eq. 1, then the mean of Eq. 2 or 3.
  function graphSage(name, start, neighbours) {
    const layers = [start];
    for (const k of range(LAYERS)) {
      const h = layers[k];
      const sums = h.map((own, v) => linear(`${name}.layer${k + 1}`, own, mean(neighbours(v).map((n) => h[n]))));
      layers.push(sums.map((vector) => vector.map((x) => Math.max(x, 0.01 * x))));
    }
    return start.map((_, v) => mean(layers.map((h) => h[v])));
  }
  const table = range(attributeNode(attributes.length)).map((node) => row("nodes", node));
  const e = graphSage("sage", table, neighboursIn(edges));
  const social = alpha > 0 && graphSage("social", e.slice(0, users.length), friendsOf);
  // Eq. 4 and 5.
  const attention = (user) =>
    softmax(friendsOf(user).map((f) => dot(times(e[user], "attention.query"), times(e[f], "attention.key"))));
  // Eq. 7, with FPAN's gates.
  function online(user, { acceptedAttributes, rejectedAttributes, rejectedItems }) {
    const gate = (name, a, b) => linear(name, a, b, product(a, b)).map(sigmoid);
    const [yes, no] = [acceptedAttributes, rejectedAttributes].map((ids) => mean(ids.map((a) => e[attributeNode(a)])));
    const refused = rejectedItems.map((item) => e[itemNode(item)]);
    return mix([
      [1, product(gate("gates.user", e[user], no), e[user])],
      [-1, mean(refused.map((j) => product(gate("gates.item", yes, j), j)))],
      [1, yes],
      [-1, no],
    ]);
  }
  // Eq. 6 and 8, then Eq. 9 and 10.
  function scores(user, feedback) {
    const terms = [[1 - alpha - beta, online(user, feedback)]];
    if (alpha > 0) terms.push([alpha, social[user]]);
    if (beta > 0) terms.push([beta, mix(attention(user).map((weight, at) => [weight, e[friendsOf(user)[at]]]))]);
    const all = mix(terms);
    return { f: items.map((i) => dot(all, e[itemNode(i)])), g: attributes.map((a) => dot(all, e[attributeNode(a)])) };
  }
  return { scores, attention };
}

const social = { alpha: 0.3, beta: 0.2 };

it.each([
  ["socialcrs", social],
  ["socialcrs", { ...social, alpha: 0 }],
  ["socialcrs", { ...social, beta: 0 }],
  ["socialcrs", { alpha: 0, beta: 0 }],
  ["socialcrs", { ...social, friendEdges: false }],
  ["fpan", {}],
])("%s with %o scores by the paper's equations", (name, options) => {
  const model = scrambled(name, options);
  const parts = name === "fpan" ? { alpha: 0, beta: 0, friendEdges: false, userAttributes: false } : options;
  const { scores } = printed(model.parameters.snapshot(), parts);
  const queries = [
    silent,
    { acceptedAttributes: [0, 2], rejectedAttributes: [1], rejectedItems: [1, 6] },
    { acceptedAttributes: [1], rejectedAttributes: [0, 2], rejectedItems: [4] },
  ].flatMap((feedback) => users.map((user) => ({ ...queryOf(data, user), feedback })));
  const expected = queries.map(({ user, feedback }) => scores(user, feedback));
  expect([...model.scoreItems(queries)]).toEqual(close(expected.flatMap(({ f }) => f)));
  expect([...model.scoreAttributes(queries)]).toEqual(close(expected.flatMap(({ g }) => g)));
  const candidates = queries.map(() => Int32Array.of(2, 5));
  expect([...model.scoreCandidates(queries, candidates)]).toEqual(close(expected.flatMap(({ f }) => [f[2], f[5]])));
  model.dispose();
});

it("explains by the weights of Eq. 5", () => {
  const model = scrambled("socialcrs", social);
  const { attention } = printed(model.parameters.snapshot(), social);
  for (const user of users) {
    const friends = attention(user).map((weight, at) => ({ friend: friendsOf(user)[at], weight }));
    expect(model.explain(queryOf(data, user), 0).friends).toEqual(
      friends.toSorted((a, b) => b.weight - a.weight).map((f) => ({ ...f, weight: expect.closeTo(f.weight, 3) })),
    );
  }
  model.dispose();
});

const candidatesIn = ({ acceptedAttributes }) =>
  items.filter((item) => acceptedAttributes.some((attribute) => attributesOf(item).includes(attribute)));

/** No feedback, or an opening with at most one other candidate rejected. */
function statesAbout(target) {
  const openings = attributesOf(target).map((attribute) => ({ ...silent, acceptedAttributes: [attribute] }));
  const others = candidatesIn(openings[0]).filter((item) => item !== target);
  const refusals = openings.flatMap((state) => others.map((item) => ({ ...state, rejectedItems: [item] })));
  return [silent, ...openings, ...refusals];
}

/** Eq. 13 for one pair in one state, with each set's hardest negative: one value for each positive attribute. */
function printedLosses({ f, g }, user, target, state, attributeWeight) {
  const bpr = (scores, positive, negatives) =>
    -Math.log(sigmoid(scores[positive] - Math.max(...negatives.map((negative) => scores[negative]))));
  const general = items.filter((item) => !itemsOf(user).includes(item));
  const specific = candidatesIn(state).filter((item) => general.includes(item) && !state.rejectedItems.includes(item));
  const itemLoss = bpr(f, target, general) + bpr(f, target, specific.length > 0 ? specific : general);
  const lacking = attributes.filter((attribute) => !attributesOf(target).includes(attribute));
  return attributesOf(target)
    .filter((attribute) => !state.acceptedAttributes.includes(attribute))
    .map((positive) => itemLoss + attributeWeight * bpr(g, positive, lacking));
}

it.each([
  [{ attributeWeight: 0.4 }, 0.4],
  [{ attributeRate: 1e-12 }, 1],
])("with %o, trains on the loss of Eq. 11-13", (step, attributeWeight) => {
  // So many draws hold every negative, and so small a rate leaves the weights as they are.
  const draws = { negatives: 200, attributeNegatives: 100, popularityExponent: 0, temperature: 0, emptyStates: 0.3 };
  const model = scrambled("socialcrs", { ...social, ...draws, ...step, batch: 1, rate: 1e-12, dropout: 0 });
  const { scores } = printed(model.parameters.snapshot(), social);
  const possible = users.flatMap((user) =>
    itemsOf(user).flatMap((target) =>
      statesAbout(target).flatMap((state) =>
        printedLosses(scores(user, state), user, target, state, attributeWeight).map((loss) => ({ state, loss })),
      ),
    ),
  );
  const learner = model.learner();
  const feedbackCounts = new Set();
  for (const { loss } of range(3).flatMap((epoch) => [...learner.epoch(new Random(epoch))])) {
    const [nearest] = possible.toSorted((a, b) => Math.abs(a.loss - loss) - Math.abs(b.loss - loss));
    expect(loss).toBeCloseTo(nearest.loss, 4);
    feedbackCounts.add(Object.values(nearest.state).flat().length);
  }
  expect(feedbackCounts).toEqual(new Set([0, 1, 2]));
  learner.dispose();
  model.dispose();
});

it("pulls every weight towards zero, as the L2 term of Eq. 11 and 12 does", () => {
  // Adam's first step moves each weight by the rate, and this decay outweighs every gradient.
  const model = scrambled("socialcrs", { ...social, decay: 1e6, rate: 0.01 });
  const values = () => [...model.parameters].flatMap((parameter) => [...parameter.read()]);
  const expected = values().map((value) => value - 0.01 * Math.sign(value));
  const learner = model.learner();
  expect([...learner.epoch(new Random(0))]).toHaveLength(1);
  expect(values()).toEqual(close(expected));
  learner.dispose();
  model.dispose();
});
