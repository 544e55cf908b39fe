// The config that `compare` runs when it is given flags and no file.
import { policies, protocolOf, protocolSchema } from "@socialrec/crs-policy";
import { flagOf, InputError } from "@socialrec/graph-data";
import { DEFAULT_MODEL, modelNames, models } from "@socialrec/models";
import { z } from "zod";
import { type Config, parseConfig, seedCount } from "./config";
import type { Options } from "./results";
import { assignmentOf, parseValue } from "./settings";

const DEFAULT_SEEDS = 3;
const TITLES = { lists: "Top-K lists", auc: "AUC", attention: "Attention" };

export const tableFlags = z.object({
  models: z.array(z.enum(modelNames)).optional().describe("the models to compare; each is tested against the first"),
  policies: z
    .array(z.enum(Object.keys(policies)))
    .optional()
    .describe(`compare conversations, of each of these policies on each model (default model: ${DEFAULT_MODEL})`),
  set: z
    .array(z.string())
    .optional()
    .meta({ placeholder: "name=value" })
    .describe("options: width=64 for every model or policy that has it, or samn.slots=8 for one"),
  seeds: seedCount.optional().describe(`how many seeds to train with, from --seed on (default: ${DEFAULT_SEEDS})`),
  measure: z.enum(["lists", "auc", "attention"]).optional().describe("what to measure on the models (default: lists)"),
  split: z.enum(["valid", "test"]).optional().describe("the pairs to measure on (default: test)"),
  limit: z.int().min(1).optional().describe("measure a seeded sample of this many users or conversations"),
  ...protocolSchema.shape,
});

type Flags = z.output<typeof tableFlags>;

/** The flags among these whose values are not the defaults. */
function changed(flags: Flags, keys: readonly string[]): string[] {
  const [given, defaults]: Options[] = [flags, tableFlags.parse({})];
  return keys.filter((key) => given[key] !== defaults[key]).map(flagOf);
}

/** The first of the flags that say what to compare, if any was given. */
export function tableFlagIn(flags: Flags): string | undefined {
  return changed(flags, Object.keys(tableFlags.shape))[0];
}

export function refuseTableFlags(flags: Flags): void {
  const flag = tableFlagIn(flags);
  if (flag === undefined) return;
  throw new InputError(`${flag} cannot go with --config, which says what to run. The --only-… flags choose a part.`);
}

/** The options of each model or policy. A setting for one of them wins over a setting for all. */
function optionsByName(typed: readonly string[], schemas: Record<string, z.ZodObject>): Record<string, Options> {
  const names = Object.keys(schemas);
  const options: Record<string, Options> = {};
  const assignments = typed.map((one) => assignmentOf("--set", one));
  for (const { owner, key, text } of assignments.toSorted((a, b) => Number(!b.owner) - Number(!a.owner))) {
    const takers = names.filter((name) => (owner ? name === owner : Object.hasOwn(schemas[name].shape, key)));
    if (takers.length === 0) {
      throw new InputError(`--set: none of ${names.join(", ")} ${owner ? `is ${owner}` : `has the option ${key}`}.`);
    }
    for (const name of takers) options[name] = { ...options[name], [key]: parseValue("--set", text) };
  }
  return options;
}

export function configFromFlags(flags: Flags): Config {
  const { models: chosen = [DEFAULT_MODEL], policies: led, seeds = DEFAULT_SEEDS, measure, split, limit } = flags;
  if (!flags.models && !led) throw new InputError("Say what to compare, with --models, --policies or --config.");
  const [rule] = changed(flags, Object.keys(protocolSchema.shape));
  if (rule && !led) throw new InputError(`${rule} is a rule of conversations, and needs --policies.`);
  const options = optionsByName(flags.set ?? [], {
    ...Object.fromEntries(chosen.map((name) => [name, models[name].options])),
    ...Object.fromEntries((led ?? []).map((name) => [name, policies[name].options])),
  });
  const rows = chosen.flatMap((model) => {
    const row = { model, options: options[model] };
    return led?.map((policy) => ({ ...row, policy, policyOptions: options[policy] })) ?? [row];
  });
  const table = led
    ? { id: "conversations", title: "Conversations", plots: ["success-by-turn", "learning-curves"] }
    : { id: measure ?? "lists", title: TITLES[measure ?? "lists"], plots: ["bars", "learning-curves"] };
  return parseConfig({ seeds, tables: [{ ...table, measure, split, limit, rules: protocolOf(flags), rows }] }, "This");
}
