import { dropoutNoise, embeddingTable, FeedbackGates, GraphSage, Linear, TransE } from "@socialrec/encoders";
import { Random, relationOf } from "@socialrec/graph-data";
import { compressRows, Optimizer, Parameters, tf, useBackend } from "@socialrec/tensor";
import fc from "fast-check";
import { expect, it } from "vitest";

await useBackend();

const [NODES, WIDTH] = [6, 5];
const zip = (f, ...vectors) => vectors[0].map((_, i) => f(...vectors.map((vector) => vector[i])));
const times = (a, b) => zip((x, y) => x * y, a, b);
const mean = (vectors) =>
  Array.from({ length: WIDTH }, (_, i) => vectors.reduce((sum, v) => sum + v[i] / vectors.length, 0));
const sigmoid = (vector) => vector.map((x) => 1 / (1 + Math.exp(-x)));
const close = (rows) => rows.map((row) => row.map((value) => expect.closeTo(value, 4)));
const nodeList = fc.uniqueArray(fc.nat(NODES - 1), { maxLength: 4 });

/** W·[inputs] + b in plain JavaScript, from the saved weights of a `Linear`. */
function linear(weights, name, ...inputs) {
  const matrix = inputs.flatMap((_, input) => [...weights[`${name}.weights${input}`].values]);
  const bias = [...weights[`${name}.bias`].values];
  return bias.map((b, j) => inputs.flat().reduce((sum, x, i) => sum + x * matrix[i * bias.length + j], b));
}

function setUp(seed) {
  const parameters = new Parameters();
  const random = new Random(seed);
  const table = embeddingTable(parameters, "nodes", { ids: NODES, width: WIDTH, bound: 1 }, random);
  return { parameters, random, nodes: table.all(), vectors: table.all().arraySync() };
}

it("Linear equals one layer on the joined inputs", () => {
  const { parameters, random, nodes, vectors } = setUp(1);
  const layer = new Linear(parameters, "layer", [WIDTH, 2], 3, random);
  const result = layer.apply(nodes, tf.ones([NODES, 2])).arraySync();
  expect(result).toEqual(close(vectors.map((x) => linear(parameters.snapshot(), "layer", x, [1, 1]))));
});

it("GraphSage follows Eq. 1 and 2 on any graph, and leaks nothing", () => {
  const property = fc.property(
    fc.array(nodeList, { minLength: NODES, maxLength: NODES }),
    fc.nat(3),
    (lists, layers) => {
      const before = tf.memory().numTensors;
      const { parameters, random, nodes, vectors } = setUp(layers);
      const graph = relationOf(
        NODES,
        NODES,
        lists.flatMap((list, v) => list.map(() => v)),
        lists.flat(),
      );
      const sage = new GraphSage(parameters, "sage", { graph, width: WIDTH, layers }, random);
      const h = [vectors];
      for (let k = 1; k <= layers; k++) {
        const next = (list, v) =>
          linear(parameters.snapshot(), `sage.layer${k}`, h[k - 1][v], mean(list.map((n) => h[k - 1][n])));
        h.push(lists.map(next).map((row) => row.map((x) => Math.max(x, 0.01 * x))));
      }
      const encoded = sage.encode(nodes);
      expect(encoded.arraySync()).toEqual(close(lists.map((_, v) => mean(h.map((layer) => layer[v])))));
      const some = sage.encode(nodes, undefined, Int32Array.of(1, 4, 5));
      expect(some.arraySync()).toEqual([1, 4, 5].map((v) => encoded.arraySync()[v]));
      for (const held of [some, encoded, sage, parameters]) held.dispose();
      expect(tf.memory().numTensors).toBe(before);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 30 });
});

it("GraphSage learns the same if it maps the neighbours first, also where one has none", () => {
  const graph = relationOf(NODES, NODES, [0, 0, 1, 2, 2, 4], [1, 3, 0, 0, 4, 5]);
  const learned = (mapFirst, rows) => {
    const { parameters, random } = setUp(1);
    const sage = new GraphSage(parameters, "sage", { graph, width: WIDTH, layers: 2, mapFirst }, random);
    const [table] = parameters;
    const loss = () => tf.sum(tf.square(sage.encode(table.all(), dropoutNoise(0.2, new Random(3)), rows)));
    const value = new Optimizer(parameters, { rule: "sgd", rate: 1 }).minimize(loss);
    return [[value], ...Object.values(parameters.snapshot()).map(({ values }) => [...values])];
  };
  for (const rows of [undefined, Int32Array.of(0, 2, 5)])
    expect(learned(true, rows)).toEqual(close(learned(false, rows)));
});

it("FeedbackGates follow the gated Eq. 7, with or without feedback", () => {
  const conversations = fc.array(fc.tuple(nodeList, nodeList, nodeList), { minLength: NODES, maxLength: NODES });
  const property = fc.property(conversations, (feedback) => {
    const { parameters, random, nodes, vectors } = setUp(2);
    const gates = new FeedbackGates(parameters, "gates", WIDTH, random);
    const weights = parameters.snapshot();
    const expected = feedback.map((lists, user) => {
      const [yes, no, items] = lists.map((list) => list.map((node) => vectors[node]));
      const [u, p, n] = [vectors[user], mean(yes), mean(no)];
      const r = mean(items.map((j) => times(sigmoid(linear(weights, "gates.item", p, j, times(p, j))), j)));
      const gated = times(sigmoid(linear(weights, "gates.user", u, n, times(u, n))), u);
      return zip((a, b, c, d) => a + b - c - d, gated, p, n, r);
    });
    const rows = (kind) =>
      compressRows(
        feedback.map((lists) => lists[kind]),
        NODES,
      );
    const online = gates.encode(nodes, nodes, {
      acceptedAttributes: rows(0),
      rejectedAttributes: rows(1),
      rejectedItems: rows(2),
    });
    expect(online.arraySync()).toEqual(close(expected));
  });
  fc.assert(property, { seed: 1, numRuns: 30, examples: [[Array(NODES).fill([[], [], []])]] });
});

it("TransE measures ‖h + r − t‖ from either end, and its loss is the mean hinge", () => {
  const parameters = new Parameters();
  const random = new Random(3);
  const encoder = new TransE(parameters, "transe", { nodes: NODES, relations: 2, width: WIDTH }, random);
  for (const parameter of parameters) parameter.assign(parameter.read().map(() => random.normal()));
  const x = encoder.vectors().arraySync();
  const r = parameters.snapshot()["transe.relations"].values;
  const distance = (head, relation, tail) =>
    Math.hypot(...x[head].map((value, i) => value + r[relation * WIDTH + i] - x[tail][i]));
  // The edge (0, 0, 1) with corrupted tails, and (3, 1, 2) with corrupted heads.
  const edges = {
    kept: Int32Array.of(0, 2),
    relations: Int32Array.of(0, 1),
    directions: Float32Array.of(1, -1),
    others: Int32Array.of(1, 4, 5, 3, 0, 4),
  };
  const expected = [[1, 4, 5].map((tail) => distance(0, 0, tail)), [3, 0, 4].map((head) => distance(head, 1, 2))];
  expect(x.map((vector) => Math.hypot(...vector))).toEqual(x.map(() => expect.closeTo(1, 5)));
  expect(encoder.distances(edges).arraySync()).toEqual(close(expected));
  const hinges = expected.flatMap(([truth, ...others]) => others.map((other) => Math.max(0, 0.3 + truth - other)));
  expect(encoder.loss(edges, 0.3).arraySync()).toBeCloseTo(hinges.reduce((a, b) => a + b) / 4, 4);
});
