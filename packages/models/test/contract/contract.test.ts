// What every model in the registry promises, on both back ends. A new model needs no line here.
import { fitted, settle } from "@socialrec/algorithms";
import { datasetFromRows, queryOf, Random, rowOf } from "@socialrec/graph-data";
import { evaluateTopK, fit, loadRun, modelNames, models, rankHeldOut, train } from "@socialrec/models";
import { tf, useBackend } from "@socialrec/tensor";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { ownGroupShare, planted, plantedRows } from "./planted";

const hasTensorflow = await useBackend("tensorflow", { threads: 1 }).then(
  () => true,
  () => false,
);
if (!hasTensorflow) console.log("SKIPPED: the tensorflow back end is absent; scripts/build-tfjs-node.sh builds it.");

const data = planted.training;
const context = { data, random: new Random(0), progress: async () => {} };
const everyoneOf = (data) => data.users.ids.map((_, user) => queryOf(data, user));
const everyone = everyoneOf(data);

/** Sizes that suit a few hundred pairs, for the models that have such options. All else is at its default. */
function smallOptions(name, epochs) {
  const sizes = { epochs, patience: epochs, width: 32, batch: 64 };
  return Object.fromEntries(Object.entries(sizes).filter(([key]) => key in models[name].options.shape));
}

/** Held-out ranks from every score, with each tie counted against the held-out item. */
function plainRanks(model, users, depth) {
  const scores = model.scoreItems(everyone);
  return users.map((user) => {
    const row = scores.subarray(user * data.items.size, (user + 1) * data.items.size);
    const [target] = rowOf(planted.test.pairs, user);
    const rank = row.filter((score, item) => score >= row[target] && !rowOf(data.train, user).includes(item)).length;
    return [rank <= depth ? rank : Number.POSITIVE_INFINITY];
  });
}

