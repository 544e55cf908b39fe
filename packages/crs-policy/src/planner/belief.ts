// A few weighted items that stand for the whole posterior, so that planning costs the same at any size of catalogue.
import { BLOCK, type Posterior } from "./posterior";

/** Entry j is the item `items[j]`, and stands for `counts[j]` items like it. The likeliest come first. */
export interface Belief {
  readonly items: Int32Array;
  /** The probability of all the items that an entry stands for. They add up to 1. */
  readonly masses: Float64Array;
  readonly counts: Float64Array;
  /** If the person is after the entry's item: the chances that they are loose, and that a literal answer is wrong. */
  readonly loose: Float64Array;
  readonly wrong: Float64Array;
}

/** A share of the mass that is too small to plan for. */
const NEGLIGIBLE = 1e-3;

/** About the least mass per entry at which `entries` of them cover the masses, when likelier items get one each. */
function massPerEntry(posterior: Posterior, entries: number): number {
  const { masses, total } = posterior;
  const likely = posterior.itemsFrom(total / entries);
  const taken = likely.reduce((sum, item) => sum + masses[item], 0);
  return Math.max(total - taken, NEGLIGIBLE * total) / Math.max(1, entries - likely.length);
}

/** The items with at least the step's mass, and one of the others after each step of their mass. */
function resample({ masses, sums }: Posterior, step: number): number[] {
  const kept: number[] = [];
  for (let block = 0, passed = step / 2; block < sums.length; block++) {
    if (passed + sums[block] < step) {
      passed += sums[block];
      continue;
    }
    for (let item = BLOCK * block, end = Math.min(masses.length, item + BLOCK); item < end; item++) {
      if (masses[item] < step) {
        passed += masses[item];
        if (passed < step) continue;
        passed -= step;
      }
      if (masses[item] > 0) kept.push(item);
    }
  }
  return kept;
}

/** In falling order of mass, to six digits. A mass's upper bits and its item make one double, which sorts without a callback. */
function byFallingMass(items: readonly number[], masses: Float64Array): Int32Array {
  const keys = new Float64Array(items.length);
  const halves = new Int32Array(keys.buffer);
  for (let j = 0; j < items.length; j++) {
    keys[j] = -masses[items[j]];
    halves[2 * j] = ~items[j];
  }
  keys.sort();
  const sorted = new Int32Array(items.length);
  for (let j = 0; j < items.length; j++) sorted[j] = ~halves[2 * j];
  return sorted;
}

/**
 * Likely items get an entry each, and the rest are sampled at even steps of mass (Fearnhead and Clifford's resampling,
 * JRSS B 2003).
 */
export function beliefOf(posterior: Posterior, entries: number): Belief {
  const all = posterior.masses;
  const step = massPerEntry(posterior, entries);
  const kept = byFallingMass(resample(posterior, step), all);
  let total = 0;
  for (let j = 0; j < kept.length; j++) total += Math.max(step, all[kept[j]]);
  const [masses, counts, loose, wrong] = [0, 1, 2, 3].map(() => new Float64Array(kept.length));
  for (let j = 0; j < kept.length; j++) {
    masses[j] = Math.max(step, all[kept[j]]) / total;
    counts[j] = Math.max(1, step / all[kept[j]]);
    loose[j] = posterior.looseChance(kept[j]);
    wrong[j] = posterior.wrongChance(kept[j]);
  }
  return { items: kept, masses, counts, loose, wrong };
}
