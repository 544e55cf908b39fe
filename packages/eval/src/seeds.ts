// Intervals and paired tests for methods that were trained several times and tested on the same people.
import { InputError } from "./errors";
import type { Bounds, Estimate } from "./intervals";
import { criticalT, twoSidedP } from "./student";
import { type Sample, type StandardError, type Variation, variationOf } from "./variation";

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** A mean with a 95% interval over users and seeds. With one seed, the interval is over users alone. */
export interface SeededEstimate extends Interval {
  readonly mean: number;
  /** Each seed's own mean. */
  readonly bySeed: readonly number[];
  readonly users: number;
  /** The interval for these very trained models, which leaves out what training them again would change. */
  readonly overUsers: Interval;
}

export interface SeededDifference extends SeededEstimate {
  /** Two-sided, over users and seeds. NaN with one seed, which cannot show how much seeds matter. */
  readonly pValue: number;
  readonly overUsers: Interval & { readonly pValue: number };
}

/** A standard error below this share of the mean is rounding, and the values are all the same. */
const ROUNDING = 1e-12;
const HALVINGS = 50;

function isFlat({ error }: StandardError, mean: number): boolean {
  return error <= ROUNDING * Math.abs(mean);
}

/**
 * Banerjee's interval (1961): each source's own t margin, added in squares. Unlike Welch's, it keeps its coverage with
 * two or three seeds. Noise that is peculiar to a user under a seed is in both margins, which errs on the wide side.
 */
function estimateOf({ mean, bySeed, users, overUsers, overSeeds }: Variation, bounds?: Bounds): SeededEstimate {
  const [least, most] = bounds ?? [-Infinity, Infinity];
  const [ofUsers, ofSeeds] = [overUsers, overSeeds].map(({ error, freedom }) => criticalT(freedom) * error);
  // When all users agree, this share of others might still lie at a bound (Clopper and Pearson).
  const unseen = 1 - 0.025 ** (1 / users);
  const [below, above] =
    bounds && isFlat(overUsers, mean) ? [unseen * (mean - least), unseen * (most - mean)] : [ofUsers, ofUsers];
  const widened = (margin: number): Interval => ({
    low: Math.max(least, mean - Math.hypot(below, margin)),
    high: Math.min(most, mean + Math.hypot(above, margin)),
  });
  return { mean, ...widened(ofSeeds), bySeed, users, overUsers: widened(0) };
}

function pValueOverUsers({ mean, users, overUsers }: Variation): number {
  if (users < 2) return Number.NaN;
  // Without any spread there is no t, but the sign test still applies.
  if (isFlat(overUsers, mean)) return mean === 0 ? 1 : 2 ** (1 - users);
  return twoSidedP(mean / overUsers.error, overUsers.freedom);
}

/** The level at which the interval touches zero: the mean is split between the margins so that both are equally unlikely. */
function pValueOverBoth(variation: Variation): number {
  const { mean, bySeed, users, overUsers, overSeeds } = variation;
  if (bySeed.length < 2 || users < 2) return Number.NaN;
  if (isFlat(overSeeds, mean)) return pValueOverUsers(variation);
  const pOf = ({ error, freedom }: StandardError, part: number): number => twoSidedP((mean * part) / error, freedom);
  if (isFlat(overUsers, mean)) return Math.max(pValueOverUsers(variation), pOf(overSeeds, 1));
  let [low, high] = [0, Math.PI / 2];
  for (let step = 0; step < HALVINGS; step++) {
    const angle = (low + high) / 2;
    if (pOf(overSeeds, Math.sin(angle)) > pOf(overUsers, Math.cos(angle))) low = angle;
    else high = angle;
  }
  return Math.max(pOf(overSeeds, Math.sin(high)), pOf(overUsers, Math.cos(low)));
}

/**
 * The mean of a method over its seeds. A user is one unit, however many values they have.
 *
 * @param samples one for each seed
 * @param bounds the least and the most that a value can be
 */
export function estimateOverSeeds(samples: readonly Sample[], bounds?: Bounds): SeededEstimate {
  return estimateOf(variationOf(samples), bounds);
}

/**
 * The mean of one trained model's values, with an interval that takes each user as one unit.
 *
 * @param bounds the least and the most that a value can be
 */
export function estimateOverUsers(sample: Sample, bounds?: Bounds): Estimate {
  const { mean, low, high } = estimateOverSeeds([sample], bounds);
  return { mean, low, high, count: sample.values.length };
}

function subtract(first: Sample, second: Sample): Sample {
  const userAt = ({ users }: Sample, i: number): number | string => users?.[i] ?? i;
  const values = Float64Array.from(first.values, (value, i) => value - second.values[i]);
  if (values.length !== second.values.length || values.some((_, i) => userAt(first, i) !== userAt(second, i))) {
    throw new InputError("differenceOverSeeds needs both methods' values for the same users, in the same order.");
  }
  return { values, users: first.users };
}

/**
 * The mean of first − second, paired by seed and by value, with its test.
 *
 * @param first one method's sample for each seed
 * @param second the other's, for the same seeds and users in the same order
 * @param bounds the least and the most that one value can be
 */
export function differenceOverSeeds(
  first: readonly Sample[],
  second: readonly Sample[],
  bounds?: Bounds,
): SeededDifference {
  if (first.length !== second.length) {
    throw new InputError(`differenceOverSeeds needs the same seeds, but got ${first.length} and ${second.length}.`);
  }
  const variation = variationOf(first.map((sample, seed) => subtract(sample, second[seed])));
  const estimate = estimateOf(variation, bounds && [bounds[0] - bounds[1], bounds[1] - bounds[0]]);
  return {
    ...estimate,
    pValue: pValueOverBoth(variation),
    overUsers: { ...estimate.overUsers, pValue: pValueOverUsers(variation) },
  };
}
