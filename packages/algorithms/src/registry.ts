import { InputError } from "@socialrec/graph-data";
import type { Capability, ModelDefinition } from "./model";
import { blendOver } from "./models/blend";
import { bpr } from "./models/bpr";
import { fm } from "./models/fm";
import { ials } from "./models/ials";
import { ncf, sncf } from "./models/ncf";
import { nfm } from "./models/nfm";
import { popular } from "./models/popular";
import { sam, samn, se, sfa } from "./models/samn";
import { sbpr } from "./models/sbpr";
import { fpan, socialcrs } from "./models/socialcrs";
import { socialmf } from "./models/socialmf";
import { transe } from "./models/transe";

/** A line here gives a model its flags, help and validation, and lets `blend` add it as a signal. */
const single = {
  socialcrs,
  fpan,
  fm,
  transe,
  samn,
  sam,
  sfa,
  se,
  bpr,
  sbpr,
  socialmf,
  ncf,
  sncf,
  nfm,
  popular,
  ials,
};

/** Every model by name. */
export const models = { blend: blendOver(single), ...single };

export type ModelName = keyof typeof models;

/** What a caller may set for a model. */
export type ModelOptions<Name extends ModelName> = Partial<Parameters<(typeof models)[Name]["create"]>[1]>;

export const DEFAULT_MODEL = "blend" satisfies ModelName;

export const modelNames = Object.keys(models) as ModelName[];

export function definitionOf(name: string): ModelDefinition {
  if (Object.hasOwn(models, name)) return models[name as ModelName];
  throw new InputError(`Unknown model ${JSON.stringify(name)}. The models are: ${modelNames.join(", ")}.`);
}

export function modelsWith(capabilities: readonly Capability[]): ModelName[] {
  return modelNames.filter((name) => capabilities.every((needed) => models[name].capabilities.includes(needed)));
}

/** Refuses a model that lacks a capability, naming the models that have it. */
export function requireCapabilities(model: string, capabilities: readonly Capability[], purpose: string): void {
  const able: string[] = modelsWith(capabilities);
  if (!able.includes(model)) throw new InputError(`${model} cannot ${purpose}. These models can: ${able.join(", ")}.`);
}
