// What friends add to a model's lists. Shuffled friends keep everyone's number of links, so they separate
// who the friends are from merely having some.

import {
  DEFAULT_MODEL,
  type HeldOutRanks,
  type ModelName,
  type Progress,
  rankHeldOut,
  reporter,
} from "@socialrec/algorithms";
import { type Difference, type Estimate, estimateMean, ndcgAt, pairedDifference, recallAt } from "@socialrec/eval";
import {
  type Dataset,
  type FriendsVariant,
  InputError,
  parseOptions,
  Random,
  type SplitName,
  seedOption,
  withFriends,
} from "@socialrec/graph-data";
import { z } from "zod";
import { type TrainOptions, train } from "./training/train";

const K = 10;

type Metrics<Value> = Readonly<Record<"ndcg@10" | "recall@10", Value>>;

export interface FriendsWorthOptions<Name extends ModelName> extends Omit<TrainOptions<Name>, "refit" | "calibrate"> {
  /** The pairs to measure on: "test" by default. */
  readonly split?: SplitName;
  /** Seeds to average each user's figures over, 1 by default. Each has its own shuffle. */
  readonly repeats?: number;
}

export interface FriendsWorth {
  readonly model: ModelName;
  readonly split: SplitName;
  readonly repeats: number;
  readonly users: number;
  readonly sampled: boolean;
  readonly variants: Readonly<Record<FriendsVariant, Metrics<Estimate>>>;
  /** Paired by user. `relative` is the difference over the second variant's mean. */
  readonly differences: Readonly<
    Record<"real - none" | "real - shuffled" | "shuffled - none", Metrics<Difference & { relative: number }>>
  >;
}

const schema = z.object({
  seed: seedOption,
  split: z.enum(["valid", "test"]).default("test"),
  repeats: z.int().min(1).default(1),
});

/** Each user's figures, averaged over the repeats. */
function perUser(repeats: readonly HeldOutRanks[]): Metrics<number[]> {
  const averaged = (metric: typeof ndcgAt): number[] =>
    repeats[0].users.map((_, at) => repeats.reduce((sum, { ranks }) => sum + metric(ranks[at], K), 0) / repeats.length);
  return { "ndcg@10": averaged(ndcgAt), "recall@10": averaged(recallAt) };
}

function eachMetric<Value>(of: (metric: keyof Metrics<Value>) => Value): Metrics<Value> {
  return { "ndcg@10": of("ndcg@10"), "recall@10": of("recall@10") };
}

/** Trains a model with real friends, with shuffled friends and with none, and compares them on the same users. */
export async function friendsWorth<Name extends ModelName = typeof DEFAULT_MODEL>(
  dataset: Dataset,
  settings: FriendsWorthOptions<Name> = {},
): Promise<FriendsWorth> {
  const given = { seed: settings.seed, split: settings.split, repeats: settings.repeats };
  const { seed, split, repeats } = parseOptions("friendsWorth", schema, given);
  if (dataset.training.friends.indices.length === 0) throw new InputError("The data has no friends to measure.");
  if (dataset[split].pairs.indices.length === 0) throw new InputError(`The data has no ${split} pairs to measure on.`);

  const { model, options, backend, threads, signal } = settings;
  const training = { model, options, backend, threads, signal, refit: false, calibrate: false };
  const measure = async (variant: FriendsVariant): Promise<HeldOutRanks[]> => {
    const onProgress = (event: Progress): void =>
      settings.onProgress?.({ ...event, stage: `friends ${variant}: ${event.stage}` });
    const results: HeldOutRanks[] = [];
    for (let repeat = 0; repeat < repeats; repeat++) {
      const own = repeat === 0 ? seed : new Random(seed, "repeat", repeat).int(2 ** 31);
      const changed = withFriends(dataset, variant, new Random(own, "friends"));
      const run = await train(changed, { ...training, seed: own, onProgress });
      try {
        const progress = reporter({ signal: settings.signal, onProgress });
        const context = { data: changed.training, random: new Random(seed), progress };
        results.push(await rankHeldOut(run.heldOutModel, dataset[split], context, K));
      } finally {
        run.dispose();
      }
    }
    return results;
  };
  const first = await measure("real");
  const [real, shuffled, none] = [first, await measure("shuffled"), await measure("none")].map(perUser);

  const level = (values: Metrics<number[]>): Metrics<Estimate> =>
    eachMetric((name) => estimateMean(values[name], [0, 1]));
  const change = (a: Metrics<number[]>, b: Metrics<number[]>): FriendsWorth["differences"]["real - none"] =>
    eachMetric((name) => {
      const difference = pairedDifference(a[name], b[name], [0, 1]);
      return { ...difference, relative: difference.mean / estimateMean(b[name]).mean };
    });
  return {
    model: settings.model ?? DEFAULT_MODEL,
    split,
    repeats,
    users: first[0].users.length,
    sampled: first[0].sampled,
    variants: { real: level(real), shuffled: level(shuffled), none: level(none) },
    differences: {
      "real - none": change(real, none),
      "real - shuffled": change(real, shuffled),
      "shuffled - none": change(shuffled, none),
    },
  };
}
