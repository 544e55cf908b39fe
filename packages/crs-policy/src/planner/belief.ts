// A few weighted items that stand for the whole posterior, so that planning costs the same at any size of catalogue.
import type { Posterior } from "./posterior";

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
function massPerEntry({ masses, total }: Posterior, entries: number): number {
  const even = total / entries;
  let likely = 0;
  let taken = 0;
  for (let item = 0; item < masses.length; item++) {
    if (masses[item] < even) continue;
    likely++;
    taken += masses[item];
  }
  const step = Math.max(total - taken, NEGLIGIBLE * total) / Math.max(1, entries - likely);
  return step;
}

/**
 * Likely items get an entry each, and the rest are sampled at even steps of mass (Fearnhead and Clifford's resampling,
 * JRSS B 2003).
 */
export function beliefOf(posterior: Posterior, entries: number): Belief {
  const all = posterior.masses;
  const step = massPerEntry(posterior, entries);
  const kept: number[] = [];
  for (let item = 0, passed = step / 2; item < all.length; item++) {
    if (all[item] < step) {
      passed += all[item];
      if (passed < step) continue;
      passed -= step;
    }
    if (all[item] > 0) kept.push(item);
  }
  kept.sort((a, b) => all[b] - all[a]);
  const total = kept.reduce((sum, item) => sum + Math.max(step, all[item]), 0);
  const [masses, counts, loose, wrong] = [0, 1, 2, 3].map(() => new Float64Array(kept.length));
  for (let j = 0; j < kept.length; j++) {
    masses[j] = Math.max(step, all[kept[j]]) / total;
    counts[j] = Math.max(1, step / all[kept[j]]);
    loose[j] = posterior.looseChance(kept[j]);
    wrong[j] = posterior.wrongChance(kept[j]);
  }
  return { items: Int32Array.from(kept), masses, counts, loose, wrong };
}
