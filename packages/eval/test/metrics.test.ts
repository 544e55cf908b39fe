import {
  auc,
  hdcg,
  ndcgAt,
  ranksInList,
  ranksInScores,
  recallAt,
  summarizeConversations,
  summarizeTopK,
} from "@socialrec/eval";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const score = fc.constantFrom(-Infinity, -1, 0, 0.5, 1, 2, 3, Infinity);

describe("ranks", () => {
  it("counts an item that a list repeats once, and leaves a missing one unranked", () => {
    expect(ranksInList(["a", "b", "b", "c"], ["b", "c", "z"])).toEqual([2, 4, Infinity]);
  });

  it("puts a relevant item after its equals", () => {
    expect(ranksInScores([1, 1, 1, 1], [0])).toEqual([4]);
    expect(ranksInScores([1, 1, 1, 1], [0, 2])).toEqual([3, 4]);
  });

  it("gives a model nothing for NaN", () => {
    expect(ranksInScores([NaN, 1, 0], [0])).toEqual([Infinity]);
    expect(ranksInScores([NaN, 1, 0], [1])).toEqual([2]);
  });

  it("agrees with a full sort at any depth", () => {
    const row = fc.array(fc.tuple(score, fc.boolean()), { maxLength: 40, size: "max" });
    fc.assert(
      fc.property(row, fc.integer({ min: 1, max: 45 }), (cells, depth) => {
        const relevant = cells.flatMap(([, isRelevant], item) => (isRelevant ? [item] : [])).reverse();
        const list = [...cells.keys()]
          .filter((item) => cells[item][0] > -Infinity)
          .sort((a, b) => cells[b][0] - cells[a][0] || Number(cells[a][1]) - Number(cells[b][1]));
        const scores = cells.map(([value]) => value);
        expect(ranksInScores(scores, relevant, depth)).toEqual(ranksInList(list.slice(0, depth), relevant));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe("top-k metrics", () => {
  it("divides recall by the lesser of k and the held-out items", () => {
    expect(recallAt([1, 2, 9, Infinity], 2)).toBe(1);
    expect(recallAt([1, 2, 9, Infinity], 10)).toBe(0.75);
  });

  it("matches NDCG worked out on paper", () => {
    expect(ndcgAt([3], 10)).toBe(0.5);
    expect(ndcgAt([1, 3, 20], 10)).toBeCloseTo(1.5 / (1 + 0.63093 + 0.5), 5);
    expect(ndcgAt([1, 2, 3], 2)).toBe(1);
  });

  it("averages over users who have a held-out item", () => {
    expect(summarizeTopK([[1], [], [11]], [10])["recall@10"]).toMatchObject({ mean: 0.5, count: 2 });
  });
});

describe("auc", () => {
  it("agrees with counting every pair", () => {
    const side = fc.array(fc.oneof(score, fc.constant(NaN)), { minLength: 1 });
    fc.assert(
      fc.property(side, side, (positives, negatives) => {
        const pairs = positives.flatMap((p) => negatives.map((n) => Number(p > n) + Number(p === n) / 2));
        expect(auc(positives, negatives)).toBeCloseTo(pairs.reduce((a, b) => a + b) / pairs.length, 12);
      }),
      { seed: 1 },
    );
  });
});

describe("conversation metrics", () => {
  it("ranks the last place of a turn above the first place of the next", () => {
    expect(hdcg({ success: true, turn: 1, position: 1 })).toBe(1);
    expect(hdcg({ success: true, turn: 2, position: 3 })).toBeCloseTo(0.5 + 0.13093 / 2, 5);
    expect(hdcg({ success: true, turn: 2, position: 10 })).toBeGreaterThan(
      hdcg({ success: true, turn: 3, position: 1 }),
    );
  });

  it("learns nothing from a user's repeated conversations", () => {
    const once = [1, 2, 4, 9, 20, 20, 3, 20].map((turn, user) => ({ success: true, turn, position: 1, user }));
    const [few, many] = [once, Array(50).fill(once).flat()].map((outcomes) => {
      const { successByTurn, averageTurns, hdcg } = summarizeConversations(outcomes);
      return [successByTurn[14], averageTurns, hdcg].flatMap(({ low, high }) => [low, high]);
    });
    expect(many).toEqual(few.map((end) => expect.closeTo(end, 9)));
  });

  it("counts a failure, or a late success, as the whole limit", () => {
    const summary = summarizeConversations(
      [
        { success: true, turn: 1, position: 1 },
        { success: true, turn: 3, position: 1 },
        { success: true, turn: 4, position: 1 },
        { success: false },
      ],
      3,
    );
    expect(summary.successByTurn.map(({ mean }) => mean)).toEqual([0.25, 0.25, 0.5]);
    expect(summary.averageTurns.mean).toBe(2.5);
    expect(summary.hdcg.mean).toBe(0.375);
  });
});
