// The commands that reports print, each of which gives a row's figures again.
import { flagOf, readOptions } from "@socialrec/graph-data";
import { join } from "shlex";
import type { Source } from "./data";
import type { RowLayout, TableLayout } from "./layout";
import { THIS_RELEASE } from "./releases";
import type { Options } from "./results";
import type { Backend } from "./tasks";

/** Options as the words of a command line, less those that are at their defaults. */
export function flagsOf(options: Options, defaults: Options = {}): string[] {
  return Object.entries(options).flatMap(([key, value]) => {
    // A flag cannot take an empty list, so the command leaves it out.
    if (value === undefined || value === defaults[key] || (Array.isArray(value) && value.length === 0)) return [];
    if (typeof value !== "boolean") return [flagOf(key), ...[value].flat().map(String)];
    return value ? flagOf(key) : `--no${flagOf(key).slice(1)}`;
  });
}

function commandOn({ path, read }: Source, command: string, flags: readonly string[], backend: Backend): string {
  const shared = flagsOf({ ...read, backend }, { ...readOptions.parse({}), seed: undefined, backend: "wasm" });
  return join(["socialrec-trainer", command, path, ...flags, ...shared]);
}

export function trainCommand(source: Source, options: Options, backend: Backend): string {
  return commandOn(source, "train", flagsOf(options), backend);
}

/** What a row sets, as `--set` takes it. */
export function assignmentsOf({ model, options, policy, policyOptions }: RowLayout): string[] {
  const of = (owner: string | undefined, given: Options): string[] =>
    Object.entries(given).map(
      ([key, value]) =>
        `${owner}.${key}=${typeof value === "string" && /^[a-z][\w-]*$/.test(value) ? value : JSON.stringify(value)}`,
    );
  return [...of(model, options), ...of(policy, policyOptions)];
}

/** It is a `compare`, since `train` has one seed for both the split and the training. */
export function rowCommand(source: Source, table: TableLayout, row: RowLayout, backend: Backend): string {
  const { measure, split, rules } = table;
  const options = {
    models: row.model,
    policies: row.policy,
    set: assignmentsOf(row),
    measure: row.policy ? undefined : measure,
    ...rules,
    split,
    limit: table.limitOn(source.name),
    seeds: table.seedsOn(source.name),
    out: "rerun",
  };
  return commandOn(
    source,
    "compare",
    flagsOf(options, { ...THIS_RELEASE.rules, measure: "lists", split: "test" }),
    backend,
  );
}
