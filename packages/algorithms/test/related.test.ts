import { definitionOf, fit } from "@socialrec/algorithms";
import { datasetFromRows, extendQuery, GUEST, generateDataset, Random, rowOf } from "@socialrec/graph-data";
import { useBackend } from "@socialrec/tensor";
import { expect, it } from "vitest";

await useBackend("wasm");
const SIGNALS = ["related", "mostRelated", "relatedHops"];
const range = (length) => Array.from({ length }, (_, i) => i);
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** Gives one signal's values for a history, from a blend whose network passes only that signal on. */
async function signalsOf(data) {
  const blend = definitionOf("blend");
  const options = blend.options.parse({ epochs: 2, fitted: { signals: SIGNALS, seed: 1, epochs: {} } });
  const model = blend.create(data, options, new Random(1));
  await fit(model, options, { data, random: new Random(1), progress: async () => {} });
  return (name, items) => {
    const direct = { shape: [1, 4], values: Float32Array.from([...SIGNALS, ""], (one) => Number(one === name)) };
    model.parameters.restore({ ...model.parameters.snapshot(), "network.direct": direct });
    model.refresh();
    return model.scoreItems([extendQuery(GUEST, { items })], { k: 1, hide() {} });
  };
}

it("gives the sums, the greatest and the second hop of a plain table", async () => {
  // With 40 items no row is cut, and every item that is found starts the second hop.
  const data = generateDataset({ users: 60, items: 40, interactions: 400, seed: 5 }).training;
  const histories = range(data.users.size).map((user) => [...rowOf(data.train, user)]);
  const all = range(data.items.size);
  const owners = (...items) => histories.filter((history) => items.every((item) => history.includes(item)));
  const weight = (i, j) =>
    i === j
      ? 0
      : sum(owners(i, j).map(({ length }) => length ** -0.35 * owners(i).length ** -0.65 * owners(j).length ** -0.25));
  const signal = await signalsOf(data);
  for (const own of [[3], [0, 7, 21], histories[4], []]) {
    const sums = all.map((j) => sum(own.map((i) => weight(i, j))) / Math.sqrt(own.length || 1));
    const expected = {
      related: sums,
      mostRelated: all.map((j) => Math.max(0, ...own.map((i) => weight(i, j)))),
      relatedHops: all.map((j) => sum(all.map((i) => (own.includes(i) ? 0 : sums[i] * weight(i, j))))),
    };
    for (const [name, values] of Object.entries(expected)) {
      const found = signal(name, own);
      for (const j of all) expect(found[j]).toBeCloseTo((10 * values[j]) / Math.sqrt(10 * values[j] + 1e-3), 3);
    }
  }
});

it("keeps an item's strongest links, and none from someone who has nearly everything", async () => {
  const pairs = (user, items) => items.map((item) => ({ user, item }));
  const interactions = [
    ...range(300).flatMap((i) => pairs(`u${i}`, ["hub", `weak${i}`])),
    ...range(5).flatMap((i) => pairs(`v${i}`, ["hub", "strong"])),
    ...pairs("collector", ["lone", ...range(2100).map((i) => `rare${i}`)]),
  ];
  const data = datasetFromRows({
    train: interactions,
    test: pairs("u0", ["strong"]),
    valid: pairs("u1", ["strong"]),
  }).training;
  const signal = await signalsOf(data);
  const fromHub = signal("related", [data.items.indexOf("hub")]);
  expect(fromHub.filter((value) => value > 0)).toHaveLength(100);
  expect(fromHub.indexOf(Math.max(...fromHub))).toBe(data.items.indexOf("strong"));
  expect(Math.max(...signal("related", [data.items.indexOf("lone")]))).toBe(0);
});
