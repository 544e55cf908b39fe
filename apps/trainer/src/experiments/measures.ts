// What a worker measures on a trained run.
import { catalogueCoverage, ndcgAt, recallAt, type TopKMetric } from "@socialrec/eval";
import { columnCounts, degreeOf, Random, type TrainingData } from "@socialrec/graph-data";
import { aucsByState, type Run, rankHeldOut, reporter } from "@socialrec/models";
import { type AucResult, type ConversationsResult, CUTOFFS, type ListsResult, type People } from "./results";
import type { Tasks } from "./tasks";

export type Untimed<Result> = Omit<Result, "seconds">;

function people({ train, friends }: TrainingData, users: readonly number[], sampled: boolean): People {
  return {
    users,
    activity: users.map((user) => degreeOf(train, user)),
    friends: users.map((user) => degreeOf(friends, user)),
    sampled,
  };
}

export async function measureLists(run: Run, { split, limit }: Tasks["lists"]): Promise<Untimed<ListsResult>> {
  const data = run.dataset.training;
  const context = { data, random: new Random(0), progress: reporter({}), leaders: CUTOFFS[0] };
  const { users, ranks, leaders, sampled } = await rankHeldOut(
    run.heldOutModel,
    run.dataset[split],
    context,
    undefined,
    limit,
  );
  const metrics: Record<TopKMetric, number[]> = {};
  for (const k of CUTOFFS) metrics[`recall@${k}`] = ranks.map((one) => recallAt(one, k));
  for (const k of CUTOFFS) metrics[`ndcg@${k}`] = ranks.map((one) => ndcgAt(one, k));
  return { ...people(data, users, sampled), metrics, coverage: catalogueCoverage(leaders, data.items.size) };
}

export async function measureConversations(
  run: Run,
  { policy, options, rules, split, limit, seed }: Tasks["conversations"],
): Promise<Untimed<ConversationsResult>> {
  const data = run.dataset.training;
  const played = await run.simulate({ ...rules, policy, options, split, limit, seed });
  const popularity = columnCounts(data.train);
  const lists = played.flatMap((one) => [
    ...one.events.flatMap((event) => (event.type === "reject" ? [event.items] : [])),
    one.success ? one.list : [],
  ]);
  const users = played.map(({ user }) => user);
  return {
    ...people(data, users, played.length < run.dataset[split].pairs.indices.length),
    turns: played.map((one) => (one.success ? one.turn : 0)),
    positions: played.map((one) => (one.success ? one.position : 0)),
    cold: played.map(({ target }) => popularity[target] === 0),
    coverage: catalogueCoverage(lists, data.items.size),
  };
}

export function measureAuc({ heldOutScorer, dataset }: Run, { split }: Tasks["auc"]): Promise<Untimed<AucResult>> {
  return aucsByState(heldOutScorer, dataset.training, dataset[split], reporter({}));
}
