// Ranges of a number or a date, cut at round values so that each is about as likely as the others.
import type { TrainingData } from "@socialrec/graph-data";
import type { Range } from "../events";
import { valuesOf } from "../options";
import type { Belief } from "./belief";
import type { Statement } from "./evidence";
import type { Candidate } from "./information";
import { chanceInRange } from "./posterior";

/** A cut may miss its quantile by this share of a range, to land on a rounder value. */
const SLACK = 0.4;
/** People know a value only roughly, so cuts are multiples of at least this share of the value or of the field's spread. */
const FINEST = 0.15;
const SPREAD_SAMPLE = 512;

/** The roundest number above `low` and at most `high`: a multiple of the largest possible 1, 2 or 5 times a power of ten. */
function roundNumberIn(low: number, high: number, spread: number): number | undefined {
  const size = Math.max(Math.abs(low), Math.abs(high));
  const finest = Math.max(FINEST * Math.min(spread, size), 1e-9 * size, 1e-9);
  for (let power = 10 ** Math.floor(Math.log10(size)); 5 * power >= finest; power /= 10) {
    for (const step of [5 * power, 2 * power, power]) {
      // Twos would put cuts at 1980 and 2000 before 1990, so they serve only as the leading digit.
      if (step < finest || (step === 2 * power && size >= 2 * step)) continue;
      const cut = Number((step * Math.floor(high / step)).toPrecision(12));
      if (cut > low) return cut;
    }
  }
  return undefined;
}

/** The same for times: the start of a decade, of five years, of a year, or of a half, a quarter or a month of one. */
function roundTimeIn(low: number, high: number): number | undefined {
  const date = new Date(high);
  const month = 12 * date.getUTCFullYear() + date.getUTCMonth();
  const starts = [120, 60, 12, 6, 3, 1].map((months) => new Date(0).setUTCFullYear(0, month - (month % months)));
  return starts.find((start) => start > low);
}

/** The interquartile range, from the first known value in each of some even stretches. Values can change between turns. */
function spreadOf(values: Float64Array): number {
  const stride = Math.ceil(values.length / SPREAD_SAMPLE);
  const known: number[] = [];
  for (let at = 0; at < values.length; at++) {
    if (!Number.isFinite(values[at])) continue;
    known.push(values[at]);
    at += stride - 1 - (at % stride);
  }
  const sample = new Float64Array(known).sort();
  return sample[Math.floor(0.75 * sample.length)] - sample[Math.floor(0.25 * sample.length)];
}

/** One number or date field. */
export class RangeField {
  private readonly values: Float64Array;

  constructor(
    private readonly data: TrainingData,
    private readonly field: number,
    /** The chance that a question about it is answered. */
    private readonly answered: number,
  ) {
    this.values = valuesOf(data, field) ?? new Float64Array(0);
  }

  /** At most `count` ranges, ascending, that together cover what the statements have left open. None if nothing is. */
  candidates({ items, masses, loose, wrong }: Belief, statements: readonly Statement[], count: number): Candidate[] {
    const span = this.openSpan(statements);
    if (!span) return [];
    const values = Array.from(items, (item) => this.values[item]);
    const inside = [...values.keys()].filter((j) => values[j] >= span.from && values[j] < span.to);
    inside.sort((a, b) => values[a] - values[b]);
    const total = inside.reduce((sum, j) => sum + masses[j], 0);
    const quantile = (share: number): number => {
      let left = share * total;
      for (const j of inside) {
        left -= masses[j];
        if (left <= 0) return values[j];
      }
      return Number.NaN;
    };
    const spread = spreadOf(this.values);
    const cuts = [span.from];
    for (let cut = 1; cut < count; cut++) {
      const low = Math.max(cuts[cuts.length - 1], quantile((cut - SLACK) / count));
      const high = quantile((cut + SLACK) / count);
      if (!(low < high)) continue;
      const round =
        this.data.fields[this.field].kind === "date" ? roundTimeIn(low, high) : roundNumberIn(low, high, spread);
      if (round !== undefined) cuts.push(round);
    }
    if (cuts.length === 1) return [];
    return cuts.map((from, at) => {
      const option = { field: this.field, from, to: cuts[at + 1] ?? span.to };
      const yes = Float32Array.from(values, (value, j) => {
        const literal = value >= from && value < option.to ? 1 - wrong[j] : wrong[j];
        return loose[j] * chanceInRange(value, option) + (1 - loose[j]) * literal;
      });
      return { option, yes, answered: this.answered };
    });
  }

  /** A field is asked about once, and once more within the range that was picked if only one was. */
  private openSpan(statements: readonly Statement[]): Range | undefined {
    const { field } = this;
    const said = statements.filter(({ option }) => typeof option !== "number" && option.field === field);
    if (said.length === 0) return { field, from: Number.NEGATIVE_INFINITY, to: Number.POSITIVE_INFINITY };
    const picked = said.filter(({ answer }) => answer === "yes").map(({ option }) => option as Range);
    const overlapping = said.filter(
      ({ option }) => (option as Range).from < picked[0]?.to && (option as Range).to > picked[0]?.from,
    );
    return picked.length === 1 && overlapping.length === 1 ? picked[0] : undefined;
  }
}
