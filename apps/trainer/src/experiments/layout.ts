// A config's tables with their rows spelled out. Whatever is wrong without looking at the data is refused here.
import { isDeepStrictEqual } from "node:util";
import { isRefusal } from "@socialrec/common";
import { policyOptions, protocolOf } from "@socialrec/crs-policy";
import { InputError, parseOptions } from "@socialrec/graph-data";
import { type ModelName, models, modelsWith } from "@socialrec/models";
import type { ByData, Config, RowConfig, TableConfig } from "./config";
import { CUTOFFS, type Measure, type Options, type Row, type Table } from "./results";

export interface RowLayout extends Pick<Row, "label" | "policy" | "point"> {
  readonly model: ModelName;
  /** Whether its label already says how it differs from the default model, as in a sweep or a config's own label. */
  readonly labelled: boolean;
  /** These two are checked, and have no defaults filled in. */
  readonly options: Options;
  readonly policyOptions: Options;
}

export interface TableLayout extends Omit<TableConfig, "rows" | "comparisons" | "seeds" | "limit"> {
  readonly measure: Measure;
  readonly title: string;
  readonly data: string[];
  readonly rows: readonly RowLayout[];
  readonly comparisons: Table["comparisons"];
  seedsOn(data: string): number;
  limitOn(data: string): number | undefined;
}

/** Says where in the config an error of `work` comes from. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Error && isRefusal(error) ? new InputError(`${place}: ${error.message}`) : error;
  }
}

export function checkKnown(what: string, given: Iterable<string>, known: readonly string[]): void {
  for (const name of given) {
    if (known.includes(name)) continue;
    throw new InputError(`There is no ${what} ${JSON.stringify(name)}. There are: ${known.join(", ") || "none"}.`);
  }
}

function checkDistinct(what: string, names: readonly string[]): void {
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice !== undefined) throw new InputError(`The ${what} ${JSON.stringify(twice)} is given twice.`);
}

export function modelOptions(model: ModelName, given: Options): Options {
  return { ...parseOptions<object>(model, models[model].options, given) };
}

export function metricsOf(measure: Measure, maxTurns = 0): string[] {
  const byTurn = Array.from({ length: maxTurns }, (_, turn) => `sr@${turn + 1}`);
  return {
    lists: ["recall", "ndcg"].flatMap((metric) => CUTOFFS.map((k) => `${metric}@${k}`)),
    conversations: [...byTurn, "averageTurns", "hdcg"],
    auc: ["itemAuc", "attributeAuc"],
    attention: [],
  }[measure];
}

function checkMeasurable({ model, policy, policyOptions: given }: RowConfig, measure: Measure): void {
  if ((policy !== undefined) !== (measure === "conversations")) {
    throw new InputError(
      policy ? `A table of ${measure} takes no policy.` : "A table of conversations needs a policy.",
    );
  }
  if (policy === undefined && Object.keys(given).length > 0) throw new InputError("policyOptions needs a policy.");
  const able = modelsWith(measure === "auc" ? ["attributeScores"] : measure === "attention" ? ["explanations"] : []);
  if (!able.includes(model)) throw new InputError(`${model} cannot give ${measure}. These can: ${able.join(", ")}.`);
}

function rowsOf(row: RowConfig, measure: Measure, sweep: TableConfig["sweep"]): RowLayout[] {
  const { model, policy, label = policy ? `${policy} on ${model}` : model } = row;
  return within(`row ${JSON.stringify(label)}`, () => {
    checkMeasurable(row, measure);
    if (policy !== undefined) policyOptions(policy, row.policyOptions);
    const checked = (options: Options): Options => {
      modelOptions(model, options);
      return options;
    };
    const base = {
      model,
      policy,
      policyOptions: row.policyOptions,
      labelled: row.label !== undefined || sweep !== undefined,
    };
    if (sweep === undefined) return [{ ...base, label, options: checked(row.options) }];
    if (sweep.option in row.options) throw new InputError(`It sets ${sweep.option}, which the table sweeps.`);
    return sweep.values.map((value) => ({
      ...base,
      label: `${label}, ${sweep.option} ${value}`,
      options: checked({ ...row.options, [sweep.option]: value }),
      point: { series: label, value },
    }));
  });
}

/** Unless told otherwise, every row is tested against the first. The points of a sweep and a case study are not. */
function comparisonsOf(table: TableConfig, measure: Measure, labels: readonly string[]): Table["comparisons"] {
  const usual = table.comparisons || table.sweep || measure === "attention" ? undefined : labels[0];
  const { baseline = usual, comparisons = [] } = table;
  const against = baseline === undefined ? [] : labels.filter((label) => label !== baseline);
  const pairs = [...against.map((label) => [label, baseline as string] as const), ...comparisons];
  checkKnown("row", [...pairs.flat(), ...(baseline ? [baseline] : [])], labels);
  for (const pair of pairs) checkDistinct("compared row", pair);
  checkDistinct(
    "comparison",
    pairs.map((pair) => pair.toSorted().join(" and ")),
  );
  return pairs;
}

function valueOn(data: string, given: ByData): number | undefined {
  return typeof given === "object" ? new Map(Object.entries(given)).get(data) : given;
}

function layoutOf(table: TableConfig, config: Config, dataNames: string[]): TableLayout {
  const { data = dataNames, seeds, limit, title = table.id, reference } = table;
  const { measure = table.rows.some(({ policy }) => policy !== undefined) ? "conversations" : "lists" } = table;
  checkKnown("data set", data, dataNames);
  checkDistinct("data set", data);
  checkKnown(
    "data set",
    [seeds, limit, reference].flatMap((byData) => Object.keys(byData ?? {})),
    data,
  );
  if (limit !== undefined && measure !== "lists" && measure !== "conversations") {
    throw new InputError(`A table of ${measure} takes no limit.`);
  }
  if (measure !== "conversations" && !isDeepStrictEqual(table.rules, protocolOf())) {
    throw new InputError(`A table of ${measure} takes no rules.`);
  }
  if (measure !== "conversations" && table.plots.includes("success-by-turn")) {
    throw new InputError(`A table of ${measure} has no success by turn to plot.`);
  }
  const rows = table.rows.flatMap((row) => rowsOf(row, measure, table.sweep));
  const labels = rows.map(({ label }) => label);
  checkDistinct("row label", labels);
  for (const byLabel of Object.values(reference)) {
    checkKnown("row", Object.keys(byLabel), labels);
    checkKnown("metric", Object.values(byLabel).flatMap(Object.keys), metricsOf(measure, table.rules.maxTurns));
  }
  return {
    ...{ ...table, measure, title, data, rows, comparisons: comparisonsOf(table, measure, labels) },
    seedsOn: (name) => valueOn(name, seeds) ?? config.seeds,
    limitOn: (name) => valueOn(name, limit),
  };
}

export function layoutsOf(config: Config, dataNames: string[]): TableLayout[] {
  checkDistinct(
    "table",
    config.tables.map(({ id }) => id),
  );
  return config.tables.map((table) => within(`table ${table.id}`, () => layoutOf(table, config, dataNames)));
}
