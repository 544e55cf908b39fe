// The top-K protocol (SAMN Eq. 11): every user with a held-out item ranks the whole catalogue less their training items.
import { ndcgAt, type Ranks, ranksInScores, summarizeTopK, type TopKMetric } from "@socialrec/eval";
import { degreeOf, type HeldOut, rowOf, type TrainingData } from "@socialrec/graph-data";
import type { Model, TuningContext } from "../model";
import { hideItems, scoreRows } from "./batches";

const CUTOFFS = [10, 20, 50];
const MAX_USERS = 50_000;
const MAX_USERS_WHILE_TRAINING = 2000;

export interface RankingContext extends Pick<TuningContext, "random"> {
  readonly data: TrainingData;
  readonly progress?: TuningContext["progress"];
  /** Users scored at once. It changes no result. */
  readonly batchSize?: number;
}

export interface HeldOutRanks {
  /** The users that were measured, ascending. */
  readonly users: readonly number[];
  /** One per user. */
  readonly ranks: readonly Ranks[];
  /** Whether they are a seeded sample of the users with a held-out item. */
  readonly sampled: boolean;
}

/** Where each user's held-out items stand, down to `depth`. Paired tests start from this. */
export async function rankHeldOut(
  model: Pick<Model, "scoreItems">,
  { split, pairs }: HeldOut,
  { data, random, progress, batchSize }: RankingContext,
  depth: number = Math.max(...CUTOFFS),
  maxUsers: number = MAX_USERS,
): Promise<HeldOutRanks> {
  const eligible = Array.from({ length: pairs.rows }, (_, user) => user).filter((user) => degreeOf(pairs, user) > 0);
  const sampled = eligible.length > maxUsers;
  if (sampled) random.derive("users", split).shuffle(eligible);
  const users = eligible.slice(0, maxUsers).sort((a, b) => a - b);
  const hide = (position: number, scores: Float32Array): void => hideItems(scores, rowOf(data.train, users[position]));
  const ranks: Ranks[] = [];
  for (const [position, scores] of scoreRows(model, users, { items: data.items.size, k: depth, hide, batchSize })) {
    ranks.push(ranksInScores(scores, rowOf(pairs, users[position]), depth));
    if (position % 16 === 0) await progress?.(`evaluating on ${split}`, position, users.length);
  }
  return { users, ranks, sampled };
}

/** NDCG@10 on a seeded sample of the validation users: the figure that training stops on and settings are chosen by. */
export async function validationNdcg(
  model: Pick<Model, "scoreItems">,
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
};

export async function evaluateTopK(
  model: Pick<Model, "scoreItems">,
  heldOut: HeldOut,
  context: RankingContext,
): Promise<TopKReport> {
  const { ranks, sampled } = await rankHeldOut(model, heldOut, context);
  const estimates = Object.entries(summarizeTopK(ranks, CUTOFFS));
  return {
    ...(Object.fromEntries(estimates.map(([name, { mean }]) => [name, mean])) as Record<TopKMetric, number>),
    users: ranks.length,
    sampled,
    intervals: Object.fromEntries(estimates.map(([name, { low, high }]) => [name, [low, high] as const])),
  };
}
