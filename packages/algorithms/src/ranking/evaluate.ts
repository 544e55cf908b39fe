// The top-K protocol (SAMN Eq. 11): every user with a held-out item ranks the whole catalogue less their training items.
import { ndcgAt, type Ranks, summarizeTopK, type TopKMetric } from "@socialrec/eval";
import { degreeOf, type HeldOut, type Period, type Random, type TrainingData } from "@socialrec/graph-data";
import type { TuningContext } from "../model";
import { inPieces } from "../threads/pieces";
import type { Ranker } from "./lists";
import { rankingTask } from "./ranks";

export const CUTOFFS = [10, 20, 50];
const MAX_USERS = 50_000;
const MAX_USERS_WHILE_TRAINING = 2000;

export interface RankingContext extends Pick<TuningContext, "random"> {
  /** What the model was trained on. */
  readonly data: TrainingData;
  readonly progress?: TuningContext["progress"];
  /** Users scored at once. It changes no result. */
  readonly batchSize?: number;
  /** Also hands back this many of each user's best items, for measures such as coverage. */
  readonly leaders?: number;
}

export interface HeldOutRanks {
  /** The users that were measured, ascending. */
  readonly users: readonly number[];
  /** One per user. */
  readonly ranks: readonly Ranks[];
  /** Each user's best items, best first, if the context asked for any. */
  readonly leaders: readonly (readonly number[])[];
  /** Whether they are a seeded sample of the users with a held-out item. */
  readonly sampled: boolean;
}

function usersToMeasure(
  { split, pairs }: HeldOut,
  random: Random,
  most: number,
): Pick<HeldOutRanks, "users" | "sampled"> {
  const eligible: number[] = [];
  for (let user = 0; user < pairs.rows; user++) if (degreeOf(pairs, user) > 0) eligible.push(user);
  const sampled = eligible.length > most;
  if (sampled) random.derive("users", split).shuffle(eligible);
  return { users: Array.from(new Int32Array(eligible.slice(0, most)).sort()), sampled };
}

/** Like `rankHeldOut` on each of several splits. A user who is in more than one is scored once. */
async function rankEach(
  model: Ranker,
  splits: readonly HeldOut[],
  { data, random, progress, batchSize, leaders = 0 }: RankingContext,
  depth: number = Math.max(...CUTOFFS),
  maxUsers: number = MAX_USERS,
): Promise<HeldOutRanks[]> {
  const results = splits.map((heldOut) => ({
    ...usersToMeasure(heldOut, random, maxUsers),
    ranks: [] as Ranks[],
    leaders: [] as number[][],
  }));
  const users = new Int32Array([...new Set(results.flatMap((result) => result.users))]).sort();
  const job = { model, data, users, heldOut: splits.map(({ pairs }) => pairs), depth, leaders, batchSize };
  const stage = `evaluating on ${splits.map(({ split }) => split).join(" and ")}`;
  let done = 0;
  await progress?.(stage, done, users.length);
  for (const piece of inPieces(rankingTask, job)) {
    for (const [split, result] of results.entries()) {
      for (const [row, ranks] of piece.ranks[split].entries()) {
        if (result.users[result.ranks.length] !== users[done + row]) continue;
        result.ranks.push(ranks);
        if (leaders > 0) result.leaders.push(piece.leaders[row]);
      }
    }
    done += piece.ranks[0].length;
    await progress?.(stage, done, users.length);
  }
  return results;
}

/**
 * The rank of each user's held-out items. Paired tests start from this.
 * @param depth ranks past this are reported as Infinity; 50 by default
 * @param maxUsers above this many users, a seeded sample is measured; 50,000 by default
 */
export async function rankHeldOut(
  model: Ranker,
  heldOut: HeldOut,
  context: RankingContext,
  depth?: number,
  maxUsers?: number,
): Promise<HeldOutRanks> {
  return (await rankEach(model, [heldOut], context, depth, maxUsers))[0];
}

/** NDCG@10 on a seeded sample of the validation users: the figure that training stops on and settings are chosen by. */
export async function validationNdcg(
  model: Ranker,
  context: RankingContext & { readonly valid: HeldOut<"valid"> },
  maxUsers: number = MAX_USERS_WHILE_TRAINING,
): Promise<number> {
  const { ranks } = await rankHeldOut(model, context.valid, context, 10, maxUsers);
  return ranks.reduce((sum, one) => sum + ndcgAt(one, 10), 0) / ranks.length;
}

/** Recall and NDCG at 10, 20 and 50. With no user to measure they are NaN. */
export type TopKReport = Readonly<Record<TopKMetric, number>> & {
  readonly users: number;
  /** Whether the users are a seeded sample. */
  readonly sampled: boolean;
  /** 95% intervals over users. */
  readonly intervals: Readonly<Record<TopKMetric, readonly [low: number, high: number]>>;
  /** Only for a split that follows time, in which each choice is found from all that came before it. */
  readonly inOrder?: {
    /** Whether everyone's time was cut at one moment, or each user's on its own. */
    readonly by: Period["by"];
    /** The orders, or the users' next items, that the figures are means over. */
    readonly occasions: number;
    /** Those of them at which the person had no history. */
    readonly guests: number;
    /** The same figures for one list of the most popular items: with dates, kept up to date at a half-life of 10 days. */
    readonly bestSellers: TopKReport;
  };
};

function reportOf({ ranks, sampled }: HeldOutRanks): TopKReport {
  const estimates = Object.entries(summarizeTopK(ranks, CUTOFFS));
  return {
    ...(Object.fromEntries(estimates.map(([name, { mean }]) => [name, mean])) as Record<TopKMetric, number>),
    users: ranks.length,
    sampled,
    intervals: Object.fromEntries(estimates.map(([name, { low, high }]) => [name, [low, high] as const])),
  };
}

/**
 * Recall and NDCG at 10, 20 and 50, with their intervals.
 * @param heldOut the pairs to find, ranked among all items but the user's training items
 */
export async function evaluateTopK(model: Ranker, heldOut: HeldOut, context: RankingContext): Promise<TopKReport> {
  return reportOf(await rankHeldOut(model, heldOut, context));
}

/** One report for each split, in little more than the time of one. */
export async function evaluateEach(
  model: Ranker,
  splits: readonly HeldOut[],
  context: RankingContext,
  maxUsers?: number,
): Promise<TopKReport[]> {
  return (await rankEach(model, splits, context, undefined, maxUsers)).map(reportOf);
}
