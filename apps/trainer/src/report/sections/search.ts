// The section of a report for a search over settings. All of its figures are from validation.

import { plural } from "@socialrec/common";
import type { Point, Series } from "../charts/chart";
import type { Cell, Figure, Grid, Section } from "../document";
import type { Candidate, Search } from "../search";
import { validationCurve } from "./curves";
import { whole } from "./results";

type Ranked = Candidate & { readonly trial: number; readonly outcome: (typeof OUTCOMES)[number] };

const OUTCOMES = ["best", "finished", "dropped early", "failed"] as const;
/** Orange, blue and grey. A failed trial is not drawn. */
const LOOKS = [1, 0, 9];
const ROWS_IN_SUMMARY = 10;
const MOST_STEPS = 8;

function ranked({ candidates, best }: Search): Ranked[] {
  const all = candidates.map((one, at): Ranked => {
    const ending = one.dropped ? "dropped early" : "finished";
    return { ...one, trial: at + 1, outcome: at === best ? "best" : one.valid === null ? "failed" : ending };
  });
  const order = ({ outcome }: Ranked): number => OUTCOMES.indexOf(outcome);
  return all.sort((a, b) => order(a) - order(b) || (b.valid ?? 0) - (a.valid ?? 0));
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

function settingOf(value: unknown): Cell {
  return typeof value === "number" ? { value, decimals: 0, text: textOf(value) } : textOf(value);
}

function gridOf(trials: readonly Ranked[], options: readonly string[], measure: string): Grid {
  return {
    id: "trials",
    title: "Trials, best first",
    note: "The best of many validation figures is too high, since it was picked for being so. A dropped trial's figure is from fewer epochs.",
    head: ["Trial", ...options, `Validation ${measure}`, "Outcome"],
    rows: trials.map((one) => [
      whole(one.trial),
      ...options.map((option) => settingOf(one.options[option])),
      { value: one.valid ?? Number.NaN, decimals: 4, style: one.outcome === "best" ? "strong" : undefined },
      one.outcome,
    ]),
    commands: trials.map(({ command }) => command),
  };
}

/** The best is drawn last, on top of the others. */
function seriesOf(trials: readonly Ranked[], lineOf: (trial: Ranked) => Point[]): Series[] {
  return LOOKS.map((look, at) => ({
    name: OUTCOMES[at],
    look,
    lines: trials.filter(({ outcome }) => outcome === OUTCOMES[at]).map(lineOf),
  }))
    .filter(({ lines }) => lines.length > 0)
    .reverse();
}

function optionFigure(trials: readonly Ranked[], option: string, at: number, measure: string): Figure {
  const values = [...new Set(trials.map(({ options }) => options[option]))];
  const numeric = values.every((value) => typeof value === "number");
  if (numeric) values.sort((a, b) => a - b);
  // A random search has a value for each trial: they stand in order, and only some are labelled.
  const every = Math.ceil(values.length / MOST_STEPS);
  const steps = values.map((value, step) => (step % every === 0 ? textOf(value) : ""));
  const series = seriesOf(trials, ({ options, valid }) => [
    { x: (values as unknown[]).indexOf(options[option]), mean: valid ?? Number.NaN },
  ]);
  return {
    id: `option-${at + 1}`,
    title: `Trials by ${option}`,
    note: numeric ? "Values are in order, evenly spaced." : undefined,
    chart: { kind: "lines", x: option, y: `Validation ${measure}`, steps, series },
  };
}

export function searchSection(search: Search): Section {
  const { measure, data } = search;
  const trials = ranked(search);
  const options = [...new Set(search.candidates.flatMap((one) => Object.keys(one.options)))];
  const amount = (outcome: Ranked["outcome"]): number => trials.filter((one) => one.outcome === outcome).length;
  const figures = options.map((option, at) => optionFigure(trials, option, at, measure));
  const curved = trials.find(({ training }) => validationCurve(training?.history).length > 1);
  if (curved) {
    const series = seriesOf(trials, ({ training }) => validationCurve(training?.history));
    figures.unshift({
      id: "learning",
      title: "Learning curves",
      chart: { kind: "lines", x: "Epoch", y: `Validation ${curved.training?.measure}`, series },
    });
  }
  const setting = Object.entries(search.candidates[search.best]?.options ?? {}).map(
    ([name, value]) => `${name} ${JSON.stringify(value)}`,
  );
  const reused = [...new Set(trials.flatMap(({ trainedBy }) => trainedBy ?? []))].map((release) => {
    const theirs = trials.filter(({ trainedBy }) => trainedBy === release);
    return `Release ${release} trained ${theirs.length} of the trials. To do them again with this one, use another --out.`;
  });
  return {
    id: "search",
    title: "Search on validation",
    data: data.name,
    paragraphs: [
      `${plural(trials.length, "trial")}, of which ${amount("dropped early")} dropped early. Best: ${setting.join(", ") || "the defaults"}.`,
    ],
    warnings: [...reused, ...(amount("failed") > 0 ? [`${plural(amount("failed"), "trial")} failed.`] : [])],
    commands: [
      ["To train the winner", search.command],
      ...trials.flatMap(({ trial, command }) => (command ? [[`Trial ${trial}`, command] as const] : [])),
    ],
    parts: [{ grids: [gridOf(trials, options, measure)], figures }],
    summaryCommands: 1,
    summary: [gridOf(trials.slice(0, ROWS_IN_SUMMARY), options, measure)],
  };
}
