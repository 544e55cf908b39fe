import { type Estimate, estimateMean } from "./intervals";
import type { Ranks } from "./ranks";

export type TopKMetric = `${"recall" | "ndcg"}@${number}`;

/**
 * SAMN Eq. 11: hits in the first k, divided by min(k, held-out items). NaN if nothing is held out.
 *
 * @param ranks where one user's held-out items stand, from `ranksInList` or `ranksInScores`
 * @param k the length of the list
 */
export function recallAt(ranks: Ranks, k: number): number {
  return ranks.filter((rank) => rank <= k).length / Math.min(k, ranks.length);
}

/**
 * SAMN Eq. 11: Σ 1 / log₂(rank + 1) over hits in the first k, divided by that sum for a perfect list.
 *
 * @param ranks where one user's held-out items stand, from `ranksInList` or `ranksInScores`
 * @param k the length of the list
 */
export function ndcgAt(ranks: Ranks, k: number): number {
  let gain = 0;
  let ideal = 0;
  for (let j = 0; j < Math.min(k, ranks.length); j++) {
    if (ranks[j] <= k) gain += 1 / Math.log2(ranks[j] + 1);
    ideal += 1 / Math.log2(j + 2);
  }
  return gain / ideal;
}

/**
 * Recall and NDCG at each cutoff, averaged over the users who have a held-out item.
 *
 * @param users each user's ranks
 * @param cutoffs the lengths of list to report
 */
export function summarizeTopK(
  users: readonly Ranks[],
  cutoffs: readonly number[] = [10, 20, 50],
): Record<TopKMetric, Estimate> {
  const measured = users.filter((ranks) => ranks.length > 0);
  const summary: Record<TopKMetric, Estimate> = {};
  for (const k of cutoffs) {
    summary[`recall@${k}`] = estimateMean(
      measured.map((ranks) => recallAt(ranks, k)),
      [0, 1],
    );
    summary[`ndcg@${k}`] = estimateMean(
      measured.map((ranks) => ndcgAt(ranks, k)),
      [0, 1],
    );
  }
  return summary;
}
