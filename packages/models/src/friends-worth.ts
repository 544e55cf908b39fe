// What friends add to a model's lists and conversations. Shuffled friends keep everyone's number of links, so they
// separate who the friends are from merely having some.

import { DEFAULT_MODEL, type ModelName, type Progress, rankHeldOut, reporter } from "@socialrec/algorithms";
import { DEFAULT_POLICY } from "@socialrec/crs-policy";
import {
  type Bounds,
  type Difference,
  differenceOverSeeds,
  type Estimate,
  estimateOverSeeds,
  ndcgAt,
  partOf,
  recallAt,
  type Sample,
  succeedsWithin,
  turnsTaken,
} from "@socialrec/eval";
import {
  type Dataset,
  degreeOf,
  type FriendsVariant,
  InputError,
  parseOptions,
  Random,
  type SplitName,
  seedOption,
  withFriends,
  withShorterHistories,
} from "@socialrec/graph-data";
import { z } from "zod";
import { checkPolicy, hasAttributes } from "./run/policies";
import { type TrainOptions, train } from "./training/train";

const K = 10;
const MAX_TURNS = 15;
const LIST_METRICS = { "ndcg@10": [0, 1], "recall@10": [0, 1] } as const;
const TURN_METRICS = { "sr@15": [0, 1], averageTurns: [1, MAX_TURNS] } as const;

/** The most items of a short history. */
const FEW = 3;
const GROUPS = ["0", "1-3", "4+"] as const;
/** The share of longer histories that is cut for each short group. More would leave their friends too little to tell. */
const CUT_SHARE = 0.15;

type ListMetric = keyof typeof LIST_METRICS;
type TurnMetric = keyof typeof TURN_METRICS;
type Metric = ListMetric | TurnMetric;
type Group = (typeof GROUPS)[number];

export interface FriendsWorthOptions<Name extends ModelName> extends Omit<TrainOptions<Name>, "refit" | "calibrate"> {
  /** The pairs to measure on: "test" by default. */
  readonly split?: SplitName;
  /** Seeds to average each user's figures over, 1 by default. Each has its own shuffle, and cuts other histories. */
  readonly repeats?: number;
  /** Who leads the conversations: by default "planner", where items have attributes. */
  readonly policy?: string;
  /** The most conversations for each trained model, as a seeded sample. 5,000 by default; 0 measures lists alone. */
  readonly conversations?: number;
  /** Whether to train three more times, with some histories cut short. By default yes. */
  readonly byHistory?: boolean;
}

/** Some users' figures with each kind of friends. Intervals are over those users. */
export interface FriendsComparison<Name extends string = string> {
  readonly users: number;
  readonly variants: Readonly<Record<FriendsVariant, Readonly<Record<Name, Estimate>>>>;
  /** Paired by user. `relative` is the difference over the second variant's mean. */
  readonly differences: Readonly<
    Record<
      "real - none" | "real - shuffled" | "shuffled - none",
      Readonly<Record<Name, Difference & { relative: number }>>
    >
  >;
}

interface ListsAndTurns extends FriendsComparison<ListMetric> {
  /** Only if conversations were played. */
  readonly turns?: FriendsComparison<TurnMetric>;
}

export interface FriendsWorth extends ListsAndTurns {
  readonly model: ModelName;
  readonly policy?: string;
  readonly split: SplitName;
  readonly repeats: number;
  /** Whether the users of the lists are a seeded sample. */
  readonly sampled: boolean;
  /** By the training items that people were left with. A group with nobody to measure is left out. */
  readonly byHistory: readonly (ListsAndTurns & { readonly items: Group })[];
}

const schema = z.object({
  seed: seedOption,
  split: z.enum(["valid", "test"]).default("test"),
  repeats: z.int().min(1).default(1),
  policy: z.string().optional(),
  conversations: z.int().min(0).default(5000),
  byHistory: z.boolean().default(true),
});

type Job = z.output<typeof schema> & { readonly settings: FriendsWorthOptions<ModelName> };
/** One trained model's value for each user or conversation. */
type Measured = Readonly<Record<Metric, Required<Sample>>> & { readonly sampled: boolean };
/** The three trainings of one seed. */
type Repeat = Readonly<Record<FriendsVariant, Measured>>;

async function measure(dataset: Dataset, seed: number, stage: string, job: Job): Promise<Measured> {
  const { split, policy, conversations: limit, settings } = job;
  const { model, options, backend, threads, signal } = settings;
  const onProgress = (event: Progress): void => settings.onProgress?.({ ...event, stage: `${stage}: ${event.stage}` });
  const watched = { signal, onProgress };
  const run = await train(dataset, {
    model,
    options,
    backend,
    threads,
    seed,
    refit: false,
    calibrate: false,
    ...watched,
  });
  try {
    const context = { data: dataset.training, random: new Random(job.seed), progress: reporter(watched) };
    const { users, ranks, sampled } = await rankHeldOut(run.heldOutModel, dataset[split], context, K);
    if (policy) await run.trainPolicy(policy, watched);
    const played = policy ? await run.simulate({ policy, split, limit, seed, ...watched }) : [];
    const talkers = played.map(({ user }) => user);
    return {
      sampled,
      "ndcg@10": { users, values: ranks.map((one) => ndcgAt(one, K)) },
      "recall@10": { users, values: ranks.map((one) => recallAt(one, K)) },
      "sr@15": { users: talkers, values: played.map((one) => Number(succeedsWithin(one, MAX_TURNS))) },
      averageTurns: { users: talkers, values: played.map((one) => turnsTaken(one, MAX_TURNS)) },
    };
  } finally {
    run.dispose();
  }
}

