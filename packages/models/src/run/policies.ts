import { modelsWith, requireCapabilities, withSpec } from "@socialrec/algorithms";
import {
  type AskingOptions,
  askingOptions,
  createPolicy,
  DEFAULT_POLICY,
  type FittingContext,
  fitPolicy,
  type Policy,
  type PolicyContext,
  type Protocol,
  policies,
  policyNamed,
  policyOptions,
  protocolOf,
} from "@socialrec/crs-policy";
import { InputError, Random, type TrainingData } from "@socialrec/graph-data";
import type { Bundle, Files } from "../storage/bundle";
import { logsPart, type Manifest, type PolicyEntry, policyPart } from "../storage/manifest";
import { decodeWeights, encodeArrays } from "../storage/safetensors";

export function hasAttributes(data: TrainingData): boolean {
  return data.itemAttributes.indices.length > 0;
}

/** Refuses a policy that this model or this data cannot carry. */
export function checkPolicy(policy: string, model: string, data: TrainingData): void {
  requireCapabilities(model, policyNamed(policy).requires, `carry the policy ${policy}`);
  if (hasAttributes(data)) return;
  throw new InputError("A conversation asks about attributes, and no item has one. Add item_attributes to the data.");
}

export interface FittedPolicies {
  readonly policies: PolicyEntry[];
  readonly parts: Files;
}

export interface FittedPolicy {
  readonly entry: PolicyEntry;
  readonly arrays: Uint8Array;
  readonly logs?: Uint8Array;
}

/** Fits a policy on validation pairs. */
export async function fitOne(
  { name, options, protocol, seed }: Omit<PolicyEntry, "values">,
  context: Omit<FittingContext, "protocol" | "random">,
): Promise<FittedPolicy> {
  const random = new Random(seed, "policy", name);
  const { values, arrays, curve } = await fitPolicy(name, { ...context, protocol, random }, options);
  return {
    entry: { name, options: policyOptions(name, options), seed, protocol, values, ...(curve && { curve: [...curve] }) },
    arrays: encodeArrays(arrays),
  };
}

/** What the run's planner has been told never, and always, to ask. */
export function askingOf({ policies: entries }: Pick<Manifest, "policies">): AskingOptions {
  return askingOptions.parse(entries.find(({ name }) => name === DEFAULT_POLICY)?.options ?? {});
}

/** The entries with these lists in every planner, since what may be asked does not depend on the rules. */
export function withAsking(entries: readonly PolicyEntry[], options: object): PolicyEntry[] {
  const given = Object.entries(askingOptions.parse(options)).filter(([, names]) => names !== undefined);
  const asking = Object.fromEntries(given);
  return entries.map((entry) =>
    entry.name === DEFAULT_POLICY ? { ...entry, options: { ...entry.options, ...asking } } : entry,
  );
}

/** Adds a policy, in place of one with the same name and rules if there is one. */
export function withPolicy(
  { policies: before, parts }: FittedPolicies,
  { entry, arrays, logs }: FittedPolicy,
): FittedPolicies {
  const same = before.findIndex(
    ({ name, protocol }) => name === entry.name && distance(protocol, entry.protocol) === 0,
  );
  const position = same < 0 ? before.length : same;
  const asking = { ...askingOf({ policies: before }), ...askingOf({ policies: [entry] }) };
  const { [logsPart(position)]: _, ...others } = parts;
  return {
    policies: withAsking(before.toSpliced(position, 1, entry), asking),
    parts: { ...others, [policyPart(position)]: arrays, ...(logs && { [logsPart(position)]: logs }) },
  };
}

/** The policies that are calibrated with every model, so that they work straight after training. */
export async function calibrateAll(
  context: Omit<FittingContext, "protocol" | "random">,
  { model, seed }: { model: string; seed: number },
): Promise<FittedPolicies> {
  let fitted: FittedPolicies = { policies: [], parts: {} };
  if (!hasAttributes(context.data)) return fitted;
  for (const [name, { fitting, requires }] of Object.entries(policies)) {
    if (fitting !== "calibrated" || !modelsWith(requires).some((able) => able === model)) continue;
    fitted = withPolicy(fitted, await fitOne({ name, options: {}, protocol: protocolOf(), seed }, context));
  }
  return fitted;
}

/** How unlike two sets of rules are. What a "no" does matters most, then the sizes, then the user's reliability. */
function distance(a: Protocol, b: Protocol): number {
  const sizes = Number(a.k !== b.k) + Number(a.maxTurns !== b.maxTurns);
  return 100 * Number(a.onNo !== b.onNo) + 10 * sizes + Math.abs(a.wrong - b.wrong) + Math.abs(a.unsure - b.unsure);
}

/**
 * Of the run's policies with this name, the one fitted under the rules most like those given.
 * What a "no" does is the agent's own rule, so unless given it is the one that the policy learned. The other rules
 * describe the test, and keep their defaults so that policies are compared on the same conversations.
 */
export function rulesFor(
  manifest: Manifest,
  name: string,
  given: Partial<Protocol>,
): { rules: Protocol; entry?: PolicyEntry } {
  const wanted = protocolOf(given);
  const [entry] = manifest.policies
    .filter((candidate) => candidate.name === name)
    .sort((a, b) => distance(a.protocol, wanted) - distance(b.protocol, wanted));
  return { entry, rules: { ...wanted, onNo: given.onNo ?? entry?.protocol.onNo ?? wanted.onNo } };
}

/** @param options replace those that the policy was saved with */
export function restorePolicy(
  bundle: Bundle<Manifest>,
  name: string,
  entry: PolicyEntry | undefined,
  context: PolicyContext,
  options: object = {},
): Policy {
  checkPolicy(name, bundle.body.model, context.data);
  if (entry === undefined && policyNamed(name).fitting === "trained") {
    throw new InputError(
      `This run has no trained ${name}. Train it first: socialrec-trainer policy RUN --policy ${name}`,
    );
  }
  const learned = entry && {
    values: entry.values,
    arrays: bundle.read(policyPart(bundle.body.policies.indexOf(entry)), decodeWeights),
  };
  const merged = { ...entry?.options, ...options };
  const policy = createPolicy(name, context, merged, learned);
  return withSpec(policy, { kind: "policy", name, ...context, options: merged, learned });
}
