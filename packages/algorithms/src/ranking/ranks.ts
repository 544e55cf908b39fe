// Where held-out items stand in their users' lists.
import { type Ranks, ranksInScores } from "@socialrec/eval";
import { hasPair, type Relation, rowOf, type TrainingData } from "@socialrec/graph-data";
import type { TopLists } from "@socialrec/tensor";
import { inRunsOf, type Task } from "../threads/pieces";
import { peopleAtOnce, type Ranker, topLists } from "./lists";

export interface RankingJob {
  readonly model: Ranker;
  readonly data: TrainingData;
  readonly users: Int32Array;
  /** Sets of held-out pairs. One list for each user serves them all. */
  readonly heldOut: readonly Relation[];
  readonly depth: number;
  /** How many of each user's best items to hand back. */
  readonly leaders: number;
  readonly batchSize?: number;
}

export interface RankedUsers {
  /** For each set of pairs, one for each user. */
  readonly ranks: Ranks[][];
  /** One for each user, if any were asked for. */
  readonly leaders: number[][];
}

function listsOf({ model, data }: RankingJob, users: readonly number[], length: number): TopLists {
  const k = Math.min(length, data.items.size);
  return topLists(model, data, users, { k, forRow: (row) => [rowOf(data.train, users[row])] });
}

/**
 * A held-out item comes after every other item of equal score, and a list may end in the middle of such a tie.
 * The ranks are sure once it shows `depth` items that are above the tie or are not held out: then no held-out item of
 * the tie is within reach. A list of `depth` + 1 is nearly always long enough, and `depth` + the held-out items always is.
 */
function ranksOf(job: RankingJob, pairs: Relation, user: number, lists: TopLists, row: number): Ranks {
  const { k, indices } = lists;
  const count = pairs.offsets[user + 1] - pairs.offsets[user];
  const hits: number[] = [];
  for (let place = 0; place < k && hits.length < count; place++) {
    if (hasPair(pairs, user, indices[row * k + place])) hits.push(place);
  }
  const ranks: number[] = [];
  if (hits.length > 0) {
    const scores = lists.scores.subarray(row * k, (row + 1) * k);
    const tied = hits.filter((place) => scores[place] === scores[k - 1]).length;
    const sure = k - tied >= job.depth || k === pairs.columns;
    if (!sure) return ranksOf(job, pairs, user, listsOf(job, [user], job.depth + count), 0);
    for (const rank of ranksInScores(scores, hits, job.depth)) ranks.push(rank);
  }
  while (ranks.length < count) ranks.push(Number.POSITIVE_INFINITY);
  return ranks;
}

function leadersOf({ k, indices }: TopLists, row: number, count: number): number[] {
  return Array.from(indices.subarray(row * k, row * k + Math.min(k, count))).filter((item) => item >= 0);
}

export const rankingTask: Task<RankingJob, RankedUsers> = {
  name: "ranking",
  open(job) {
    const length = Math.max(job.depth + 1, job.leaders);
    const size = job.batchSize ?? peopleAtOnce(job.model, job.data.items.size, Math.min(length, job.data.items.size));
    return inRunsOf(size, job.users.length, (start, end) => {
      const users = Array.from(job.users.subarray(start, end));
      const lists = listsOf(job, users, length);
      return {
        ranks: job.heldOut.map((pairs) => users.map((user, row) => ranksOf(job, pairs, user, lists, row))),
        leaders: job.leaders > 0 ? users.map((_, row) => leadersOf(lists, row, job.leaders)) : [],
      };
    });
  },
};
