import { datasetFromRows, extendQuery, GUEST, generateDataset, hasPair, rowOf, TYPE } from "@socialrec/graph-data";
import { InputError, loadRun, train } from "@socialrec/models";
import { tf } from "@socialrec/tensor";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ownGroupShare, planted, plantedRows } from "./contract/planted";

const range = (length) => Array.from({ length }, (_, i) => i);
const ids = (list) => list.map(({ id }) => id);
const trained = (dataset, model = "blend", options = {}) => train(dataset, { model, options, calibrate: false });
const scoresOf = (run, person) =>
  run.heldOutScorer.scoreItems([{ person, acceptedAttributes: [], rejectedAttributes: [], rejectedItems: [] }]);

const world = generateDataset({ users: 200, items: 300, attributes: 12, interactions: 2000, seed: 2 });
const runs = { blend: await trained(planted), ials: await trained(planted, "ials") };
const onWorld = await trained(world);

describe.each(["blend", "ials"])("%s, for people it has not seen", (model) => {
  const groups = (who) => ids(runs[model].recommend(who, { k: 5, deny: ["common"] })).map((id) => id.slice(0, 5));

  it("follows a few items, or else a few friends", () => {
    expect(groups({ history: ["item2-0", "item2-1"] })).toEqual(Array(5).fill("item2"));
    expect(groups({ friends: ["regular3-0", "regular3-1"] })).toEqual(Array(5).fill("item3"));
  });

  it("offers a guest what everyone has", () => {
    expect(ids(runs[model].recommend({}, { k: 1 }))).toEqual(["common"]);
  });

  it("lets a user's own items come back when asked", () => {
    const user = planted.training.users.indexOf("regular1-0");
    const list = runs[model].recommend("regular1-0", { k: 8, repeat: true });
    expect(list.some(({ id }) => hasPair(planted.training.train, user, planted.training.items.indexOf(id)))).toBe(true);
  });
});

describe("ials", () => {
  it("lowers its loss with every epoch", () => {
    const losses = runs.ials.manifest.training.history.map(({ loss }) => loss);
    expect(losses.at(-1)).toBeLessThan(losses[0]);
    for (const at of range(losses.length - 1)) expect(losses[at + 1]).toBeLessThan(losses[at] * 1.001);
  });

  it("searches only the settings that were left open", async () => {
    const { settledOptions } = (await trained(world, "ials", { confidence: 7 })).manifest;
    expect(settledOptions).toMatchObject({ confidence: 7, regularization: expect.any(Number) });
  });

  it("lists for many users at once what a full product lists for each", async () => {
    const wide = generateDataset({ users: 150, items: 2500, interactions: 6000, seed: 3 });
    const run = await trained(wide, "ials", { width: 8, regularization: 5, confidence: 5, epochs: 3 });
    const users = wide.training.users.ids;
    for (const k of [1, 10, 600]) {
      expect(run.recommendMany(users, { k }).slice(0, 20)).toEqual(
        range(20).map((u) => run.recommend(users[u], { k })),
      );
    }
  });
});

