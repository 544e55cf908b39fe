// The form of a study's config file. docs/research/experiments.md describes it.
import { existsSync, readdirSync } from "node:fs";
import { parse as parsePath } from "node:path";
import { fileURLToPath } from "node:url";
import { protocolSchema } from "@socialrec/crs-policy";
import { InputError } from "@socialrec/graph-data";
import { modelNames } from "@socialrec/models";
import { z } from "zod";
import { readConfigFile } from "./config-file";
import { PLOTS } from "./results";

/** The configs that ship with the trainer, relative to the built file. */
const SHIPPED = new URL("../studies/", import.meta.url);

/** It becomes part of file names. */
const name = z.string().regex(/^[a-z0-9][a-z0-9-]{0,59}$/, "Expected up to 60 lower-case letters, digits and hyphens");
const prose = z.string().trim().min(1);
/** A title or a label, which is one line however it was wrapped. */
const text = prose.overwrite((given) => given.replace(/\s*\n\s*/g, " "));
/** Checked later, against the schema of whatever takes them. */
const options = z.record(z.string(), z.unknown()).default({});
export const seedCount = z.int().min(1).max(100);

const rowSchema = z.strictObject({
  label: text.optional(),
  model: z.enum(modelNames),
  options,
  policy: z.string().optional(),
  policyOptions: options,
});

/** One number, or one for each of some data sets. */
export type ByData = number | Record<string, number> | undefined;

function byData(count: z.ZodType<number, number>): z.ZodOptional<z.ZodType<ByData, ByData>> {
  return z.union([count, z.record(name, count)]).optional();
}

const tableSchema = z.strictObject({
  id: name,
  title: text.optional(),
  note: prose.optional(),
  measure: z.enum(["lists", "conversations", "auc", "attention"]).optional(),
  data: z.array(name).min(1).optional(),
  seeds: byData(seedCount),
  split: z.enum(["valid", "test"]).default("test"),
  limit: byData(z.int().min(1)),
  rules: protocolSchema.strict().prefault({}),
  plots: z.array(z.enum(PLOTS)).default([]),
  sweep: z.strictObject({ option: z.string(), values: z.array(z.number()).min(1) }).optional(),
  baseline: text.optional(),
  comparisons: z.array(z.tuple([text, text])).optional(),
  rows: z.array(rowSchema).min(1),
  /** By data set, row label and metric. */
  reference: z.record(name, z.record(z.string(), z.record(z.string(), z.number()))).default({}),
});

const dataSchema = z.strictObject({
  path: prose.optional(),
  note: prose.optional(),
  referenceLabel: text.default("paper"),
  read: options,
});

const configSchema = z.strictObject({
  title: text.default("Comparison"),
  note: prose.optional(),
  seeds: seedCount.default(1),
  // A name with nothing after it is null in YAML.
  data: z
    .record(
      name,
      z.preprocess((given) => given ?? {}, dataSchema),
    )
    .optional(),
  tables: z.array(tableSchema).min(1),
});

export type Config = z.output<typeof configSchema>;
export type DataConfig = z.output<typeof dataSchema>;
export type TableConfig = z.output<typeof tableSchema>;
export type RowConfig = z.output<typeof rowSchema>;

export function parseConfig(given: unknown, source: string): Config {
  // A bad key would otherwise be called invalid, without the reason.
  const parsed = configSchema.safeParse(given, {
    error: (issue) => (issue.code === "invalid_key" ? issue.issues[0].message : undefined),
  });
  if (parsed.success) return parsed.data;
  throw new InputError(`${source} is not a valid config:\n${z.prettifyError(parsed.error)}`);
}

export function shippedConfigs(): string[] {
  return readdirSync(SHIPPED).map((file) => parsePath(file).name);
}

/** @param source the name of a config that ships with the trainer, or the path of a YAML or JSON file */
export function readConfig(source: string): Config {
  const shipped = shippedConfigs();
  const path = shipped.includes(source) ? fileURLToPath(new URL(`${source}.yaml`, SHIPPED)) : source;
  if (!existsSync(path)) {
    throw new InputError(`There is no config ${source}. Give a file, or one of: ${shipped.join(", ")}.`);
  }
  return parseConfig(readConfigFile(path, source), source);
}
