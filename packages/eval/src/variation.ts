// The two reasons why a mean would come out differently next time: other users, and another seed.
import { InputError } from "./errors";

/** What one trained model scored, with one value for each user or conversation. */
export interface Sample {
  readonly values: ArrayLike<number>;
  /** The user of each value. Without it, a value's position is its user. */
  readonly users?: ArrayLike<number | string>;
}

/** A standard error, and the degrees of freedom that it was estimated with. */
export interface StandardError {
  readonly error: number;
  readonly freedom: number;
}

export interface Variation {
  readonly mean: number;
  readonly bySeed: number[];
  readonly users: number;
  readonly overUsers: StandardError;
  readonly overSeeds: StandardError;
}

function meanOf(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum / values.length;
}

/**
 * The jackknife that leaves out one user at a time, with all their values under every seed. Users who hold many of the
 * values leave fewer degrees of freedom: Kish's effective number of users, less one. With one value a user, both are Student's.
 */
function errorOverUsers(samples: readonly Sample[], bySeed: readonly number[]): StandardError & { users: number } {
  const totals = new Map<number | string, { share: number; residual: number }>();
  for (const [seed, { values, users }] of samples.entries()) {
    const weight = 1 / (samples.length * values.length);
    for (let i = 0; i < values.length; i++) {
      const user = users?.[i] ?? i;
      const total = totals.get(user) ?? { share: 0, residual: 0 };
      total.share += weight;
      total.residual += weight * (values[i] - bySeed[seed]);
      totals.set(user, total);
    }
  }
  let shifts = 0;
  let concentration = 0;
  for (const { share, residual } of totals.values()) {
    shifts += (residual / (1 - share)) ** 2;
    concentration += share ** 2;
  }
  const users = totals.size;
  const error = users < 2 ? Number.NaN : Math.sqrt((shifts * (users - 1)) / users);
  return { users, error, freedom: Math.max(1, 1 / concentration - 1) };
}

/** @param samples one for each seed. Seeds count equally, and one without values does not count. */
export function variationOf(samples: readonly Sample[]): Variation {
  for (const { values, users = values } of samples) {
    if (users.length === values.length) continue;
    throw new InputError(`A sample needs a user for each value, but got ${users.length} for ${values.length}.`);
  }
  const filled = samples.filter(({ values }) => values.length > 0);
  const bySeed = filled.map(({ values }) => meanOf(values));
  const mean = meanOf(bySeed);
  const { users, ...overUsers } = errorOverUsers(filled, bySeed);
  const freedom = Math.max(1, bySeed.length - 1);
  const error = Math.sqrt(meanOf(bySeed.map((one) => (one - mean) ** 2)) / freedom);
  return { mean, bySeed, users, overUsers, overSeeds: { error, freedom } };
}
