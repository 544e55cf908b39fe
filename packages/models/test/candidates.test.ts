import { datasetFromRows, generateDataset, queryOf, Random } from "@socialrec/graph-data";
import { loadRun, train } from "@socialrec/models";
import { topK } from "@socialrec/tensor";
import { describe, expect, it } from "vitest";

const ids = (list) => list.map(({ id }) => id);
const dataset = generateDataset({ users: 300, items: 3000, attributes: 40, interactions: 9000, seed: 4 });
const options = { candidates: true, width: 16, regularization: 10, confidence: 10, epochs: 3 };
const run = await train(dataset, { options, calibrate: false });
const [users, items] = [dataset.training.users.ids.slice(0, 40), dataset.training.items.ids];
const people = [...users, {}, { history: [items[5], { item: items[9], type: "dislike" }] }];
/** A boost makes the model score every item. */
const exact = (one, who, more) => one.recommend(who, { boost: [{ where: {}, factor: 1 }], ...more });

describe("blend with candidates", () => {
  it("finds nearly all of the best items, with the scores that they have among all", () => {
    let found = 0;
    for (const who of people) {
      const scores = new Map(exact(run, who, { k: 3000 }).map(({ id, score }) => [id, score]));
      const list = run.recommend(who);
      for (const { id, score } of list) expect(score).toBeCloseTo(scores.get(id), 3);
      found += [...scores.keys()].slice(0, 10).filter((id) => ids(list).includes(id)).length;
    }
    expect(found / people.length).toBeGreaterThan(9.7);
  });

  it("gives a person the same list alone as among many, and pages that agree", () => {
    expect(run.recommendMany(people).map(ids)).toEqual(people.map((who) => ids(run.recommend(who))));
    const whole = ids(run.recommend(users[0], { k: 140 }));
    expect(new Set(whole).size).toBe(140);
    expect([0, 35, 70, 105].flatMap((offset) => ids(run.recommend(users[0], { k: 35, offset })))).toEqual(whole);
  });

  it("applies filters before the cut", () => {
    const worst = ids(exact(run, users[0], { k: 3000 })).slice(-1500);
    expect(ids(run.recommend(users[0], { allow: worst.slice(-200) }))).toEqual(worst.slice(-200, -190));
    const list = ids(run.recommend(users[0], { allow: worst, k: 50 }));
    expect(list.filter((id) => worst.includes(id))).toHaveLength(50);
  });

  it("offers a new item where it belongs, unless a rule forbids it", async () => {
    const live = await loadRun(run.toFiles());
    const fields = live.snapshot.catalogue.fieldsOf(5);
    live.update({ items: [{ item: "novel", fields }], interactions: users.map((user) => ({ user, item: "novel" })) });
    for (const who of [{}, people.at(-1)]) {
      const { score } = exact(live, who, { allow: ["novel"] })[0];
      expect(live.recommend(who, { k: 100 }).find(({ id }) => id === "novel").score).toBeCloseTo(score, 3);
    }
    expect(ids(live.recommend({}, { k: 100, deny: ["novel"] }))).not.toContain("novel");
    expect(ids(live.recommend(users[0], { k: 100 }))).not.toContain("novel");
  });
});

describe("blend on a catalogue too large to score for a turn", async () => {
  const [groups, each] = [8, 25_000];
  const range = (length) => Array.from({ length }, (_, i) => i);
  // Users keep to their group, in which a few items are hits, some thousands are rare, and the rest are untouched.
  const random = new Random(1);
  const interactions = range(1200).flatMap((user) =>
    range(40).map(() => ({ user: `u${user}`, item: `${user % groups}-${Math.floor(3000 * random.float() ** 4)}` })),
  );
  const catalogue = range(groups * each).map((at) => ({ item: `${at % groups}-${Math.floor(at / groups)}` }));
  const large = await train(datasetFromRows({ interactions, items: catalogue }), {
    options: { ...options, width: 16 },
    refit: false,
    calibrate: false,
  });
  const { training } = large.dataset;
  const query = queryOf(training, training.users.indexOf("u3"));
  const [prior, whole] = [undefined, { k: 1, hide() {} }].map((list) => large.heldOutModel.scoreItems([query], list));

  it("gives every item a logit, and the best their exact one", () => {
    expect(prior.every(Number.isFinite)).toBe(true);
    expect(prior.filter((logit, item) => Math.abs(logit - whole[item]) > 1e-3).length).toBeGreaterThan(100_000);
    const best = [...topK(whole, 30)].filter((item) => !query.history.items.includes(item));
    for (const item of best) expect(prior[item]).toBeCloseTo(whole[item], 3);
  });

  it("still prefers the person's kind of item in the tail", () => {
    const mean = (group) =>
      range(2000).reduce((sum, i) => sum + prior[training.items.indexOf(`${group}-${20 + i}`)], 0);
    for (const other of [0, 1, 2, 4, 5, 6, 7]) expect(mean(3)).toBeGreaterThan(mean(other));
  });
});
