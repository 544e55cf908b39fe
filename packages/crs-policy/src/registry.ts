import { InputError, parseOptions } from "@socialrec/graph-data";
import { planner } from "./planner/planner";
import type { FittingContext, Learned, Policy, PolicyContext, PolicyDefinition, ScorerCapability } from "./policy";
import { absGreedy } from "./published/abs-greedy";
import { crm } from "./published/crm";
import { ear } from "./published/ear";
import { maxEntropy } from "./published/max-entropy";
import { reinforce } from "./published/reinforce";
import { scpr } from "./published/scpr";
import { unicorn } from "./published/unicorn/agent";
import type { Scorer } from "./scorer";

/** Every policy, by name. A new one is one file and one line here. */
export const policies: Readonly<Record<string, PolicyDefinition>> = {
  planner,
  "max-entropy": maxEntropy,
  "abs-greedy": absGreedy,
  reinforce,
  crm,
  ear,
  scpr,
  unicorn,
};

export const DEFAULT_POLICY = "planner";

export function policyNamed(name: string): PolicyDefinition {
  if (Object.hasOwn(policies, name)) return policies[name];
  throw new InputError(`Unknown policy ${JSON.stringify(name)}. The policies are ${Object.keys(policies).join(", ")}.`);
}

/** The policy's options with defaults filled in. An unknown option or a bad value is an `InputError`. */
export function policyOptions(name: string, given: object = {}): Record<string, unknown> {
  return parseOptions(`The policy ${name}`, policyNamed(name).options, given);
}

const MEMBERS: Record<ScorerCapability, (keyof Scorer)[]> = {
  attributeScores: ["scoreAttributes"],
  vectors: ["itemVectors"],
  attributeVectors: ["attributeVectors", "userVectors"],
  reflection: ["factorization"],
};

function carriedBy(scorer: Scorer, name: string): PolicyDefinition {
  const definition = policyNamed(name);
  for (const member of definition.requires.flatMap((capability) => MEMBERS[capability])) {
    if (!scorer[member]) throw new InputError(`The policy ${name} needs a scorer that has ${member}().`);
  }
  return definition;
}

/** Calibrates or trains a policy on validation pairs. A policy with nothing to learn gives empty data. */
export async function fitPolicy(name: string, context: FittingContext, options: object = {}): Promise<Learned> {
  const definition = carriedBy(context.scorer, name);
  const settings = policyOptions(name, options);
  return definition.fit ? definition.fit(context, settings) : { values: {}, arrays: {} };
}

export function createPolicy(name: string, context: PolicyContext, options: object = {}, learned?: Learned): Policy {
  const definition = carriedBy(context.scorer, name);
  if (definition.fitting === "trained" && !learned) throw new InputError(`The policy ${name} must be trained first.`);
  return definition.create(context, policyOptions(name, options), learned);
}