describe("blend", () => {
  it("ranks better than ials and than popularity, on short histories", async () => {
    const ndcg = async (run) => (await run.evaluate("test"))["ndcg@10"];
    for (const other of ["ials", "popular"]) {
      expect(await ndcg(onWorld)).toBeGreaterThan(await ndcg(await trained(world, other)));
    }
  });

  it("gives probabilities that no change of temperature improves, and little to owned items", () => {
    const rows = range(200).map((user) => Array.from(scoresOf(onWorld, user)));
    const logProbability = (pairs, sharpness) =>
      rows.flatMap((row, user) => {
        const total = Math.log(row.reduce((sum, logit) => sum + Math.exp(sharpness * logit), 0));
        return Array.from(rowOf(pairs, user), (item) => sharpness * row[item] - total);
      });
    const fit = (sharpness) => logProbability(world.test.pairs, sharpness).reduce((a, b) => a + b);
    expect(fit(1)).toBeGreaterThan(Math.max(fit(0.7), fit(1.3)));
    expect(logProbability(world.training.train, 1).reduce((sum, log) => sum + Math.exp(log), 0) / 200).toBeLessThan(
      0.01,
    );
  });

  it("marks down what a person has, and not what they only viewed", () => {
    const liked = extendQuery(GUEST, { items: [5, 9] });
    const interactions = { item: Int32Array.of(5, 9), type: Uint8Array.of(TYPE.view, TYPE.like) };
    const query = { ...liked, history: { ...liked.history, interactions } };
    const forList = onWorld.heldOutModel.scoreItems([query], { k: 10, hide() {} });
    const scores = scoresOf(onWorld, query);
    expect(scores[5]).toBe(forList[5]);
    expect(scores[9]).toBeLessThan(forList[9] - 1);
  });

  it("reads a newcomer as it reads a user, in whatever order their items come", () => {
    const items = [...rowOf(planted.training.train, 20)];
    expect(scoresOf(runs.ials, extendQuery(GUEST, { items }))).toEqual(scoresOf(runs.ials, 20));
    expect(scoresOf(runs.blend, extendQuery(GUEST, { items: items.toReversed(), friends: [3, 1] }))).toEqual(
      scoresOf(runs.blend, extendQuery(GUEST, { items, friends: [1, 3] })),
    );
  });

  it("finds an item that nobody has by its attributes, and says why", async () => {
    const rows = plantedRows();
    const itemAttributes = range(4).flatMap((group) =>
      [...range(12), "new"].map((i) => ({ item: `item${group}-${i}`, attribute: `genre${group}` })),
    );
    const run = await trained(datasetFromRows({ ...rows, itemAttributes }));
    const allow = range(4).map((group) => `item${group}-new`);
    for (const group of range(4)) expect(run.recommend(`regular${group}-0`, { allow })[0].id).toBe(allow[group]);
    const { items, attributes, friends } = run.explain("regular1-0", "item1-new");
    expect([ids(attributes), friends]).toEqual([["genre1"], []]);
    expect(new Set(ids(items).map((id) => id.slice(0, 5)))).toEqual(new Set(["item1"]));
  });

  it("explains with the person's own items and the friends who have the item", () => {
    const who = { history: ["item0-0", "item1-0"], friends: ["regular0-1", "regular2-1"] };
    const { items, friends, sentences } = runs.blend.explain(who, "item0-1");
    expect(items[0].id).toBe("item0-0");
    expect(friends).toEqual([{ id: "regular0-1", weight: 1, hasItem: true }]);
    expect(sentences).toContain("Your friend regular0-1 has it.");
  });

  it("learns without validation pairs, friends or attributes", async () => {
    const { train, test } = plantedRows();
    const run = await trained(datasetFromRows({ train, valid: [], test }));
    expect(ownGroupShare(run, "regular", 2)).toBeGreaterThan(0.9);
  });

  it("gives finite scores on any small data", async () => {
    const pairs = (first, second, minLength = 0) =>
      fc.array(fc.record({ [first]: fc.nat(5), [second]: fc.nat(5) }), { minLength, maxLength: 30, size: "max" });
    const rows = fc.record({
      interactions: pairs("user", "item", 1),
      follows: pairs("user", "friend"),
      itemAttributes: pairs("item", "attribute"),
      userAttributes: pairs("user", "attribute"),
    });
    const property = fc.asyncProperty(rows, async (given) => {
      const run = await trained(datasetFromRows(given));
      for (const person of [0, GUEST, extendQuery(GUEST, { items: [0], friends: [0] })]) {
        expect(scoresOf(run, person).every(Number.isFinite)).toBe(true);
      }
      run.dispose();
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });

  it("takes another model's score as a signal, through a refit and a reload", async () => {
    const before = tf.memory().numTensors;
    const addedOptions = { bpr: { width: 16, batch: 64, epochs: 25, patience: 25 } };
    const without = ["factors", "tastes", "neighbours", "friends", "circle", "attributeFit", "likeness"];
    const settings = { options: { add: ["bpr"], addedOptions, without }, calibrate: false, refit: true };
    const run = await train(planted, settings);
    const lead = (list) => list.filter(({ id }) => id.startsWith("item2")).length;
    const list = run.recommend("regular2-0", { k: 8, repeat: true });
    expect(lead(list)).toBeGreaterThan(5);
    const loaded = await loadRun(run.toFiles());
    expect(loaded.recommend("regular2-0", { k: 8, repeat: true })).toEqual(list);
    expect(loaded.recommend({ history: ["item1-1"] })).toHaveLength(10);
    for (const each of [run, loaded]) each.dispose();
    expect(tf.memory().numTensors).toBe(before);
  });

  it("refuses options that it cannot honour", async () => {
    for (const options of [
      { add: ["blend"] },
      { addedOptions: { bpr: {} } },
      { add: ["bpr"], addedOptions: { bpr: { x: 1 } } },
    ]) {
      await expect(trained(planted, "blend", options)).rejects.toThrow(InputError);
    }
  });
});
