// The table of means: a row for each method, with published figures beside ours.
import { percent } from "@socialrec/common";
import type { SeededEstimate } from "@socialrec/eval";
import type { Analysis, RowAnalysis } from "../analysis";
import type { Cell, Grid, Quantity } from "../document";
import { type Metric, successWithin } from "../metrics";
import { intervalNote, otherRelease, rowName } from "./wording";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

export function quantityOf({ mean, low, high }: SeededEstimate, { decimals }: Metric): Quantity {
  return { value: mean, low, high, decimals };
}

export function whole(value: number): Quantity {
  return { value, decimals: 0 };
}

/** The rows that this one is significantly better than. Those that it beats in these runs alone are in parentheses. */
function markOf({ rows, comparisons }: Analysis, label: string, key: string): string | undefined {
  const beaten = (how: string): string => {
    const losers = comparisons.flatMap(({ first, second, metrics: { [key]: test } }) => {
      if (first === label && test.verdict === `better${how}`) return second;
      return second === label && test.verdict === `worse${how}` ? first : [];
    });
    const keys = rows.flatMap((row, at) => (losers.includes(row.label) ? keyOf(at, rows.length) : []));
    return keys.join(rows.length > LETTERS.length ? "," : "");
  };
  const inTheseRuns = beaten(" in these runs");
  return `${beaten("")}${inTheseRuns && `(${inTheseRuns})`}` || undefined;
}

function keyOf(row: number, rows: number): string {
  return rows > LETTERS.length ? String(row + 1) : LETTERS[row];
}

interface Column {
  readonly head: string;
  cellOf(row: RowAnalysis, at: number): Cell;
}

function columnsOf(analysis: Analysis, metric: Metric): Column[] {
  const { key, name, decimals, lowerIsBetter } = metric;
  const means = analysis.rows.map(({ metrics }) => metrics[key].mean).filter(Number.isFinite);
  const best = means.length > 1 ? (lowerIsBetter ? Math.min : Math.max)(...means) : undefined;
  const ours: Column = {
    head: `${name}${lowerIsBetter ? "↓" : ""}`,
    cellOf: ({ label, metrics }) => ({
      ...quantityOf(metrics[key], metric),
      mark: markOf(analysis, label, key),
      style: metrics[key].mean === best ? "strong" : undefined,
    }),
  };
  const published: Column = {
    head: `${name}, ${analysis.data.referenceLabel}`,
    cellOf: ({ reference }) => ({ value: reference[key] ?? Number.NaN, decimals, style: "muted" }),
  };
  return analysis.rows.some(({ reference }) => key in reference) ? [ours, published] : [ours];
}

const COVERAGE: Column = {
  head: "Coverage",
  cellOf: ({ coverage = Number.NaN }) => ({ value: coverage, decimals: 3, text: percent(coverage) }),
};

const RELEASE: Column = {
  head: "Release",
  cellOf: (row) => otherRelease(row) ?? (row.seeds.length > 0 ? "this one" : ""),
};

export function resultsGrid(analysis: Analysis, metrics: readonly Metric[], id = "results", title = "Results"): Grid {
  const { rows, comparisons } = analysis;
  const marked = comparisons.length > 0;
  const showsCoverage = id !== "recall" && rows.some(({ coverage }) => coverage !== undefined);
  const columns: Column[] = [
    ...(marked ? [{ head: "#", cellOf: (_: RowAnalysis, at: number) => keyOf(at, rows.length) }] : []),
    { head: "Method", cellOf: rowName },
    { head: "Seeds", cellOf: ({ seeds }) => whole(seeds.length) },
    ...metrics.flatMap((metric) => columnsOf(analysis, metric)),
    ...(showsCoverage ? [COVERAGE] : []),
    ...(rows.some(otherRelease) ? [RELEASE] : []),
  ];
  const marks =
    " Letters name the rows beaten (p < 0.05 after Holm's correction); in parentheses, over users alone. Only the pairs under Paired differences were tested.";
  return {
    id,
    title,
    note: `${intervalNote(rows)}${marked ? marks : ""}`,
    head: columns.map(({ head }) => head),
    rows: rows.map((row, at) => columns.map(({ cellOf }) => cellOf(row, at))),
    nameColumn: marked ? 1 : 0,
    commands: rows.map(({ command }) => command),
  };
}

/** Six metrics and their published figures are too wide for a page, so Recall and NDCG get a table each. */
export function resultsGrids(analysis: Analysis, metrics: readonly Metric[]): Grid[] {
  if (analysis.measure !== "lists") return [resultsGrid(analysis, metrics)];
  return ["NDCG", "Recall"].map((family) => {
    const members = metrics.filter(({ name }) => name.startsWith(family));
    return resultsGrid(analysis, members, family.toLowerCase(), family);
  });
}

export function seedsGrid({ rows }: Analysis, { key, name, decimals }: Metric): Grid {
  const seeds = [...new Set(rows.flatMap((row) => row.seeds))];
  return {
    id: "seeds",
    title: `${name} under each seed`,
    head: ["Method", "Model and policy", ...seeds.map((seed) => `Seed ${seed}`)],
    rows: rows.map((row) => [
      rowName(row),
      [row.model, row.policy].filter(Boolean).join(", "),
      ...seeds.map((seed) => ({ value: row.metrics[key].bySeed[row.seeds.indexOf(seed)] ?? Number.NaN, decimals })),
    ]),
  };
}

export function turnsGrid({ rows, rules }: Analysis): Grid {
  return {
    id: "turns",
    title: "Success rate by turn",
    note: intervalNote(rows),
    head: ["Turn", ...rows.map(({ label }) => label)],
    rows: Array.from({ length: rules.maxTurns }, (_, at) => [
      whole(at + 1),
      ...rows.map(({ successByTurn = [] }) => quantityOf(successByTurn[at], successWithin(at + 1))),
    ]),
  };
}
