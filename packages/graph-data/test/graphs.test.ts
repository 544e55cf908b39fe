import {
  columnCounts,
  datasetFromRows,
  degreeOf,
  generateDataset,
  generateRows,
  hasPair,
  heterogeneousGraph,
  mergeSplits,
  NegativeSampler,
  pairRows,
  Random,
  relationOf,
  rowOf,
  summarize,
  transpose,
  WeightedSampler,
  withFriends,
  withShorterHistories,
} from "@socialrec/graph-data";
import { friendStructure, fromGraphology, toGraphology } from "@socialrec/graph-data/graphology";
import Graph from "graphology";
import { describe, expect, it } from "vitest";
import { contentOf, pairsOf } from "./helpers";

const small = datasetFromRows({
  train: [{ user: "a", item: "x" }],
  valid: [{ user: "b", item: "x" }],
  test: [{ user: "a", item: "y" }],
  follows: [{ user: "a", friend: "b" }],
  itemAttributes: [
    { item: "x", attribute: "p" },
    { item: "y", attribute: "q" },
  ],
});
const generated = generateDataset();
const oneWay = (dataset) => {
  const follows = [...generateRows().friends];
  return { ...dataset, training: datasetFromRows({ ...generateRows(), friends: [], follows }).training };
};

describe("the heterogeneous graph", () => {
  const nodes = { ids: [..."abxypq"] };
  const edges = (graph) => pairsOf(graph, nodes, nodes).filter((edge) => edge[0] < edge[2]);

  it("has the four kinds of edge, both ways, and nothing held out", () => {
    const graph = heterogeneousGraph(small.training);
    expect(edges(graph)).toEqual(["a>b", "a>p", "a>x", "p>x", "q>y"]);
    expect(transpose(graph)).toEqual(graph);
  });

  it("has only the chosen kinds", () => {
    expect(edges(heterogeneousGraph(small.training, ["user-item", "item-attribute"]))).toEqual(["a>x", "p>x", "q>y"]);
  });

  it("prefers the attributes that users state", () => {
    const userAttributes = relationOf(2, 2, [1], [1]);
    expect(edges(heterogeneousGraph({ ...small.training, userAttributes }, ["user-attribute"]))).toEqual(["b>q"]);
  });
});

it.each(["random", "time"])("a history cut short leaves no trace of the rest, in a split by %s", (splitBy) => {
  const { interactions, ...others } = generateRows({ users: 40, items: 60, interactions: 1200, seed: 3 });
  const dated = [...interactions].map((row, at) => ({ ...row, time: 1e12 + ((at * 7919) % 1200) * 1e7 }));
  const whole = datasetFromRows({ ...others, interactions: dated }, { splitBy });
  const users = [...whole.training.users.ids.keys()];
  const long = users.filter(
    (user) => degreeOf(whole.training.train, user) > 3 && degreeOf(whole.valid.pairs, user) > 0,
  );
  const lengths = new Map(long.slice(0, 8).map((user, at) => [user, at % 4]));
  expect(lengths.size).toBe(8);
  const cut = withShorterHistories(whole, lengths, new Random(1));
  const itemsIn = ({ offsets, item }, user) => new Set(item.subarray(offsets[user], offsets[user + 1]));
  for (const user of users) {
    const [before, after] = [whole, cut].map(({ training }) => [...rowOf(training.train, user)]);
    expect(before).toEqual(expect.arrayContaining(after));
    expect(after).toHaveLength(lengths.get(user) ?? before.length);
    expect(degreeOf(cut.valid.pairs, user)).toBe(lengths.has(user) ? 0 : degreeOf(whole.valid.pairs, user));
    expect(itemsIn(cut.training.interactions, user)).toEqual(new Set(after));
    if (!lengths.has(user)) continue;
    expect(new Set(cut.snapshot.interactionsOf(user).item)).toEqual(
      new Set([...after, ...rowOf(cut.test.pairs, user)]),
    );
  }
  expect([cut.test.pairs, cut.training.friends]).toEqual([whole.test.pairs, whole.training.friends]);
  expect(withShorterHistories(whole, lengths, new Random(1), true).valid.pairs).toEqual(whole.valid.pairs);
});

