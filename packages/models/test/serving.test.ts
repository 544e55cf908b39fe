import { generateDataset, hasPair, mergeSplits, rowOf } from "@socialrec/graph-data";
import { datasetFromRows, InputError, loadRun, type Run, train } from "@socialrec/models";
import { tf } from "@socialrec/tensor";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";

const ids = (items) => items.map(({ id }) => id);
const pairs = (text) => text.split(" ").map((pair) => ({ user: pair[0], item: pair[1], rating: Number(pair[2] ?? 5) }));

describe("on a small shop with its own split", () => {
  // Training popularity: 1 has four, 2 has three, 3 has two, 4 has one.
  const dataset = datasetFromRows({
    train: pairs("a1 b1 c1 d1 b2 c2 d2 c3 d3 d4 a61"),
    valid: pairs("a2 b4"),
    test: pairs("a3 a71 b5"),
    items: [..."12345678"].map((item) => ({ item, name: `Item ${item}`, available: item !== "8" })),
    itemAttributes: [..."2458"].map((item) => ({ item, attribute: "red" })),
  });
  let run: Run;
  beforeAll(async () => {
    run = await train(dataset, { model: "popular" });
  });

  test("a list hides what the user has in any split, dislikes, or cannot get", () => {
    expect(run.recommend("a", { k: 100 })).toEqual([
      { id: "4", name: "Item 4", score: expect.any(Number) },
      { id: "5", name: "Item 5", score: expect.any(Number) },
    ]);
    expect(ids(run.recommend("a", { repeat: true }))).toEqual(["1", "2", "3", "4", "5"]);
  });

  test("so does a live conversation", () => {
    const turn = run.next({ user: "a", policy: "abs-greedy", events: [{ type: "want", attribute: "red" }] });
    expect(turn).toEqual({
      action: "recommend",
      items: [
        { id: "4", name: "Item 4" },
        { id: "5", name: "Item 5" },
      ],
      guest: false,
      fingerprint: run.fingerprint,
    });
    expect(run.next({ user: "a", policy: "abs-greedy", events: [{ type: "reject", items: ["4", "5"] }] }).action).toBe(
      "stop",
    );
    expect(run.next({ user: "stranger", policy: "abs-greedy", k: 1 })).toMatchObject({
      guest: true,
      items: [{ id: "1" }],
    });
  });

  test("measuring hides only training items, and ties count against the target", async () => {
    // a finds 3 behind the validation item 2. For b, 5 ties with 6, 7 and 8 behind 3 and 4, so it comes sixth.
    const report = await run.evaluate("test");
    expect(report).toMatchObject({ users: 2, sampled: false, "recall@10": 1 });
    expect(report["ndcg@10"]).toBeCloseTo((1 / Math.log2(3) + 1 / Math.log2(7)) / 2, 12);
  });

  test("a refit serves from all the data, and changes no measurement", async () => {
    const refitted = await train(dataset, { model: "popular", refit: true });
    const scoreOf = (one) => one.recommend({}, { allow: ["2"] })[0].score;
    expect(scoreOf(run)).toBeCloseTo(Math.log1p(3));
    expect(scoreOf(refitted)).toBeCloseTo(Math.log1p(4));
    expect(await refitted.evaluate("valid")).toEqual(await run.evaluate("valid"));
    expect(await refitted.simulate({ policy: "abs-greedy" })).toEqual(await run.simulate({ policy: "abs-greedy" }));
  });

  test.each([
    [() => run.recommend("nobody"), 'Unknown user "nobody"'],
    [() => run.recommend("a", { deny: ["9"], strict: true }), 'Unknown item "9"'],
    [() => run.recommend("a", { deny: "45" }), "Expected a list"],
    [() => run.recommend("a", { k: 0 }), "k must be"],
    [() => run.next({ policy: "max-entropy", events: [{ type: "shrug" }] }), "The type of an event"],
    [() => run.similarItems("1"), /These models can: .*bpr/],
    [() => run.explain("a", "4"), /These models can: .*samn/],
    [() => run.trainPolicy("reinforce"), /popular cannot carry the policy reinforce. These models can: .*socialcrs/],
    [() => train(dataset, { model: "popular", options: { width: 3 } }), 'popular has no option "width"'],
    [() => train(dataset, { model: "bpr", options: { epochs: 0 } }), "epochs cannot be 0"],
    [() => run.recommend("a", { exclude: ["4"] }), 'recommend has no option "exclude"'],
    [() => run.recommend("a", 5), "recommend takes an object, not 5"],
    [() => run.recommend("a", { repeat: "false" }), 'repeat cannot be "false"'],
    [() => run.recommend({ userId: "a" }), 'A person has no option "userId"'],
    [() => run.recommend({ user: "a", deny: ["4"] }), 'A person has no option "deny"'],
    [() => run.recommend({ user: { id: "a" } }), "user cannot be an object"],
    [() => run.recommend(["a", "b"]), "not a list"],
    [() => run.recommendMany("a"), "a list of people"],
    [() => run.next("a"), "A conversation takes an object"],
    [() => run.next({ attributes: ["x"] }), 'no option "attributes"'],
    [() => run.next({ events: {} }), "events cannot be an object"],
    [() => run.evaluate("train"), '"valid" or "test"'],
    [() => run.simulate({ noise: 0.1 }), 'simulate has no option "noise"'],
    [() => train(dataset, { model: "bpr", epochs: 1 }), 'train has no option "epochs"'],
    [() => train(dataset, { refit: "no" }), 'refit cannot be "no"'],
    [() => train({ interactions: [] }), "datasetFromRows"],
    [() => train(dataset, { model: "toString" }), "Unknown model"],
  ])("bad input %# is refused", async (call, message) => {
    const attempt = (async () => call())();
    await expect(attempt).rejects.toThrow(InputError);
    await expect(attempt).rejects.toThrow(message);
  });
});

