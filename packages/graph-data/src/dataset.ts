import { type Relation, union } from "./relation";
import type { Vocabulary } from "./vocabulary";

/** Everything a model may learn from. It holds no held-out pair. */
export interface TrainingData {
  readonly users: Vocabulary;
  readonly items: Vocabulary;
  readonly attributes: Vocabulary;
  /** One per item; the id where the data gives no name. */
  readonly itemNames: readonly string[];
  /** One per item: 1 if it may be recommended. */
  readonly available: Uint8Array;
  /** users × items: the liked pairs to train on. */
  readonly train: Relation;
  /** users × items: known but not liked, so never a positive and never recommended. */
  readonly disliked: Relation;
  /** users × users: row u lists who influences u. Symmetric unless `directed`. */
  readonly friends: Relation;
  readonly directed: boolean;
  /** items × attributes. */
  readonly itemAttributes: Relation;
  /** users × attributes, where the data states them. Empty otherwise. */
  readonly userAttributes: Relation;
}

export type SplitName = "valid" | "test";

/** Held-out pairs. The tag lets a function that tunes or stops ask for `HeldOut<"valid">`, which test pairs are not. */
export interface HeldOut<Split extends SplitName = SplitName> {
  readonly split: Split;
  /** users × items. */
  readonly pairs: Relation;
}

export type SplitMethod = "random" | "per-user" | "leave-last-out" | "time";

export interface Dataset {
  readonly training: TrainingData;
  readonly valid: HeldOut<"valid">;
  readonly test: HeldOut<"test">;
  /** How the pairs were split: "given" if the data came split. */
  readonly splitBy: SplitMethod | "given";
  /** users × items: known but not liked, and outside training. Only serving may use them. */
  readonly heldOutDisliked: Relation;
}

/** The data with nothing held out: to refit on everything, and to hide what a user has. Never for a reported figure. */
export function mergeSplits({ training, valid, test, heldOutDisliked }: Dataset): TrainingData {
  return {
    ...training,
    train: union(training.train, valid.pairs, test.pairs),
    disliked: union(training.disliked, heldOutDisliked),
  };
}
