import type { Feedback, Scorer } from "@socialrec/crs-policy";
import type { Applied, HeldOut, History, Query, Random, Snapshot, TrainingData } from "@socialrec/graph-data";
import type { Exclusions, NamedArrays, Parameters, TopLists } from "@socialrec/tensor";
import type { z } from "zod";

/** Lets a model skip items: it must score exactly every item that can be in a row's top k, ties included. */
export interface Shortlist {
  readonly k: number;
  /** Sets to −Infinity the entries of one row of scores, or of bounds on them, that cannot be listed. */
  hide(row: number, scores: Float32Array): void;
}

/** The lists to make: k places for each person, without the excluded items. */
export type Wanted = Pick<Shortlist, "k"> & Exclusions;

export interface FriendInfluence {
  readonly friend: number;
  /** The friend's share of the person's social signal for this item. */
  readonly weight: number;
  /** The friend's weight on each latent aspect (SAMN Eq. 3). */
  readonly aspects?: readonly number[];
}

/** Why a model offers an item, strongest reason first in each list. A model fills in what it can account for. */
export interface Reasons {
  readonly friends?: readonly FriendInfluence[];
  /** The person's own items that speak for this one. */
  readonly items?: readonly number[];
  /** The item's attributes that fit the person. */
  readonly attributes?: readonly number[];
}

/** One optimiser step, as the training loop reports it. */
export interface OptimizerStep {
  /** Training interactions used. */
  readonly samples: number;
  /** Mean per sample. */
  readonly loss: number;
}

/** What the one training loop drives. It holds all that only training needs, so a loaded model carries none of it. */
export interface Learner {
  /** One pass over the training pairs. It depends on nothing but the weights, `state()` and `random`. */
  epoch(random: Random): Iterable<OptimizerStep>;
  /** Fills the parameters that follow from the final weights, in steps between which other work may run. */
  finish?(): Iterable<unknown>;
  /** Higher is better. Without it, the loop stops on validation NDCG@10. */
  readonly measure?: { readonly name: string; of(valid: HeldOut<"valid">): number };
  /** A later epoch is kept even if its measure falls short of the highest, by less than this share of it. */
  readonly tolerance?: number;
  /** Set by a model that has already used validation in `settle`, and needs every epoch to match what it chose there. */
  readonly runsEveryEpoch?: boolean;
  /** Optimiser moments and the like, for an exact resume. */
  state(): NamedArrays;
  restore(state: NamedArrays): void;
  dispose(): void;
}

/** What a conversation has revealed so far. */
export type ConversationFeedback = Omit<Feedback, "person">;

/** A query, with feedback if it is made in a conversation. */
export type ModelQuery = Query & { readonly feedback?: ConversationFeedback };

/** Queries in, scores out, over dense indices. Calls take many queries at once, because models score in batches. */
export interface Recommender
  extends Pick<Scorer, "itemVectors" | "userVectors" | "attributeVectors" | "factorization"> {
  /**
   * [queries, items]; higher is better.
   * @param shortlist given when the scores are for lists. Items that cannot make a list may then come back as
   * −Infinity, and no item may be marked down for being in the history: the caller hides what the person has.
   */
  scoreItems(queries: readonly ModelQuery[], shortlist?: Shortlist): Float32Array;
  /** A faster `scoreItems` for when each query needs only some items: their scores, list after list. */
  scoreCandidates?(queries: readonly ModelQuery[], candidates: readonly Int32Array[]): Float32Array;
  /** [queries, attributes]; higher is better. */
  scoreAttributes?(queries: readonly ModelQuery[]): Float32Array;
  /** A faster way to the very lists and scores that `scoreItems` gives. See `DotProducts`. */
  topItems?(queries: readonly Query[], wanted: Wanted): TopLists;
  /** Whether `topItems` may miss an item. It then makes every list, so that one person gets the same list alone as among many. */
  readonly approximate?: boolean;
  explain?(query: Query, item: number): Reasons;
}

/** Takes in what some users have done, each from their whole history as it is now. */
export type Observer = (users: Iterable<number>, historyOf: (user: number) => History) => void;

/** A recommender with the weights that it learns. */
export interface Model extends Recommender {
  /** Every weight that a run saves. */
  readonly parameters: Parameters;
  /** Drops whatever was derived from the weights. Called after they change, before any scoring. */
  refresh(): void;
  /** Takes in a live change to the snapshot that its data is a view of. The weights stay as they are. */
  follow?(snapshot: Snapshot, applied: Applied): void;
  /** The part of `follow` that takes in interactions, for walking through held-out time without a snapshot. */
  readonly observe?: Observer;
  /** How many users and items it takes now, if `follow` lets that grow. `WithNewItems` covers the rest. */
  readonly size?: { readonly users: number; readonly items: number };
  /** Absent if there is nothing to learn. */
  learner?(): Learner;
  dispose(): void;
}

/** The options that every model has. Each sets its own defaults for those of the training loop. */
export interface LoopOptions {
  /** The most epochs to run. */
  readonly epochs: number;
  /** Epochs without a better validation measure before training stops. */
  readonly patience: number;
  /** Set by a run for the model that answers its requests, which may give up exactness to bound one person's work. */
  readonly serving?: boolean;
}

export interface TuningContext {
  readonly data: TrainingData;
  readonly valid: HeldOut<"valid">;
  readonly random: Random;
  /** Reports progress, yields to the event loop, and throws if the caller has aborted. Await it often. */
  progress(stage: string, done: number, total: number, note?: string): Promise<void>;
  /** Runs a trial and checkpoints its figure. A resumed training gets the figures back in order, without the work. */
  remember?(trial: () => Promise<number>): Promise<number>;
}

/**
 * What a model offers beyond item scores. With `newcomers` it answers any query from the query's own history and
 * friends. Without, its weights are per user, and `withColdStart` covers what they do not.
 */
export type Capability =
  "attributeScores" | "vectors" | "attributeVectors" | "reflection" | "explanations" | "newcomers";

/** What is decided before training, and kept for a refit. */
export interface Settled<Options> {
  /** With nothing left open. */
  readonly options: Options;
  /** Parameters that were fitted on validation, by name. Training starts with them in place. */
  readonly weights?: NamedArrays;
}

export interface ModelDefinition<Options extends LoopOptions = LoopOptions> {
  /** One line for help texts. */
  readonly summary: string;
  /** A flat object. Each field has a `describe` text and becomes a command-line flag. */
  readonly options: z.ZodType<Options> & z.ZodObject;
  readonly capabilities: readonly Capability[];
  /** Whether the softmax of its scores is a probability. */
  readonly scoresAreLogits?: boolean;
  /** Whether friends change what it learns. */
  readonly social: boolean;
  /** Floats that training holds at its peak, so that a model too large for the back end is refused before any work. */
  footprint(data: TrainingData, options: Options): number;
  /**
   * Fills in the options that the caller left open, from the data's size or by trials on validation.
   * The result is saved with the run, and a refit on all the data reuses it.
   */
  settle?(options: Options, context: TuningContext): Promise<Settled<Options>>;
  /** An untrained model. */
  create(data: TrainingData, options: Options, random: Random): Model;
}
