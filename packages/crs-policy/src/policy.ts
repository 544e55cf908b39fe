import type { HeldOut, Person, Random, TrainingData } from "@socialrec/graph-data";
import type { NamedArrays } from "@socialrec/tensor";
import type { z } from "zod";
import type { Conversation } from "./conversation";
import type { Action, ConversationEvent } from "./events";
import type { Protocol } from "./protocol";
import type { Scorer } from "./scorer";

export interface LikelyItem {
  readonly item: number;
  readonly probability: number;
}

/** An action that a policy considered. A Q-network may value a kind of action without naming what it is about. */
export interface WeighedAction {
  readonly action: "ask" | "recommend";
  readonly attribute?: number;
  readonly item?: number;
  /** The reward expected from here on. */
  readonly value: number;
}

/** Decides what to do next. It holds no tensors, and its choice depends on nothing but the conversation. */
export interface Policy {
  /** One action for each conversation, none of which is over. Call it through `nextActions`, which sees to that. */
  act(conversations: readonly Conversation[]): Action[];
  /** The items most likely to be wanted, likeliest first, if the policy keeps probabilities. */
  likeliest?(conversation: Conversation, count: number): LikelyItem[];
  /** The same for every item, by its index. One that is not on offer has 0. */
  probabilities?(conversation: Conversation): Float64Array;
  /** The actions open in a conversation, each with its value, if the policy learns values. */
  weigh?(conversation: Conversation): WeighedAction[];
}

/** How a policy did, part of the way through its training, on validation conversations. */
export interface CurvePoint {
  /** Training conversations so far. */
  readonly conversations: number;
  readonly successRate: number;
  readonly averageTurns: number;
}

/** What a policy has learned or calibrated: plain data, which a run stores. */
export interface Learned {
  /** Goes into JSON. */
  readonly values: Readonly<Record<string, number>>;
  readonly arrays: NamedArrays;
  /** The learning curve, for reports. */
  readonly curve?: readonly CurvePoint[];
}

/** The model that carries a policy, and the data which that model was trained on. */
export interface PolicyContext {
  readonly data: TrainingData;
  /** If `data` shows live changes to the catalogue, the data as it was before any. */
  readonly trained?: TrainingData;
  readonly scorer: Scorer;
  /**
   * Keeps a copy of a row that depends on nothing but the person's scores, from one conversation to the next. What it
   * returns is valid until the next call.
   */
  remember?(person: Person, compute: () => Float32Array): Float32Array;
}

/** A conversation that took place. */
export interface LoggedConversation {
  readonly person: Person;
  readonly events: readonly ConversationEvent[];
  /** The item that the person took, if they took one. */
  readonly accepted?: number;
}

export interface FittingContext extends PolicyContext {
  /** Conversations to learn from, oldest first, for a policy that `learnsFromLogs`. */
  readonly logs?: readonly LoggedConversation[];
  readonly valid: HeldOut<"valid">;
  /** What the training conversations are held under. */
  readonly protocol: Protocol;
  readonly random: Random;
  /** Reports progress, yields to the event loop, and throws if the caller has aborted. */
  progress(stage: string, done: number, total: number): Promise<void>;
}

/** A scorer's optional members: `scoreAttributes`; `itemVectors`; `attributeVectors` with `userVectors`; `factorization`. */
export type ScorerCapability = "attributeScores" | "vectors" | "attributeVectors" | "reflection";

export interface PolicyDefinition<Options = Record<string, unknown>> {
  /** One line for help texts. */
  readonly summary: string;
  /** A flat object. Each field has a default and a `describe` text, and becomes a command-line flag. */
  readonly options: z.ZodType<Options> & z.ZodObject;
  readonly requires: readonly ScorerCapability[];
  /** "calibrated" takes seconds and is done for every model; "trained" is done on request, and must be before use. */
  readonly fitting: "none" | "calibrated" | "trained";
  readonly learnsFromLogs?: boolean;
  /** Rules that change none of its conversations, so that a study need not play them again under each value. */
  readonly ignores?: readonly (keyof Protocol)[];
  /** Present unless `fitting` is "none". */
  fit?(context: FittingContext, options: Options): Promise<Learned>;
  create(context: PolicyContext, options: Options, learned?: Learned): Policy;
}