async function measureVariants(dataset: Dataset, seed: number, stage: string, job: Job): Promise<Repeat> {
  const one = (variant: FriendsVariant): Promise<Measured> =>
    measure(withFriends(dataset, variant, new Random(seed, "friends")), seed, `${stage} ${variant}`, job);
  return { real: await one("real"), shuffled: await one("shuffled"), none: await one("none") };
}

/** Whether a user is among those compared, in the repeat of that number. */
type Among = (user: number, repeat: number) => boolean;

function compare<Name extends Metric>(
  metrics: Readonly<Record<Name, Bounds>>,
  repeats: readonly Repeat[],
  among: Among,
): FriendsComparison<Name> {
  const names = Object.keys(metrics) as Name[];
  const each = <Value>(of: (name: Name) => Value): Record<Name, Value> =>
    Object.fromEntries(names.map((name) => [name, of(name)])) as Record<Name, Value>;
  const samples = (variant: FriendsVariant, name: Metric): Sample[] =>
    repeats.map(({ [variant]: { [name]: all } }, repeat) => partOf(all, (at) => among(Number(all.users[at]), repeat)));
  const level = (variant: FriendsVariant): Record<Name, Estimate> =>
    each((name) => {
      const { mean, overUsers, users } = estimateOverSeeds(samples(variant, name), metrics[name]);
      return { mean, ...overUsers, count: users };
    });
  const variants = { real: level("real"), shuffled: level("shuffled"), none: level("none") };
  const change = (first: FriendsVariant, second: FriendsVariant): Record<Name, Difference & { relative: number }> =>
    each((name) => {
      const { mean, overUsers, users } = differenceOverSeeds(samples(first, name), samples(second, name));
      return { mean, ...overUsers, count: users, relative: mean / variants[second][name].mean };
    });
  return {
    users: variants.real[names[0]].count,
    variants,
    differences: {
      "real - none": change("real", "none"),
      "real - shuffled": change("real", "shuffled"),
      "shuffled - none": change("shuffled", "none"),
    },
  };
}

function listsAndTurns(repeats: readonly Repeat[], among: Among): ListsAndTurns {
  const turns = compare(TURN_METRICS, repeats, among);
  return { ...compare(LIST_METRICS, repeats, among), ...(turns.users > 0 && { turns }) };
}

/**
 * Deals the users with longer histories into the groups at random, so that the groups differ in what is known of them
 * and not in who they are.
 */
function cutHistories(
  dataset: Dataset,
  split: SplitName,
  random: Random,
): { cut: Dataset; groups: Map<number, Group> } {
  const { train: pairs } = dataset.training;
  const users = [...random.permutation(pairs.rows)].filter((user) => degreeOf(pairs, user) > FEW);
  const size = Math.floor(CUT_SHARE * users.length);
  const lengths = new Map(users.slice(0, 2 * size).map((user, at) => [user, at < size ? 0 : 1 + (at % FEW)]));
  return {
    cut: withShorterHistories(dataset, lengths, random, split === "valid"),
    groups: new Map(users.map((user, at) => [user, at < size ? "0" : at < 2 * size ? "1-3" : "4+"])),
  };
}

/**
 * Trains a model with real friends, with shuffled friends and with none, and compares them on the same users: first on
 * the data as it is, and then with some people's histories cut to nothing, or to a few items.
 * @param dataset from `datasetFromRows` or `readDataset`, with friends
 * @param settings the `model` and its `options` as for `train`, and what to measure
 * @example (await friendsWorth(dataset)).byHistory[0].differences["real - shuffled"]["ndcg@10"]
 */
export async function friendsWorth<Name extends ModelName = typeof DEFAULT_MODEL>(
  dataset: Dataset,
  settings: FriendsWorthOptions<Name> = {},
): Promise<FriendsWorth> {
  const given = Object.entries(settings).filter(([key]) => key in schema.shape);
  const parsed = parseOptions("friendsWorth", schema, Object.fromEntries(given));
  const { split, repeats, conversations } = parsed;
  const model = settings.model ?? DEFAULT_MODEL;
  if (dataset.training.friends.indices.length === 0) throw new InputError("The data has no friends to measure.");
  if (dataset[split].pairs.indices.length === 0) throw new InputError(`The data has no ${split} pairs to measure on.`);
  const usual = hasAttributes(dataset.training) ? DEFAULT_POLICY : undefined;
  const policy = conversations > 0 ? (parsed.policy ?? usual) : undefined;
  if (policy !== undefined) checkPolicy(policy, model, dataset.training);

  const job = { ...parsed, policy, settings };
  const [whole, shortened, dealt]: [Repeat[], Repeat[], Map<number, Group>[]] = [[], [], []];
  for (let repeat = 0; repeat < repeats; repeat++) {
    const seed = repeat === 0 ? job.seed : new Random(job.seed, "repeat", repeat).int(2 ** 31);
    whole.push(await measureVariants(dataset, seed, "friends", job));
    if (!job.byHistory) continue;
    const { cut, groups } = cutHistories(dataset, split, new Random(seed, "histories"));
    if (cut.training.train.indices.length === dataset.training.train.indices.length) continue;
    shortened.push(await measureVariants(cut, seed, "cut histories, friends", job));
    dealt.push(groups);
  }
  const byHistory = GROUPS.map((items) => ({
    items,
    ...listsAndTurns(shortened, (user, repeat) => dealt[repeat].get(user) === items),
  }));
  return {
    ...{ model, policy, split, repeats, sampled: whole[0].real.sampled },
    ...listsAndTurns(whole, () => true),
    byHistory: byHistory.filter(({ users }) => users > 0),
  };
}
