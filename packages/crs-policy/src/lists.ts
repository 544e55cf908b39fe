import { scramble } from "@socialrec/graph-data";

/** Bounds the scores held at once, 16 MB of them, whatever the catalogue's size. */
const SCORES_PER_CALL = 2 ** 22;

export function rowsPerCall(width: number): number {
  return Math.max(1, Math.floor(SCORES_PER_CALL / Math.max(1, width)));
}

/** Scores the inputs in batches and hands over each one's row, which is valid only during the call. */
export function forEachRow<Input>(
  inputs: readonly Input[],
  width: number,
  score: (batch: readonly Input[]) => Float32Array,
  visit: (row: Float32Array, input: Input, index: number) => void,
): void {
  const step = rowsPerCall(width);
  for (let start = 0; start < inputs.length; start += step) {
    const batch = inputs.slice(start, start + step);
    const scores = score(batch);
    for (const [row, input] of batch.entries())
      visit(scores.subarray(row * width, (row + 1) * width), input, start + row);
  }
}

/** Longer rankings are sorted, since inserting takes time in proportion to their length for each item. */
const SHORT_RANKING = 200;

/** The k best of the items, best first. Equal scores are ordered by a hash with the key, since indices follow the files. */
export function bestItems(items: ArrayLike<number>, scores: ArrayLike<number>, k: number, key: number): number[] {
  const size = Math.min(k, items.length);
  if (size > SHORT_RANKING) {
    const scoreOf = (item: number): number => (Number.isNaN(scores[item]) ? Number.NEGATIVE_INFINITY : scores[item]);
    return Array.from(items)
      .sort((a, b) => scoreOf(b) - scoreOf(a) || scramble(a ^ key) - scramble(b ^ key))
      .slice(0, size);
  }
  const best = new Array<number>(size).fill(0);
  const values = new Float64Array(size);
  let found = 0;
  let lowest = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (scores[item] < lowest) continue;
    const score = Number.isNaN(scores[item]) ? Number.NEGATIVE_INFINITY : scores[item];
    let at = found;
    for (; at > 0; at--) {
      const rival = values[at - 1];
      if (score < rival || (score === rival && scramble(item ^ key) >= scramble(best[at - 1] ^ key))) break;
      if (at === size) continue;
      best[at] = best[at - 1];
      values[at] = rival;
    }
    if (at === size) continue;
    best[at] = item;
    values[at] = score;
    if (found < size) found++;
    if (found === size) lowest = values[size - 1];
  }
  return best;
}