function contract(name, backend) {
  const definition = models[name];
  const trained = (epochs, seed = 0, dataset = planted) =>
    train(dataset, { model: name, options: smallOptions(name, epochs), backend, seed, calibrate: false });
  const untrained = () => definition.create(data, definition.options.parse(run.manifest.settledOptions), new Random(0));
  let run: Awaited<ReturnType<typeof train>>;
  beforeAll(async () => {
    run = await trained(25);
  }, 120_000);
  afterAll(() => run.dispose());

  it("learns a planted pattern, which popularity does not reveal", () => {
    if (name === "popular") expect(ownGroupShare(run, "regular", 2)).toBeLessThan(0.5);
    else expect(ownGroupShare(run, "regular", 2)).toBeGreaterThan(0.9);
  });

  it("learns what only friends reveal if, and only if, it is social", () => {
    if (definition.social) expect(ownGroupShare(run, "quiet", 5)).toBeGreaterThan(0.75);
    else expect(ownGroupShare(run, "quiet", 5)).toBeLessThan(0.5);
  });

  it("gives the same run for the same seed, and leaves no tensor behind", async () => {
    const before = tf.memory().numTensors;
    const runs = [await trained(1, 7), await trained(1, 7)];
    expect(runs[0].fingerprint).toBe(runs[1].fingerprint);
    const use = () => {
      runs[0].recommendMany(["regular0-0", "quiet1-1", {}, { history: ["item0-0"], friends: ["regular1-1"] }]);
      if (definition.capabilities.includes("explanations")) runs[0].explain("regular0-0", "item0-1");
      if (definition.capabilities.includes("vectors")) runs[0].similarItems("item0-0");
      return tf.memory().numTensors;
    };
    expect(use()).toBe(use());
    for (const each of runs) each.dispose();
    expect(tf.memory().numTensors).toBe(before);
  });

  it("changes no score by saving and loading", async () => {
    // `train` returns a run that it has read from its own files, so the model to compare with is fitted here.
    const saved = await trained(2, 7);
    const loaded = await loadRun(saved.toFiles(), { backend });
    const training = { ...context, valid: planted.valid, random: new Random(7) };
    const settled = await settle(definition, definition.options.parse(smallOptions(name, 2)), training);
    const { model } = await fitted(definition, settled, training);
    expect(loaded.heldOutModel.scoreItems(everyone)).toEqual(model.scoreItems(everyone));
    expect(loaded.heldOutModel.scoreAttributes?.(everyone)).toEqual(model.scoreAttributes?.(everyone));
    for (const each of [saved, loaded, model]) each.dispose();
  });

  it("gives short or empty lists, never an owned or denied item", () => {
    const ids = (who, options) => run.recommend(who, options).map(({ id }) => id);
    const rows = plantedRows();
    const owned = [...rows.train, ...rows.valid, ...rows.test].filter(({ user }) => user === "regular0-0");
    const open = data.items.ids.filter((id) => owned.every(({ item }) => item !== id));
    const all = ids("regular0-0", { k: 1000 });
    expect(all.toSorted()).toEqual(open.toSorted());
    expect(ids("regular0-0", { k: 3, deny: all.slice(0, 2) })).toEqual(all.slice(2, 5));
    expect(ids("regular0-0", { allow: ["common", all.at(-1)] })).toEqual([all.at(-1)]);
    expect(ids("regular0-0", { allow: [] })).toEqual([]);
    expect(ids("collector", {})).toEqual([]);
  });

  it("gives everyone the list that each would get alone", () => {
    for (const options of [{}, { k: 4, repeat: true, deny: [data.items.ids[3]] }]) {
      // TensorFlow's own products round a row by the shape of its batch.
      const near = (item) => (backend === "wasm" ? item : { ...item, score: expect.closeTo(item.score, 4) });
      const alone = data.users.ids.map((user) => [user, run.recommend(user, options).map(near)]);
      expect([...run.recommendAll(options)]).toEqual(alone);
    }
  });

  it("moves a user towards fresh items and friends, by their share of what is known", () => {
    const scores = (who) => new Map(run.recommend(who, { k: 1000 }).map(({ id, score }) => [id, score]));
    const groups = (who) => run.recommend(who, { k: 2, deny: ["common"] }).map(({ id }) => id.slice(0, 5));
    const itemsOf = (group, count) => Array.from({ length: count }, (_, i) => `item${group}-${i}`);
    /** How far the last items of group 2 stand above those of group 3. */
    const lead = (who) => {
      const of = scores(who);
      return [9, 10, 11].reduce((sum, i) => sum + of.get(`item2-${i}`) - of.get(`item3-${i}`), 0);
    };
    const user = "regular0-0";
    const trainedItems = Array.from(rowOf(data.train, data.users.indexOf(user)), (item) => data.items.ids[item]);
    expect(scores({ user, history: trainedItems })).toEqual(scores(user));
    if (name === "popular") {
      expect(lead({ user, history: itemsOf(2, 4) })).toBe(lead(user));
      return;
    }
    expect(groups({ user, history: itemsOf(2, 1) })[0]).toBe("item0");
    expect(groups({ user: "quiet0-0", history: itemsOf(2, 6) })).toEqual(["item2", "item2"]);
    expect(lead({ user, history: itemsOf(2, 4) })).toBeGreaterThan(lead(user));
    expect(lead({ user, friends: ["regular2-0", "regular2-1", "regular2-2"] })).toBeGreaterThan(lead(user));
    const crowd = [...data.users.ids, ...data.users.ids.map((id) => ({ user: id, history: itemsOf(2, 2) }))];
    const ids = (list) => list.map(({ id }) => id);
    expect(run.recommendMany(crowd).map(ids)).toEqual(crowd.map((who) => ids(run.recommend(who))));
  });

  it("explains by the user's own friends and items if it says so, and refuses otherwise", () => {
    const [user, item] = ["regular1-0", "item1-4"];
    if (!definition.capabilities.includes("explanations")) {
      expect(() => run.explain(user, item)).toThrow("explain its recommendations");
      return;
    }
    const { train, valid, test, friends: links } = plantedRows();
    const itemsOf = (id) => [...train, ...valid, ...test].filter((row) => row.user === id).map((row) => row.item);
    const linked = links.flatMap((link) =>
      link.user === user ? [link.friend] : link.friend === user ? [link.user] : [],
    );
    const { friends, items } = run.explain(user, item);
    expect(linked).toEqual(expect.arrayContaining(friends.map(({ id }) => id)));
    expect(friends.map(({ hasItem }) => hasItem)).toEqual(friends.map(({ id }) => itemsOf(id).includes(item)));
    const weights = friends.map(({ weight }) => weight);
    expect(weights).toEqual(weights.toSorted((a, b) => b - a));
    expect(weights.reduce((sum, weight) => sum + weight, 0)).toBeCloseTo(1, 4);
    expect(items.length > 0).toBe(name === "blend");
    expect(itemsOf(user)).toEqual(expect.arrayContaining(items.map(({ id }) => id)));
  });

  it("has metrics that do not depend on the batch size", async () => {
    const report = (batchSize) => evaluateTopK(run.heldOutModel, planted.test, { ...context, batchSize });
    const whole = await report(256);
    expect(await report(1)).toEqual(whole);
    expect(await report(7)).toEqual(whole);
  });

  it("ranks as brute force does, and gains nothing from equal scores", async () => {
    const blank = untrained();
    for (const parameter of blank.parameters) parameter.assign(parameter.read().fill(0));
    blank.refresh();
    for (const model of [run.heldOutModel, blank]) {
      const { users, ranks } = await rankHeldOut(model, planted.test, context, 3);
      expect(ranks).toEqual(plainRanks(model, users, 3));
    }
    blank.dispose();
  });

  it("answers from the best epoch after early stopping, and so does a model restored from its weights", async () => {
    const model = untrained();
    const answers = (from) => [
      from.scoreItems(everyone),
      from.scoreAttributes?.(everyone),
      from.itemVectors?.().values.slice(),
      from.userVectors?.().values.slice(),
    ];
    const epochs = [];
    const learner = model.learner?.bind(model);
    // A measure that fills every cache after every epoch, and is at its best after the first.
    const measure = { name: "first", of: () => -epochs.push(answers(model)) };
    if (learner) model.learner = () => Object.defineProperty(learner(), "measure", { value: measure });
    await fit(model, { epochs: 5, patience: 1 }, { ...context, valid: planted.valid });
    if (learner) {
      expect(epochs).toHaveLength(2);
      expect(answers(model)).toEqual(epochs[0]);
    }
    const restored = untrained();
    restored.parameters.restore(model.parameters.snapshot());
    restored.refresh();
    expect(answers(restored)).toEqual(answers(model));
    for (const each of [model, restored]) each.dispose();
  });

  it("trains on directed links, on links to oneself and without any link", async () => {
    const { friends, ...rows } = plantedRows();
    const follows = [...friends.slice(0, 9), { user: "quiet3-0", friend: "quiet3-0" }];
    for (const dataset of [datasetFromRows({ ...rows, follows }), datasetFromRows(rows)]) {
      const other = await trained(1, 0, dataset);
      expect(other.heldOutModel.scoreItems(everyoneOf(dataset.training)).every(Number.isFinite)).toBe(true);
      other.dispose();
    }
  });
}

for (const backend of ["wasm", "tensorflow"]) {
  describe.skipIf(backend === "tensorflow" && !hasTensorflow)(backend, { timeout: 120_000 }, () => {
    describe.each(modelNames)("%s", (name) => contract(name, backend));
  });
}
