import { datasetFromRows, generateDataset, Random } from "@socialrec/graph-data";
import { friendsWorth } from "@socialrec/models";
import { expect, it } from "vitest";
import { planted } from "./contract/planted";

const range = (length) => Array.from({ length }, (_, i) => i);

/** Ten circles of friends, each with ten items of its own. Everyone has eight of them, which tell their circle. */
function circles() {
  const random = new Random(1);
  const rows = { train: [], valid: [], test: [], friends: [], itemAttributes: [] };
  for (const n of range(120)) {
    const user = `user${n}`;
    const [valid, test, ...train] = Array.from(random.permutation(10), (i) => ({ user, item: `item${n % 10}-${i}` }));
    rows.train.push(...train);
    rows.valid.push(valid);
    rows.test.push(test);
    rows.friends.push(...[10, 20].map((step) => ({ user, friend: `user${(n + step) % 120}` })));
    rows.itemAttributes.push({ item: `item${n % 10}-${Math.floor(n / 10) % 10}`, attribute: "any" });
  }
  return datasetFromRows(rows);
}

it("finds a gain where only friends reveal a taste", async () => {
  const { variants, differences, users } = await friendsWorth(planted, { conversations: 0, byHistory: false });
  expect(users).toBe(72);
  const gain = differences["real - shuffled"]["ndcg@10"];
  expect(gain.low).toBeGreaterThan(0);
  expect(gain.mean).toBeCloseTo(variants.real["ndcg@10"].mean - variants.shuffled["ndcg@10"].mean);
});

it("finds that friends help, in lists and in turns, only those whose own items were taken away", async () => {
  const options = { width: 16, epochs: 40 };
  const { byHistory, turns } = await friendsWorth(circles(), { model: "se", options, policy: "abs-greedy" });
  expect(turns.users).toBe(120);
  expect(byHistory.map(({ items, users, turns }) => [items, users, turns.users])).toEqual([
    ["0", 18, 18],
    ["1-3", 18, 18],
    ["4+", 84, 84],
  ]);
  const gains = ({ differences, turns }) => [
    differences["real - shuffled"]["ndcg@10"],
    turns.differences["real - shuffled"].averageTurns,
  ];
  const [[lists, length], , [listsOfOthers, lengthOfOthers]] = byHistory.map(gains);
  expect(lists.low).toBeGreaterThan(0.2);
  expect(length.high).toBeLessThan(-1);
  expect(Math.abs(listsOfOthers.mean)).toBeLessThan(0.1);
  expect(Math.abs(lengthOfOthers.mean)).toBeLessThan(0.2);
});

it("finds exactly nothing for a model that ignores friends, and cuts other people in each repeat", async () => {
  const worth = await friendsWorth(circles(), { model: "popular", policy: "abs-greedy", repeats: 2 });
  const nothing = { mean: 0, low: 0, high: 0, pValue: 1 };
  for (const { differences, turns } of [worth, ...worth.byHistory]) {
    expect(differences["real - none"]["recall@10"]).toMatchObject(nothing);
    expect(turns.differences["real - shuffled"].averageTurns).toMatchObject(nothing);
  }
  expect(worth.byHistory[0].users).toBeGreaterThan(18);
});

it("measures lists alone without attributes, and has no groups without a history to cut", async () => {
  const pairs = (shift) => range(9).map((n) => ({ user: `user${n}`, item: `item${(n + shift) % 9}` }));
  const friends = [{ user: "user0", friend: "user1" }];
  const sparse = datasetFromRows({ train: pairs(0), valid: pairs(1), test: pairs(2), friends });
  const worth = await friendsWorth(sparse, { model: "popular" });
  expect([worth.users, worth.policy, worth.turns, worth.byHistory]).toEqual([9, undefined, undefined, []]);
  await expect(friendsWorth(sparse, { policy: "planner" })).rejects.toThrow(/no item has one/);
});

it("refuses data without friends", async () => {
  await expect(friendsWorth(generateDataset({ friends: 0 }))).rejects.toThrow(/no friends/);
});
