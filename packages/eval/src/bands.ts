import type { Sample } from "./variation";

/** The users whose count lies from `from` to `to`, both included. */
export interface Band {
  readonly from: number;
  readonly to: number;
}

/**
 * Cuts users into bands of about equal size by a count, such as their interactions or friends. Equal counts stay
 * together, so there may be fewer bands. Users whose count is zero get one more band, of their own.
 *
 * @param counts one for each user
 * @param bands how many to aim for
 */
export function bandsOf(counts: ArrayLike<number>, bands = 4): Band[] {
  const sorted = Float64Array.from(counts).sort();
  const found: Band[] = [];
  for (let start = 0, left = bands; start < sorted.length; ) {
    let end = sorted[start] === 0 ? start : start + Math.ceil((sorted.length - start) / Math.max(1, left--)) - 1;
    while (sorted[end + 1] === sorted[end]) end++;
    found.push({ from: sorted[start], to: sorted[end] });
    start = end + 1;
  }
  return found;
}

/** The values at the positions that `keep` accepts, such as those of one band's users. Each keeps its user. */
export function partOf({ values, users }: Sample, keep: (position: number) => boolean): Sample {
  const kept = Array.from(values, (_, position) => position).filter((position) => keep(position));
  return { values: kept.map((at) => values[at]), users: kept.map((at) => users?.[at] ?? at) };
}
