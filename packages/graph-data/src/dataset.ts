import { type Period, type Periods, periodsOf } from "./periods";
import { type Relation, union } from "./relation";
import type { Snapshot } from "./snapshot/snapshot";
import { trainingView, withPairs } from "./snapshot/view";
import type { TrainingData } from "./training-data";

export type SplitName = "valid" | "test";

/** Held-out pairs. The tag lets a function that tunes or stops ask for `HeldOut<"valid">`, which test pairs are not. */
export interface HeldOut<Split extends SplitName = SplitName> {
  readonly split: Split;
  /** users × items. */
  readonly pairs: Relation;
  /** Only if the pairs came after the training pairs. It is worked out at each reading, and is not enumerable. */
  readonly period?: Period;
}

export type SplitMethod = "random" | "per-user" | "leave-last-out" | "time";

/** A snapshot, with its pairs split for training and measuring. */
export interface Dataset {
  /** Everything that is known, held-out pairs included. To change it, change a copy. */
  readonly snapshot: Snapshot;
  readonly training: TrainingData;
  readonly valid: HeldOut<"valid">;
  readonly test: HeldOut<"test">;
  /** How the pairs were split: "given" if the data came split. */
  readonly splitBy: SplitMethod | "given";
  /** users × items: known but not liked, and outside training. Only serving may use them. */
  readonly heldOutDisliked: Relation;
}

/** The data with nothing held out: to refit on everything, and to hide what a user has. Never for a reported figure. */
export function mergeSplits({ snapshot, training, valid, test, heldOutDisliked }: Dataset): TrainingData {
  const train = union(training.train, valid.pairs, test.pairs);
  return withPairs(
    training,
    { train, disliked: union(training.disliked, heldOutDisliked) },
    snapshot.pooledInteractions(),
  );
}

/** The side of the split on which each pair of a snapshot falls. */
export type Split = Pick<Dataset, "splitBy"> &
  Readonly<Record<"train" | "disliked" | "valid" | "test" | "heldOutDisliked", Relation>>;

export function splitOf({ training: { train, disliked }, valid, test, heldOutDisliked, splitBy }: Dataset): Split {
  return { train, valid: valid.pairs, test: test.pairs, disliked, heldOutDisliked, splitBy };
}

export function datasetOf(snapshot: Snapshot, split: Split): Dataset {
  const table = snapshot.pooledInteractions();
  let found: { periods?: Periods } | undefined;
  const periods = (): Periods | undefined => {
    found ??= { periods: periodsOf(table, split, split.splitBy) };
    return found.periods;
  };
  const heldOut = <Name extends SplitName>(name: Name): HeldOut<Name> =>
    Object.defineProperty({ split: name, pairs: split[name] }, "period", { get: () => periods()?.[name]() });
  return {
    snapshot,
    training: trainingView(snapshot, split, () => periods()?.training() ?? table),
    valid: heldOut("valid"),
    test: heldOut("test"),
    splitBy: split.splitBy,
    heldOutDisliked: split.heldOutDisliked,
  };
}
