// What a study has found: all that a report needs, as plain JSON. Lists of one result run in parallel, and every
// trial of a table has the same users, conversations or states in the same order, so they pair by position.
import type { CurvePoint, Protocol } from "@socialrec/crs-policy";
import type { TopKMetric } from "@socialrec/eval";
import type { SplitName } from "@socialrec/graph-data";
import type { FitRecord } from "@socialrec/models";

export type Options = Readonly<Record<string, unknown>>;

/** Processor time of the worker that did the work. It is the only part of a result that differs between reruns. */
export interface Timed {
  readonly seconds: number;
}

/** Its `history` is the model's learning curve. */
export interface ModelResult extends FitRecord, Timed {
  /** With defaults, and what the model chose for itself, filled in. */
  readonly options: Options;
}

export interface PolicyResult extends Timed {
  readonly options: Options;
  /** The rules that it was fitted under. */
  readonly rules: Protocol;
  /** Empty for a policy that is only calibrated. */
  readonly curve: readonly CurvePoint[];
}

/** One entry for each user or conversation. */
export interface People {
  /** The user's index in the data. */
  readonly users: readonly number[];
  /** The user's training interactions. */
  readonly activity: readonly number[];
  readonly friends: readonly number[];
  /** Whether these are a seeded sample of the split. */
  readonly sampled: boolean;
}

export const CUTOFFS = [10, 20, 50];

export interface ListsResult extends People, Timed {
  /** Recall and NDCG at each cutoff, for each user. */
  readonly metrics: Readonly<Record<TopKMetric, readonly number[]>>;
  /** The share of the catalogue that is in at least one of these users' top 10. */
  readonly coverage: number;
}

export interface ConversationsResult extends People, Timed {
  /** The turn of success and the target's position in that list, both from 1. Both are 0 for a failure. */
  readonly turns: readonly number[];
  readonly positions: readonly number[];
  /** Whether the target has no training interaction. */
  readonly cold: readonly boolean[];
  /** The share of the catalogue that was listed in at least one conversation. */
  readonly coverage: number;
}

/** One value for each cut conversation that has both sides, so the two lists differ in length. */
export interface AucResult extends Timed {
  readonly items: readonly number[];
  readonly attributes: readonly number[];
  /** The user of each value. */
  readonly itemUsers: readonly number[];
  readonly attributeUsers: readonly number[];
}

/** A case study of one seeded user. Ids and names come from the data, so escape them. */
export interface AttentionResult extends Timed {
  readonly user: string;
  readonly friends: readonly {
    readonly id: string;
    /** The friend's training interactions. */
    readonly activity: number;
    /** A row of SAMN's Figure 6: the link's weight on each memory slice. Absent if the model has no memory. */
    readonly aspects?: readonly number[];
  }[];
  /** The rows of SAMN's Table 4: first items that the user has in training, then items that they do not have at all. */
  readonly items: readonly {
    readonly id: string;
    readonly name: string;
    readonly liked: boolean;
    /** For each friend: their weight, and whether they have the item in training. */
    readonly weights: readonly number[];
    readonly friendHas: readonly boolean[];
  }[];
}

export interface Measurements {
  readonly lists: ListsResult;
  readonly conversations: ConversationsResult;
  readonly auc: AucResult;
  readonly attention: AttentionResult;
}

export type Measure = keyof Measurements;

/** One row under one seed. */
export interface TrialResult<Kind extends Measure = Measure> {
  readonly seed: number;
  /** The release that did it, where that is not this one. */
  readonly trainedBy?: string;
  readonly measuredBy?: string;
  readonly model: ModelResult;
  /** Absent unless the row has a policy that is fitted. */
  readonly policy?: PolicyResult;
  readonly result: Measurements[Kind];
}

export interface MissingTrial {
  readonly seed: number;
  /** Why it failed. Absent if it has not been run. */
  readonly error?: string;
}

export interface Row<Kind extends Measure = Measure> {
  /** Unique in its table. */
  readonly label: string;
  readonly model: string;
  readonly policy?: string;
  /** The options that were set and that its label does not show, such as `bpr.epochs=3`. */
  readonly set?: readonly string[];
  /** It gives this row's figures again. */
  readonly command?: string;
  /** In a table with a `sweep`: the line that this row is a point of, and the swept option's value there. */
  readonly point?: { readonly series: string; readonly value: number };
  /** Published figures, by metric: `recall@10`, `ndcg@10`, `sr@15`, `averageTurns`, `itemAuc`, `attributeAuc`, … */
  readonly reference: Readonly<Record<string, number>>;
  /** The finished ones. Empty if there is none yet. */
  readonly trials: readonly TrialResult<Kind>[];
  readonly missing: readonly MissingTrial[];
}

export const PLOTS = ["success-by-turn", "learning-curves", "bars"] as const;

export interface DataFacts {
  readonly name: string;
  readonly note?: string;
  /** Heads the column of published figures, such as "paper" or "paper (Yelp*)". */
  readonly referenceLabel: string;
  readonly fingerprint: string;
  /** Absent from the first release's reports. */
  readonly snapshotFingerprint?: string;
  readonly users: number;
  readonly items: number;
  readonly attributes: number;
  readonly links: number;
  readonly pairs: Readonly<Record<"train" | SplitName, number>>;
}

/** One table of a config on one data set. */
export interface TableOf<Kind extends Measure> {
  readonly measure: Kind;
  /** Lower-case letters, digits and hyphens, as is the data set's name. The two together are unique. */
  readonly id: string;
  readonly title: string;
  readonly note?: string;
  readonly data: DataFacts;
  readonly split: SplitName;
  /** What conversations are played under. */
  readonly rules: Protocol;
  /** A sweep is always drawn as lines, and attention as heat maps. These come on top. */
  readonly plots: readonly (typeof PLOTS)[number][];
  /** The model option that the rows' `point`s vary, such as "width". */
  readonly sweep?: string;
  /** Pairs of row labels to test, first minus second. They are one family for the correction. */
  readonly comparisons: readonly (readonly [string, string])[];
  readonly rows: readonly Row<Kind>[];
}

export type Table = { [Kind in Measure]: TableOf<Kind> }[Measure];

export interface StudyResults {
  readonly title: string;
  readonly note?: string;
  /** The trainer's. */
  readonly version: string;
  readonly tables: readonly Table[];
}
