// Each thread has a back end of its own, so it builds its own replicas of the models and policies that a job names.
// A spec holds the arguments that one was built from.
import type { Learned, Scorer } from "@socialrec/crs-policy";
import type { Random, TrainingData } from "@socialrec/graph-data";
import type { LoopOptions, Model, ModelDefinition, Recommender } from "../model";

export interface ModelSpec {
  readonly kind: "model";
  /** One of the registry's, or its name. */
  readonly definition: ModelDefinition | string;
  readonly data: TrainingData;
  readonly options: object;
  /** The fields of the `Random` that it was created with, before any draw. */
  readonly random: object;
  /** Whether its weights are final, so that they need to be sent only once. */
  readonly trained: boolean;
}

export interface ColdStartSpec {
  readonly kind: "cold-start";
  readonly model: Model;
  readonly definition: ModelDefinition | string;
  readonly data: TrainingData;
}

export interface ScorerSpec {
  readonly kind: "scorer";
  readonly model: Recommender;
  readonly data: TrainingData;
}

export interface PolicySpec {
  readonly kind: "policy";
  readonly name: string;
  readonly data: TrainingData;
  readonly scorer: Scorer;
  readonly options: object;
  readonly learned?: Learned;
}

export type Spec = ModelSpec | ColdStartSpec | ScorerSpec | PolicySpec;

const specs = new WeakMap<object, Spec>();

/** An object keeps its first spec. A job that names a model or policy without one stays on the calling thread. */
export function withSpec<Built extends object>(built: Built, spec: Spec): Built {
  if (!specs.has(built)) specs.set(built, spec);
  return built;
}

export function specOf(built: object): Spec | undefined {
  return specs.get(built);
}

/** `definition.create`, for a model that other threads may rebuild. */
export function createModel<Options extends LoopOptions>(
  definition: ModelDefinition<Options>,
  { data, options, random, trained }: { data: TrainingData; options: Options; random: Random; trained: boolean },
): Model {
  const spec = { kind: "model", definition, data, options, random: structuredClone(random), trained } as const;
  return withSpec(definition.create(data, options, random), spec);
}
