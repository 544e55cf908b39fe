import { datasetFromRows, generateRows, queryOf } from "@socialrec/graph-data";
import { modelNames, train } from "@socialrec/models";
import { BackendError, tf, useBackend } from "@socialrec/tensor";
import { describe, expect, it, vi } from "vitest";

const range = (length) => Array.from({ length }, (_, i) => i);

/** A friend of everyone, an item that everyone has, a user with all but three items, and far more attributes than items. */
function skewedRows() {
  const rows = generateRows({ users: 120, items: 100, interactions: 600, attributes: 6, friends: 2 });
  const users = [...new Set(Array.from(rows.interactions, ({ user }) => user))];
  const items = Array.from(rows.items, ({ item }) => item);
  return {
    friends: [...rows.friends, ...users.map((friend) => ({ user: "hub", friend }))],
    interactions: [
      ...rows.interactions,
      ...[...users, "hub"].map((user) => ({ user, item: items[10] })),
      ...items.slice(3).map((item) => ({ user: "collector", item })),
    ],
    itemAttributes: [...rows.itemAttributes, ...range(600).map((tag) => ({ item: items[tag % 100], attribute: tag }))],
  };
}

const skewed = datasetFromRows(skewedRows());
await useBackend();

/** Does the work with the heap's first 2 GiB taken, so that addresses no longer fit a signed word. It touches none of them. */
async function past2GiB(work) {
  const { wasm } = tf.backend();
  const ballast = wasm._malloc(2 ** 31);
  try {
    const probe = wasm._malloc(4096);
    wasm._free(probe);
    expect(probe).toBeGreaterThan(2 ** 31);
    return await work();
  } finally {
    wasm._free(ballast);
  }
}

async function lifeOf(model) {
  const run = await train(skewed, { model, options: { epochs: 1 }, refit: false });
  const people = ["hub", "collector", { friends: ["hub", "collector"] }];
  const life = {
    fingerprint: run.fingerprint,
    lists: run.recommendMany(people),
    ndcg: (await run.evaluate("test"))["ndcg@10"],
    turns: ["hub", "collector"].map((user) => run.next({ user })),
    friends: run.friends("hub", { k: 3 }),
  };
  run.dispose();
  return life;
}

it.each(modelNames)("%s serves skewed data, and does the same past 2 GiB of the heap", async (model) => {
  const life = await past2GiB(() => lifeOf(model));
  expect(life.lists.map(({ length }) => length)).toEqual([10, 3, 10]);
  expect(life.lists.flat().every(({ score }) => Number.isFinite(score))).toBe(true);
  expect(life.ndcg).toBeGreaterThanOrEqual(0);
  expect(life.turns.map(({ action }) => action)).not.toContain("stop");
  expect([life.friends.total, life.friends.friends.length]).toEqual([120, 3]);
  expect(await lifeOf(model)).toEqual(life);
});

describe("on large data", () => {
  it("samn reads a long list of friends at even steps", async () => {
    const options = { epochs: 1, width: 8, mostFriends: 12 };
    const run = await train(skewed, { model: "samn", options, calibrate: false });
    const others = skewed.training.users.ids.filter((id) => id !== "hub" && id !== "collector");
    const read = run.explain("hub", "film1").friends.map(({ id }) => id);
    expect(read.toSorted()).toEqual(others.filter((_, at) => at % 10 === 0).toSorted());
  });

  it.each(["samn", "sfa"])("%s serves a user with very many friends from 2,048 of them", async (model) => {
    const [people, items] = [range(4096).map((user) => `u${user}`), range(9000).map((item) => ({ item }))];
    const dataset = datasetFromRows({
      items,
      interactions: [...people, "hub", "known"].flatMap((user, at) =>
        range(3).map((i) => ({ user, item: at + 50 * i })),
      ),
      friends: [
        ...people.map((friend) => ({ user: "hub", friend })),
        ...people.slice(0, 2000).map((friend) => ({ user: "known", friend })),
      ],
    });
    const run = await train(dataset, { model, options: { epochs: 1, width: 8 }, refit: false, calibrate: false });
    expect(run.explain("hub", 1).friends).toHaveLength(2048);
    expect(run.friends("hub").total).toBe(4096);
    expect(
      run.heldOutModel.explain(queryOf(dataset.training, run.snapshot.users.indexOf("hub")), 1).friends,
    ).toHaveLength(4096);

    // A sample of friends ranks the catalogue, and the best items get the very scores that are measured.
    const exact = run.heldOutModel.scoreItems([queryOf(dataset.training, run.snapshot.users.indexOf("known"))]);
    const best = items.map(({ item }) => ({
      id: String(item),
      score: exact[dataset.training.items.indexOf(String(item))],
    }));
    const list = run.recommend("known", { repeat: true });
    expect(list).toMatchObject(best.sort((a, b) => b.score - a.score).slice(0, 10));
    expect(run.recommendMany(["u1", "known"], { repeat: true })).toEqual([run.recommend("u1", { repeat: true }), list]);
    expect(run.recommend("known", { deny: [list[0].id], repeat: true, k: 9 })).toEqual(list.slice(1));
  });

  it("evaluation takes a sample", async () => {
    const run = await train(skewed, { model: "popular", calibrate: false });
    expect(await run.evaluate("test", { limit: 7 })).toMatchObject({ users: 7, sampled: true });
    expect(await run.evaluate("test", { limit: 1000 })).toEqual(await run.evaluate("test"));
    await expect(run.evaluate("test", { limit: 0 })).rejects.toThrow(/limit/);
  });

  it("a model too large for the heap is refused before any work", async () => {
    const wide = datasetFromRows({
      interactions: range(50).map((item) => ({ user: item % 5, item })),
      items: range(400_000).map((item) => ({ item })),
    });
    for (const model of ["blend", "ials", "samn", "socialcrs"]) {
      const onProgress = vi.fn();
      const error = await train(wide, { model, options: { width: 1024 }, onProgress }).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(BackendError);
      expect(error.message).toMatch(/about [\d.]+ GiB.*--backend tensorflow/);
      expect(onProgress).not.toHaveBeenCalled();
    }
  });
});
