import { generateDataset } from "@socialrec/graph-data";
import { loadRun, train } from "@socialrec/models";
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
