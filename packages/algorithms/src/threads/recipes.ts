// Each thread has a back end of its own, so it rebuilds the models and policies that a job names. This notes how.
import type { Learned, Scorer } from "@socialrec/crs-policy";
import type { Random, TrainingData } from "@socialrec/graph-data";
import type { LoopOptions, Model, ModelDefinition, Recommender } from "../model";

export interface ModelRecipe {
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

export interface ColdStartRecipe {
  readonly kind: "cold-start";
  readonly model: Model;
  readonly definition: ModelDefinition;
  readonly data: TrainingData;
}

export interface ScorerRecipe {
  readonly kind: "scorer";
  readonly model: Recommender;
  readonly data: TrainingData;
}

export interface PolicyRecipe {
  readonly kind: "policy";
  readonly name: string;
  readonly data: TrainingData;
  readonly scorer: Scorer;
  readonly options: object;
  readonly learned?: Learned;
}

export type Recipe = ModelRecipe | ColdStartRecipe | ScorerRecipe | PolicyRecipe;

const recipes = new WeakMap<object, Recipe>();

/** An object keeps its first recipe. A job that names a model or policy without one stays on the calling thread. */
export function withRecipe<Built extends object>(built: Built, recipe: Recipe): Built {
  if (!recipes.has(built)) recipes.set(built, recipe);
  return built;
}

export function recipeOf(built: object): Recipe | undefined {
  return recipes.get(built);
}

/** `definition.create`, for a model that other threads may rebuild. */
export function createModel<Options extends LoopOptions>(
  definition: ModelDefinition<Options>,
  { data, options, random, trained }: { data: TrainingData; options: Options; random: Random; trained: boolean },
): Model {
  const recipe = { kind: "model", definition, data, options, random: structuredClone(random), trained } as const;
  return withRecipe(definition.create(data, options, random), recipe);
}
