import { InputError } from "./errors";
import { criticalT, twoSidedP } from "./student";

/** A mean with its 95% confidence interval. */
export interface Estimate {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
  /** How many values the mean is over. */
  readonly count: number;
}

export interface Difference extends Estimate {
  /** Two-sided, for the hypothesis that the true difference is zero. */
  readonly pValue: number;
}

/** The least and the most that a value can be. */
export type Bounds = readonly [least: number, most: number];

const NORMAL_QUANTILE = 1.959963984540054;

function moments(values: ArrayLike<number>): { mean: number; standardError: number } {
  const count = values.length;
  let sum = 0;
  for (let i = 0; i < count; i++) sum += values[i];
  const mean = sum / count;
  let squares = 0;
  for (let i = 0; i < count; i++) squares += (values[i] - mean) ** 2;
  return { mean, standardError: Math.sqrt(squares / (count - 1) / count) };
}

/**
 * The mean and Student's t interval. One value has no interval and none has no mean: those come back as NaN.
 *
 * @param bounds the interval is cut to them, which loses no coverage, since the true mean lies inside
 */
export function estimateMean(values: ArrayLike<number>, [least, most]: Bounds = [-Infinity, Infinity]): Estimate {
  const count = values.length;
  const { mean, standardError } = moments(values);
  const margin = count < 2 ? Number.NaN : criticalT(count - 1) * standardError;
  return { mean, low: Math.max(least, mean - margin), high: Math.min(most, mean + margin), count };
}

/**
 * A share with Wilson's interval, which stays inside [0, 1] and keeps a width when every trial succeeds.
 *
 * @param successes how many trials succeeded
 * @param count how many there were
 */
export function estimateShare(successes: number, count: number): Estimate {
  const z2 = NORMAL_QUANTILE ** 2;
  const centre = (successes + z2 / 2) / (count + z2);
  const margin = (NORMAL_QUANTILE * Math.sqrt((successes * (count - successes)) / count + z2 / 4)) / (count + z2);
  return { mean: successes / count, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin), count };
}

/**
 * The mean of first − second over the same users or conversations, with the paired t-test.
 *
 * @param first one method's value for each user or conversation
 * @param second the other's, in the same order
 * @param bounds the least and the most that one value can be
 */
export function pairedDifference(first: ArrayLike<number>, second: ArrayLike<number>, bounds?: Bounds): Difference {
  if (first.length !== second.length) {
    throw new InputError(`pairedDifference needs lists of one length, but got ${first.length} and ${second.length}.`);
  }
  const differences = Float64Array.from(first, (value, i) => value - second[i]);
  const { mean, standardError } = moments(differences);
  const pValue = standardError === 0 ? Number(mean === 0) : twoSidedP(mean / standardError, differences.length - 1);
  return { ...estimateMean(differences, bounds && [bounds[0] - bounds[1], bounds[1] - bounds[0]]), pValue };
}