describe.each([
  ["mutual", generated],
  ["directed", oneWay(generated)],
])("%s friends", (kind, dataset) => {
  it("are shuffled with every degree kept", () => {
    const real = dataset.training.friends;
    const { friends } = withFriends(dataset, "shuffled", new Random(1)).training;
    const users = pairRows(friends);
    expect(friends.offsets).toEqual(real.offsets);
    expect(columnCounts(friends)).toEqual(columnCounts(real));
    expect(users.some((user, at) => user === friends.indices[at])).toBe(false);
    expect(users.filter((user, at) => hasPair(real, user, friends.indices[at])).length).toBeLessThan(users.length / 8);
    expect(users.every((user, at) => hasPair(friends, friends.indices[at], user))).toBe(kind === "mutual");
    expect(withFriends(dataset, "shuffled", new Random(1)).training.friends).toEqual(friends);
    expect(withFriends(dataset, "none", new Random(1)).training.friends.indices).toHaveLength(0);
  });

  it("go to graphology and back, with everything else", () => {
    expect(contentOf(fromGraphology(toGraphology(mergeSplits(dataset))))).toEqual(contentOf(dataset));
  });
});

describe("graphology", () => {
  it("takes a graph of the user's own", () => {
    const graph = new Graph();
    for (const [key, type] of [
      ["ada", "user"],
      ["ben", "user"],
      ["mug", "item"],
    ])
      graph.addNode(key, { type, name: "A mug" });
    graph.addEdge("mug", "ada");
    graph.addEdge("ben", "ada");
    expect(contentOf(fromGraphology(graph))).toMatchObject({
      liked: ["ada>mug"],
      friends: ["ben>ada"],
      names: ["A mug"],
    });
    graph.addNode("stray");
    expect(() => fromGraphology(graph)).toThrow(/"stray" needs the attribute kind/);
  });

  it("finds components and communities, whatever the ids", () => {
    const links = "a-b b-c c-a c-d d-e e-f f-d __proto__-constructor".split(" ").map((link) => link.split("-"));
    const friends = links.map(([user, friend]) => ({ user, friend }));
    const { training } = datasetFromRows({ interactions: [{ user: "loner", item: "x" }], friends });
    expect(friendStructure(training)).toMatchObject({
      components: 2,
      largestComponent: 6,
      communities: 3,
      largestCommunity: 3,
    });
  });
});

describe("the generator", () => {
  it("makes the size asked for, the same for a seed", () => {
    const size = { users: 40, items: 12, attributes: 5, interactions: 480 };
    expect(summarize(generateDataset(size))).toMatchObject(size);
    expect(summarize(generateDataset({ users: 1, items: 1, attributes: 0 }))).toMatchObject({
      interactions: 1,
      links: 0,
    });
    expect(generateDataset()).toEqual(generated);
    expect(generateDataset({ seed: 2 }).training.friends).not.toEqual(generated.training.friends);
    expect(() => generateDataset({ ...size, interactions: 481 })).toThrow(/cannot have 481/);
  });

  it("has distinct names and a popularity tail", () => {
    const { itemNames, train } = mergeSplits(generated);
    const counts = columnCounts(train).sort().reverse();
    expect(new Set(itemNames).size).toBe(1500);
    expect(counts[0]).toBeGreaterThan(10 * counts[750]);
  });

  it("makes friends more alike than strangers", () => {
    const { train } = generated.training;
    const overlap = ({ friends }) =>
      pairRows(friends).reduce(
        (sum, user, at) => sum + rowOf(train, user).filter((item) => hasPair(train, friends.indices[at], item)).length,
        0,
      );
    expect(overlap(generated.training)).toBeGreaterThan(
      2 * overlap(withFriends(generated, "shuffled", new Random(1)).training),
    );
  });
});

describe("samplers", () => {
  it("draw in proportion to the weights", () => {
    const [sampler, random, counts] = [new WeightedSampler([1, 0, 3]), new Random(1), [0, 0, 0]];
    for (let draw = 0; draw < 20_000; draw++) counts[sampler.draw(random)]++;
    expect(counts[1]).toBe(0);
    expect(counts[2] / 20_000).toBeCloseTo(0.75, 1);
  });

  it("never draw a negative that the user has", () => {
    const relation = relationOf(2, 3, [0, 0, 0, 1, 1], [0, 1, 2, 0, 2]);
    const [sampler, random] = [new NegativeSampler(relation, 1), new Random(1)];
    expect([degreeOf(relation, 0), sampler.draw(0, random)]).toEqual([3, -1]);
    expect(new Set(Array.from({ length: 50 }, () => sampler.draw(1, random)))).toEqual(new Set([1]));
  });
});
