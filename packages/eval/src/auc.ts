/**
 * The share of (positive, negative) pairs in which the positive scores higher. A tie counts one half, which is
 * what a random order gives, and a pair with a NaN counts as lost. NaN if either side is empty.
 *
 * @param positives the scores of what should come first
 * @param negatives the scores of the rest
 */
export function auc(positives: ArrayLike<number>, negatives: ArrayLike<number>): number {
  // With few positives, as in a conversation, sorting them and passing once over the negatives is the least work.
  const sorted = Float64Array.from(positives)
    .filter((score) => !Number.isNaN(score))
    .sort();
  let wins = 0;
  for (let i = 0; i < negatives.length; i++) {
    const score = negatives[i];
    if (Number.isNaN(score)) continue;
    wins += sorted.length - (countBelow(sorted, score, false) + countBelow(sorted, score, true)) / 2;
  }
  return wins / (positives.length * negatives.length);
}

function countBelow(ascending: Float64Array, score: number, orEqual: boolean): number {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] < score || (orEqual && ascending[middle] === score)) low = middle + 1;
    else high = middle;
  }
  return low;
}
