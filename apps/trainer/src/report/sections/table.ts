// The section of a report for one table on one data set.
import { count, percent, plural } from "@socialrec/common";
import type { DataFacts, Row, Table } from "../../experiments/results";
import type { Analysis } from "../analysis";
import { type Figure, type Part, paragraphsIn, type Section } from "../document";
import { mainMetrics, metricsOf } from "../metrics";
import { attentionPart } from "./attention";
import { learningCurves } from "./curves";
import { differencesFigure, differencesGrid } from "./differences";
import { groupsPart } from "./groups";
import { bars, successByTurn, sweep } from "./plots";
import { resultsGrid, resultsGrids, seedsGrid, turnsGrid } from "./results";
import { otherRelease } from "./wording";

export function dataSentence({ name, users, items, attributes, links, pairs }: DataFacts): string {
  const sizes = [
    plural(users, "user"),
    plural(items, "item"),
    plural(attributes, "attribute"),
    plural(links, "friend link"),
  ];
  const split = `${count(pairs.train)} training, ${count(pairs.valid)} validation and ${count(pairs.test)} test pairs`;
  return `${name}: ${sizes.join(", ")}; ${split}.`;
}

function protocolSentence({ measure, split, rules }: Table, rows: readonly Row[]): string | undefined {
  const result = rows.flatMap(({ trials }) => trials).at(0)?.result;
  const pairs = split === "valid" ? "validation" : "test";
  if (measure === "auc") return `AUC on ${pairs} conversations that were cut at a seeded turn.`;
  if (result === undefined || !("users" in result)) return undefined;
  const users = plural(new Set(result.users).size, "user");
  const sample = result.sampled ? " (a seeded sample)" : "";
  if (measure === "lists") return `The ${pairs} items of ${users}${sample}, ranked against the whole catalogue.`;
  const { k, maxTurns, onNo, wrong, unsure, choices = 1, withList } = rules;
  const terms = [
    `${plural(maxTurns, "turn")}, lists of ${k}, --on-no ${onNo}`,
    choices > 1 && `up to ${choices} options in a question of the planner${withList ? ", beside a list" : ""}`,
    wrong > 0 && `${percent(wrong)} wrong answers`,
    unsure > 0 && `${percent(unsure)} unsure answers`,
  ];
  return `${plural(result.users.length, `${pairs} conversation`)} of ${users}${sample}: ${terms.filter(Boolean).join(", ")}.`;
}

function warningsOf({ split }: Table, rows: readonly Row[]): string[] {
  const learners = rows.filter(({ trials }) => split === "valid" && trials[0]?.policy?.curve.length);
  const notRun = rows.flatMap(({ label, missing }) =>
    missing.filter(({ error }) => error === undefined).map(() => label),
  );
  return [
    ...(notRun.length > 0
      ? [`Not run yet: ${plural(notRun.length, "trial")}, of ${[...new Set(notRun)].join(", ")}.`]
      : []),
    ...learners.map(({ label }) => `${label} was trained on validation pairs, so its figures here may be too good.`),
    ...rows.flatMap(({ label, missing, trials }) => [
      ...missing.flatMap(({ seed, error }) =>
        error === undefined ? [] : `${label} failed with seed ${seed}, which is left out: ${error}`,
      ),
      ...trials.flatMap(({ seed, model }) =>
        model.diverged ? `${label} diverged with seed ${seed}, and kept its best epoch.` : [],
      ),
    ]),
  ];
}

function releaseWarnings({ rows }: Analysis): string[] {
  return [...new Set(rows.flatMap((row) => otherRelease(row) ?? []))].map((by) => {
    const labels = rows.filter((row) => otherRelease(row) === by).map(({ label }) => label);
    return `These rows were ${by}, not by this release: ${labels.join(", ")}. To do them again, use compare's --redo model, or another --out.`;
  });
}

function figuresOf(table: Table, analysis: Analysis): Figure[] {
  const { plots, measure, sweep: option } = table;
  const main = mainMetrics(table);
  return [
    ...(option ? main.map((metric) => sweep(analysis, option, metric)) : []),
    ...(plots.includes("bars") ? main.map((metric) => bars(analysis, metric)) : []),
    ...(plots.includes("success-by-turn") && measure === "conversations" ? [successByTurn(analysis)] : []),
    ...(plots.includes("learning-curves") ? learningCurves(table.rows) : []),
  ];
}

function contentOf(table: Table, analysis: Analysis): Pick<Section, "parts" | "summary"> {
  if (table.measure === "attention") {
    const parts = analysis.rows.map(attentionPart);
    return { parts, summary: parts.flatMap(({ grids }) => grids.slice(0, 1)) };
  }
  const main = mainMetrics(table);
  const summary = [resultsGrid(analysis, main)];
  const grids = table.sweep ? [...summary] : resultsGrids(analysis, metricsOf(table));
  if (analysis.rows.every(({ seeds }) => seeds.length === 0)) return { parts: [{ grids, figures: [] }], summary };

  const parts: Part[] = [{ grids, figures: figuresOf(table, analysis) }];
  if (analysis.comparisons.length > 0) {
    const differences = differencesGrid(analysis, main);
    summary.push(differences);
    parts.push({ grids: [differences], figures: main.map((metric) => differencesFigure(analysis, metric)) });
  }
  if (table.measure === "conversations") parts.push({ title: "By turn", grids: [turnsGrid(analysis)], figures: [] });
  parts.push(groupsPart(analysis, main[0]), { title: "By seed", grids: [seedsGrid(analysis, main[0])], figures: [] });
  return { parts, summary };
}

export function tableSection(table: Table, analysis: Analysis): Section {
  return {
    id: `${table.id}_${table.data.name}`,
    title: table.title,
    data: table.data.name,
    paragraphs: [protocolSentence(table, table.rows), table.note, table.data.note].flatMap((text) =>
      paragraphsIn(text),
    ),
    warnings: [...releaseWarnings(analysis), ...warningsOf(table, table.rows)],
    commands: analysis.rows.flatMap(({ label, command }) => (command ? [[label, command] as const] : [])),
    ...contentOf(table, analysis),
  };
}