describe("on generated data", () => {
  const dataset = generateDataset({ users: 150, items: 120, attributes: 8, interactions: 3000, tastes: 4, seed: 3 });
  const all = mergeSplits(dataset);
  const { users, items, attributes } = all;
  const settings = { model: "bpr", options: { epochs: 20 } };
  let run: Run;
  beforeAll(async () => {
    run = await train(dataset, settings);
  });

  test("a filtered list is the unfiltered one less what the filter rules out", () => {
    const some = fc.subarray([...items.ids]);
    const filter = fc.record(
      { allow: some, deny: some, attributes: fc.subarray([...attributes.ids], { maxLength: 2 }) },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(fc.constantFrom(...users.ids), filter, fc.integer({ min: 1, max: 200 }), (user, options, k) => {
        const expected = ids(run.recommend(user, { k: items.size, repeat: true })).filter(
          (id) =>
            !hasPair(all.train, users.indexOf(user), items.indexOf(id)) &&
            (options.allow?.includes(id) ?? true) &&
            !options.deny?.includes(id) &&
            (options.attributes ?? []).every((one) =>
              hasPair(all.itemAttributes, items.indexOf(id), attributes.indexOf(one)),
            ),
        );
        expect(ids(run.recommend(user, { ...options, k }))).toEqual(expected.slice(0, k));
      }),
      { seed: 1 },
    );
  });

  test("known users, newcomers and guests get the same lists together as alone", () => {
    const people = [users.ids[0], { history: items.ids.slice(0, 3) }, {}, users.ids[1], { friends: [users.ids[2]] }];
    expect(run.recommendMany(people).map(ids)).toEqual(people.map((who) => ids(run.recommend(who))));
    expect([...run.recommendAll()].map(([user, list]) => [user, ids(list)])).toEqual(
      users.ids.map((user) => [user, ids(run.recommend(user))]),
    );
  });

  test("a model that cannot place newcomers still serves them better than it does a guest", async () => {
    const fresh = await train(dataset, { model: "bpr", options: { epochs: 1 }, refit: false });
    const hits = (describePerson) =>
      users.ids.reduce((sum, _, user) => {
        const history = Array.from(rowOf(dataset.training.train, user), (item) => items.ids[item]);
        const list = fresh.recommend(describePerson(history, user), { deny: history });
        return sum + list.filter(({ id }) => hasPair(dataset.valid.pairs, user, items.indexOf(id))).length;
      }, 0);
    const asGuest = hits(() => ({}));
    expect(hits((history) => ({ history: history.slice(0, 8) }))).toBeGreaterThan(1.2 * asGuest);
    const friendsOf = (user) => Array.from(rowOf(all.friends, user), (friend) => users.ids[friend]);
    expect(hits((_, user) => ({ friends: friendsOf(user) }))).toBeGreaterThan(asGuest);
  });

  test("a similar item scores from a third of its cosine to all of it, and is not the item itself", async () => {
    const held = await train(dataset, { ...settings, refit: false });
    const { width, values } = held.heldOutScorer.itemVectors();
    const vector = (item) => Array.from(values.subarray(item * width, (item + 1) * width));
    const cosine = (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0) / Math.hypot(...a) / Math.hypot(...b);
    const shares = held
      .similarItems(items.ids[0], { k: 20, diversity: 0 })
      .map(({ id, score }) => (id === items.ids[0] ? 0 : score / cosine(vector(0), vector(items.indexOf(id)))));
    expect(Math.min(...shares)).toBeGreaterThan(0.333);
    expect(Math.max(...shares)).toBeGreaterThan(0.5);
    expect(Math.max(...shares)).toBeLessThan(1.001);
    expect(ids(held.similarUsers(users.ids[0], { k: 1000 })).sort()).toEqual(users.ids.slice(1).sort());
  });

  test("the same seed gives the same files, which load from a plain map", async () => {
    expect((await train(dataset, settings)).fingerprint).toBe(run.fingerprint);
    const loaded = await loadRun(structuredClone(run.toFiles()));
    expect(loaded.dataset.training).toEqual(dataset.training);
    expect(loaded.recommend(users.ids[5])).toEqual(run.recommend(users.ids[5]));
  });

  test("training lets timers run, stops when aborted, and leaks no tensor", async () => {
    const before = tf.memory().numTensors;
    const options = { epochs: 100_000, patience: 100_000 };
    await expect(train(dataset, { model: "bpr", options, signal: AbortSignal.timeout(100) })).rejects.toThrow(
      /timeout/,
    );
    expect(tf.memory().numTensors).toBe(before);
  });
});
