// Every statistic of a table. It is the `--json` value, and all that the tables and plots print comes from it.
import { estimateMean, estimateOverSeeds, type SeededEstimate } from "@socialrec/eval";
import type { AttentionResult, Options, Row, Table } from "../experiments/results";
import { type Breakdown, breakdownsOf } from "./breakdowns";
import { type Comparison, comparisonsOf } from "./comparisons";
import { byKey, type Metric, mainMetrics, metricsOf, successWithin } from "./metrics";

export interface RowAnalysis extends Omit<Row, "trials"> {
  /** Those that finished, in the order of each estimate's `bySeed`. */
  readonly seeds: readonly number[];
  /** The other releases that trained or measured any of them. Absent if there is none. */
  readonly trainedBy?: string;
  readonly measuredBy?: string;
  /** As the first seed settled them. */
  readonly options?: Options;
  readonly policyOptions?: Options;
  readonly metrics: Readonly<Record<string, SeededEstimate>>;
  /** The mean over seeds. */
  readonly coverage?: number;
  /** Entry t − 1 is SR@t. */
  readonly successByTurn?: readonly SeededEstimate[];
  /** The first seed's case. */
  readonly attention?: Omit<AttentionResult, "seconds">;
}

export interface Analysis extends Omit<Table, "rows" | "comparisons" | "plots"> {
  readonly rows: readonly RowAnalysis[];
  readonly comparisons: readonly Comparison[];
  readonly breakdowns: readonly Breakdown[];
}

function analyseRow(table: Table, { trials, ...row }: Row): RowAnalysis {
  const estimate = ({ sampleOf, bounds }: Metric): SeededEstimate => estimateOverSeeds(trials.map(sampleOf), bounds);
  const coverages = trials.flatMap(({ result }) => ("coverage" in result ? result.coverage : []));
  const first = trials.at(0);
  const shown = first && "user" in first.result ? first.result : undefined;
  const releases = (key: "trainedBy" | "measuredBy"): string | undefined =>
    [...new Set(trials.flatMap((trial) => trial[key] ?? []))].join(", ") || undefined;
  return {
    ...row,
    seeds: trials.map(({ seed }) => seed),
    trainedBy: releases("trainedBy"),
    measuredBy: releases("measuredBy"),
    options: first?.model.options,
    policyOptions: first?.policy?.options,
    metrics: byKey(metricsOf(table), estimate),
    coverage: coverages.length > 0 ? estimateMean(coverages).mean : undefined,
    successByTurn:
      table.measure === "conversations"
        ? Array.from({ length: table.rules.maxTurns }, (_, turn) => estimate(successWithin(turn + 1)))
        : undefined,
    attention: shown && { user: shown.user, friends: shown.friends, items: shown.items },
  };
}

/** In a table that tests anything, the best row on each main metric is also tested against the runner-up. */
function withRunnersUp(table: Table, rows: readonly RowAnalysis[]): Table {
  if (table.comparisons.length === 0) return table;
  const comparisons = [...table.comparisons];
  for (const { key, lowerIsBetter } of mainMetrics(table)) {
    const [best, next] = rows
      .filter(({ metrics }) => Number.isFinite(metrics[key].mean))
      .sort((a, b) => (lowerIsBetter ? 1 : -1) * (a.metrics[key].mean - b.metrics[key].mean))
      .map(({ label }) => label);
    if (next && !comparisons.some((pair) => pair.includes(best) && pair.includes(next))) comparisons.push([best, next]);
  }
  return { ...table, comparisons };
}

export function analyse(table: Table): Analysis {
  const { plots: _plots, ...facts } = table;
  const rows = table.rows.map((row) => analyseRow(table, row));
  const tested = withRunnersUp(table, rows);
  return { ...facts, rows, comparisons: comparisonsOf(tested), breakdowns: breakdownsOf(tested) };
}
