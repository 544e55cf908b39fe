/**
 * Where one user's held-out items stand in a ranking: one rank per item, from 1, ascending.
 * An item that is not ranked has the rank Infinity, so the length is the number of held-out items.
 */
export type Ranks = readonly number[];

/**
 * The ranks of the relevant items in a list, best first. An item that the list repeats counts once.
 *
 * @param list the recommended ids, best first
 * @param relevant the held-out ids
 */
export function ranksInList<Id>(list: Iterable<Id>, relevant: Iterable<Id>): Ranks {
  const missing = new Set(relevant);
  const ranks: number[] = [];
  let rank = 0;
  for (const item of list) {
    rank++;
    if (missing.delete(item)) ranks.push(rank);
  }
  return ranks.concat(new Array(missing.size).fill(Number.POSITIVE_INFINITY));
}

/**
 * The ranks of the relevant items in a row of scores, in one pass and without sorting the row.
 * A relevant item comes after every other item of equal score, and is not ranked if it scores −Infinity or NaN.
 *
 * @param relevant distinct indices into `scores`
 * @param depth ranks beyond it come back as Infinity, which is faster: give the largest cutoff you need
 */
export function ranksInScores(
  scores: ArrayLike<number>,
  relevant: ArrayLike<number>,
  depth: number = Number.POSITIVE_INFINITY,
): Ranks {
  const levels = Array.from(relevant, (item) => scores[item])
    .filter((score) => score > Number.NEGATIVE_INFINITY)
    .sort((a, b) => (a > b ? -1 : Number(a < b)));
  const ranks = new Array<number>(relevant.length).fill(Number.POSITIVE_INFINITY);
  if (levels.length === 0) return ranks;

  // others[j] counts the irrelevant items that come after relevant item j − 1 and before relevant item j.
  const others = new Int32Array(levels.length);
  const sorted = Int32Array.from(relevant).sort();
  let last = levels.length - 1;
  let lowest = levels[last];
  let lastRank = levels.length;
  for (let gap = 0, item = 0; gap <= sorted.length && last >= 0; gap++, item++) {
    for (const end = gap < sorted.length ? sorted[gap] : scores.length; item < end; item++) {
      const score = scores[item];
      if (score < lowest) continue;
      others[firstAtOrBelow(levels, last, score)]++;
      lastRank++;
      while (lastRank > depth && last >= 0) lastRank -= others[last--] + 1;
      if (last < 0) break;
      lowest = levels[last];
    }
  }
  for (let j = 0, rank = 0; j <= last; j++) {
    rank += others[j] + 1;
    if (rank <= depth) ranks[j] = rank;
  }
  return ranks;
}

/** The first of the descending levels 0 … last that is not above the score. */
function firstAtOrBelow(levels: readonly number[], last: number, score: number): number {
  let low = 0;
  let high = last;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (levels[middle] > score) low = middle + 1;
    else high = middle;
  }
  return low;
}
