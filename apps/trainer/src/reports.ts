import { count, figure, table, withInterval } from "@socialrec/common";
import { coldUserShare, type SplitName } from "@socialrec/graph-data";
import type { EvaluationSettings, Run, TopKReport } from "@socialrec/models";
import { z } from "zod";
import { guestsNote } from "./inspection/reading";

export const limitOption = z
  .int()
  .min(1)
  .optional()
  .describe("measure on a seeded sample of at most this many users (default: 50,000)");

export type BySplit<Report> = Partial<Record<SplitName, Report>>;

export async function onSplits<Report>(
  splits: readonly SplitName[],
  measure: (split: SplitName) => Promise<Report>,
): Promise<BySplit<Report>> {
  const reports: BySplit<Report> = {};
  for (const split of splits) reports[split] = await measure(split);
  return reports;
}

export async function topKOn(
  run: Run,
  splits: readonly SplitName[],
  settings: EvaluationSettings,
): Promise<BySplit<TopKReport>> {
  const reports = await run.evaluateEach(splits, settings);
  return Object.fromEntries(splits.map((split, at) => [split, reports[at]]));
}

export function topKTable(reports: BySplit<TopKReport>): string {
  const heading = [
    "with 95% intervals",
    ...Object.entries(reports).flatMap(([split, { inOrder }]) => (inOrder ? [split, "best sellers"] : [split])),
  ];
  const columns = Object.values(reports).flatMap((one) => (one.inOrder ? [one, one.inOrder.bestSellers] : [one]));
  const metrics = Object.keys(columns[0].intervals) as (keyof TopKReport["intervals"])[];
  const figures = table(heading, [
    ...metrics.map((name) => [name, ...columns.map((one) => withInterval(one[name], ...one.intervals[name]))]),
    ["users", ...columns.map(({ users, sampled }) => `${count(users)}${sampled ? " (a seeded sample)" : ""}`)],
  ]);
  return [figures, ...Object.entries(reports).flatMap(([split, report]) => protocolOf(split, report))].join("\n");
}

function protocolOf(split: string, { inOrder }: TopKReport): string[] {
  if (!inOrder) return [];
  const { by, occasions, guests } = inOrder;
  if (by === "user") return [`${split}: each user's next item, from their items before it.`];
  return [
    `${split}: ${count(occasions)} later orders, each from all that came before it. ${count(guests)} were someone's first.`,
  ];
}

/** What training did, and the top-K figures of the model that it gave. */
export async function trainingReport(
  run: Run,
  splits: readonly SplitName[],
  settings: EvaluationSettings,
): Promise<{ json: object; text: string }> {
  const reports = await topKOn(run, splits, settings);
  const { model, settledOptions, seed, refitted, training } = run.manifest;
  const { epochs, bestEpoch, diverged, measure, best } = training;
  const { samplesPerSecond, fingerprint } = run;
  // What a model has fitted and keeps among its options is in the manifest, and too long for a report.
  const options = Object.fromEntries(
    Object.entries(settledOptions).filter(([, value]) => value?.constructor !== Object),
  );
  const facts = [
    epochs === 0 ? "no epochs to run" : `${epochs} epoch${epochs === 1 ? "" : "s"}`,
    measure && `kept epoch ${bestEpoch} for its valid ${measure} of ${figure(best)}`,
    samplesPerSecond && `${count(samplesPerSecond)} samples/s`,
    refitted && "refitted on all the data for serving",
  ];
  const inOrder = (reports.test ?? reports.valid)?.inOrder;
  const guests = guestsNote(inOrder ? inOrder.guests / Math.max(1, inOrder.occasions) : coldUserShare(run.dataset));
  const text =
    run.dataset.training.train.indices.length === 0
      ? `${model}: the data has no interactions, so there is nothing to measure. Lists and conversations go by the items' fields.`
      : `${model}: ${facts.filter(Boolean).join(", ")}.\n${[topKTable(reports), guests].filter(Boolean).join("\n")}`;
  return {
    json: {
      ...{ model, options, seed, refitted, fingerprint },
      ...{ epochs, bestEpoch, measure, best, diverged, samplesPerSecond },
      ...reports,
      ...(guests && { note: guests }),
    },
    text,
  };
}
