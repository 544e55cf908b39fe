import { datasetFromRows, loadRun, train } from "@socialrec/models";
import { expect, test } from "vitest";

const pairs = (left, right, lists) =>
  Object.entries(lists).flatMap(([one, others]) => others.split(" ").map((other) => ({ [left]: one, [right]: other })));

const names = { a: "Björk", b: "Post Rock", c: "Rockers", d: "Brock", e: "ROCK", f: "Else" };
const dataset = datasetFromRows({
  train: pairs("user", "item", { ann: "a b", bob: "a b c d", cy: "a", di: "d" }),
  valid: pairs("user", "item", { cy: "b", di: "e" }),
  items: Object.entries(names).map(([item, name]) => ({ item, name })),
  itemAttributes: pairs("item", "attribute", { a: "calm", b: "loud", c: "loud old", d: "loud", e: "old", f: "calm" }),
  friends: pairs("user", "friend", { ann: "bob cy di", bob: "di" }),
});
const run = await train(dataset, { model: "popular" });

test("search ignores case and accents, and puts whole names and beginnings first", () => {
  expect(run.search("items", " rock ").map(({ name }) => name)).toEqual(["ROCK", "Rockers", "Post Rock", "Brock"]);
  expect(run.search("items", "bjork")).toEqual([{ id: "a", name: "Björk", count: 3, exact: true }]);
  expect(run.search("items", "e", { k: 1 })).toMatchObject([{ id: "e" }]);
  expect(run.search("attributes", "", { k: 1 })).toEqual([{ id: "loud", name: "loud", count: 3, exact: false }]);
  expect(run.search("users", ".*")).toEqual([]);
});

test("the likeliest items are a distribution over what may be offered, and answers move it", () => {
  const events = [{ type: "want", attribute: "loud" }];
  const likeliest = run.likeliest({ user: "ann", events, policy: "abs-greedy" });
  expect(likeliest.map(({ id }) => id).sort()).toEqual(["c", "d", "e", "f"]);
  const chanceOf = (ids) => likeliest.reduce((sum, { id, probability }) => sum + probability * ids.includes(id), 0);
  expect(chanceOf("cdef")).toBeCloseTo(1, 9);
  expect(chanceOf("cd")).toBeGreaterThan(0.9);
  const after = (answer) =>
    run.likeliest({ user: "ann", events: [...events, { type: "answer", attribute: "old", answer }] });
  expect([after("yes")[0].id, after("no")[0].id]).toEqual(["c", "d"]);
});

test("what a person is told does not depend on who was served before", async () => {
  const social = await train(dataset, { model: "socialcrs", options: { epochs: 1 } });
  const people = [{}, { user: "ann" }, { history: ["d"] }, { user: "di" }, { friends: ["cy"] }, { user: "ann" }, {}];
  people.push({ history: ["a"] }, { history: [{ item: "d", type: "dislike" }] }, { user: "ann", history: ["d"] });
  for (const person of people) {
    const fresh = await loadRun(social.toFiles());
    expect(social.likeliest(person)).toEqual(fresh.likeliest(person));
    fresh.dispose();
  }
  social.dispose();
});

test("why tells what fits the answers and what does not", () => {
  const answer = (attribute, said) => ({ type: "answer", attribute, answer: said });
  const events = [answer("loud", "no"), answer("loud", "yes"), answer("old", "no"), answer("calm", "unsure")];
  expect(run.why({ events }, "c").sentences).toEqual([
    "It has what you asked for: loud.",
    "One person has it.",
    "Against it: it has old, which you turned down.",
  ]);
});

test("without weights from the model, friends count by the cosine of their items", () => {
  expect(run.friends("ann", { item: "d" })).toEqual({
    basis: "shared-items",
    total: 3,
    friends: [
      { id: "bob", weight: 0.5, sharedItems: 2, hasItem: true },
      { id: "cy", weight: 0.5, sharedItems: 1, hasItem: false },
      { id: "di", weight: 0, sharedItems: 0, hasItem: true },
    ],
    links: [["bob", "di"]],
  });
  expect(run.friends({})).toMatchObject({ total: 0, friends: [] });
});

test("with attention over friends, the weights are the model's", async () => {
  const social = await train(dataset, { model: "socialcrs", options: { epochs: 1 } });
  const [strongest] = social.explain("ann", "c").friends;
  expect(social.friends("ann", { k: 1 })).toMatchObject({
    basis: "model",
    total: 3,
    friends: [{ id: strongest.id, weight: expect.closeTo(strongest.weight, 5) }],
  });
  social.dispose();
});
