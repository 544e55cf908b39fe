// Measuring a split that follows time as the model will be used: each held-out choice from all that came before it.
import { estimateOverUsers, ndcgAt, type Ranks, ranksInScores, recallAt } from "@socialrec/eval";
import type { HeldOut, Period } from "@socialrec/graph-data";
import { exclude } from "@socialrec/tensor";
import type { Model, Observer } from "../model";
import { type Occasion, occasionsOf } from "../time/occasions";
import { Sales } from "../time/sales";
import { CUTOFFS, type RankingContext, type TopKReport } from "./evaluate";

type Scoring = Pick<Model, "scoreItems" | "topItems" | "approximate" | "observe">;

/** Under one cut for everyone there may be as many occasions as rows, and they cannot be shared among threads. */
const MOST = { time: 2000, user: 50_000 };
const DEPTH = Math.max(...CUTOFFS);

function rank(model: Scoring, batch: readonly Occasion[]): Ranks[] {
  const forRow = (row: number): Int32Array[] => [batch[row].query.history.owned, batch[row].query.history.disliked];
  if (model.approximate && model.topItems) {
    const { k, indices, scores } = model.topItems(
      batch.map(({ query }) => query),
      { k: DEPTH + 1, forRow },
    );
    return batch.map(({ chosen }, row) => {
      const places = Array.from(chosen, (item) => indices.subarray(row * k, (row + 1) * k).indexOf(item));
      const found = ranksInScores(
        scores.subarray(row * k, (row + 1) * k),
        places.filter((place) => place >= 0),
        DEPTH,
      );
      return places.map((_, at) => found[at] ?? Number.POSITIVE_INFINITY);
    });
  }
  const hide = (row: number, scores: Float32Array): void => exclude(scores, { forRow }, row);
  const scores = model.scoreItems(
    batch.map(({ query }) => query),
    { k: DEPTH, hide },
  );
  const width = scores.length / batch.length;
  return batch.map(({ chosen }, row) => {
    const own = scores.subarray(row * width, (row + 1) * width);
    hide(row, own);
    return ranksInScores(own, chosen, DEPTH);
  });
}

function reportOf(ranks: readonly Ranks[], users: readonly number[], sampled: boolean): TopKReport {
  const estimates = CUTOFFS.flatMap((k) =>
    Object.entries({ recall: recallAt, ndcg: ndcgAt }).map(
      ([name, metric]) =>
        [`${name}@${k}`, estimateOverUsers({ values: ranks.map((one) => metric(one, k)), users }, [0, 1])] as const,
    ),
  );
  return {
    ...Object.fromEntries(estimates.map(([name, { mean }]) => [name, mean])),
    users: new Set(users).size,
    sampled,
    intervals: Object.fromEntries(estimates.map(([name, { low, high }]) => [name, [low, high] as const])),
  };
}

/**
 * Recall and NDCG at 10, 20 and 50 over a split's occasions, beside those of best sellers.
 * @param model it must answer any query, and is left knowing the split's interactions
 * @param period the split's
 * @param most above this many occasions, a seeded sample is measured
 */
export async function evaluateInOrder(
  model: Scoring,
  heldOut: HeldOut,
  period: Period,
  { data, random, progress }: RankingContext,
  most: number = MOST[period.by],
): Promise<TopKReport> {
  const sales = new Sales(data.interactions);
  const bestSellers = sales.bestSellers(data.items.size, period.by === "time" ? 10 : undefined);
  const observe: Observer = (changed, historyOf) => {
    const users = [...changed];
    for (const follower of [model, sales]) follower.observe?.(users, historyOf);
  };
  const { count, sampled, batches } = occasionsOf(heldOut, period, {
    data,
    random: random.derive("occasions", heldOut.split),
    most,
    observe,
  });
  const [ours, theirs, users] = [[] as Ranks[], [] as Ranks[], [] as number[]];
  let [done, guests] = [0, 0];
  for (const all of batches) {
    await progress?.(`evaluating on ${heldOut.split}`, done, count);
    done += all.length;
    const batch = all.filter(({ chosen }) => chosen.length > 0);
    if (batch.length === 0) continue;
    ours.push(...rank(model, batch));
    theirs.push(...rank(bestSellers, batch));
    users.push(...batch.map(({ user }) => user));
    guests += batch.filter(({ query }) => query.history.items.length === 0).length;
  }
  const inOrder = { by: period.by, occasions: ours.length, guests, bestSellers: reportOf(theirs, users, sampled) };
  return { ...reportOf(ours, users, sampled), inOrder };
}
