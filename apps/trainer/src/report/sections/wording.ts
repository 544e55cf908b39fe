// What the report says about its own statistics.
import type { Row } from "../../experiments/results";
import type { RowAnalysis } from "../analysis";
import type { Report } from "../document";

export function pairName({ first, second }: { readonly first: string; readonly second: string }): string {
  return `${first} − ${second}`;
}

/** A row's label, with the options that it does not show. */
export function rowName({ label, policy, set = [] }: Pick<Row, "label" | "policy" | "set">): string {
  const options = policy ? set : set.map((one) => one.slice(one.indexOf(".") + 1));
  return options.length > 0 ? `${label} (${options.join(", ")})` : label;
}

/** Who did a row's work, if that was not all done by this release. */
export function otherRelease({
  trainedBy,
  measuredBy,
}: Pick<RowAnalysis, "trainedBy" | "measuredBy">): string | undefined {
  return measuredBy ? `measured by ${measuredBy}` : trainedBy && `trained by ${trainedBy}`;
}

/** What the intervals of some rows cover. */
export function intervalNote(rows: readonly { readonly seeds: readonly number[] }[]): string {
  const seeds = new Set(rows.map((row) => row.seeds.length).filter((amount) => amount > 0));
  const [only = 0] = seeds;
  if (seeds.size > 1)
    return `95% intervals over users and seeds${seeds.has(1) ? ", or users alone where there is one seed" : ""}.`;
  return only > 1
    ? `Means of ${only} seeds, with 95% intervals over users and seeds.`
    : "One seed, with 95% intervals over users alone.";
}

export const GLOSSARY: Report["glossary"] = [
  [
    "Intervals",
    "With two or more seeds, a 95% interval covers both other users like these and training again with other seeds. With one seed it covers users alone, and another seed may fall outside it. All the conversations of one user count as one unit. No interval covers another split of the data or other settings. Intervals err on the wide side, most of all with two seeds.",
  ],
  [
    "Differences",
    "Each is paired: the same users or conversations under the same seeds. Its interval is therefore often narrower than those of the two methods, whose overlap says little. The best row is always tested against the runner-up.",
  ],
  [
    "p-values",
    "Two-sided, with Holm's correction over the comparisons of one table on one metric. Intervals are not corrected, and neither are the results by groups of users, which are for exploring.",
  ],
  [
    "Verdicts",
    '"Better" and "worse" mean p < 0.05 over users and seeds. "In these runs" means p < 0.05 over users alone: these trained models differ, but there are too few seeds, or they vary too much, to show that the methods do. "Inconclusive" does not mean equal: the interval says how large the difference could be.',
  ],
  [
    "Coverage",
    "The share of the catalogue that was in at least one top 10, or in at least one list of a conversation, averaged over seeds.",
  ],
];
