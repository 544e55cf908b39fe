// Maximal marginal relevance (Carbonell and Goldstein, 1998): each place goes to the item that is best once its
// likeness to the items above it is counted against it.

/** Items are reordered within blocks of this many ranks, so a list is the start of any longer one and pages agree. */
export const DIVERSITY_BLOCK = 100;

/**
 * The positions of a ranked list in their new order.
 * @param scores falling, and a whole number of blocks unless there are no more
 * @param diversity from 0, which changes nothing, to 1
 * @param likeness of two positions, from 0 to 1
 * @param count how many places are needed
 */
export function diversify(
  scores: readonly number[],
  diversity: number,
  likeness: (a: number, b: number) => number,
  count: number,
): number[] {
  const order: number[] = [];
  for (let start = 0; start < scores.length && order.length < count; start += DIVERSITY_BLOCK) {
    const block = scores.slice(start, start + DIVERSITY_BLOCK);
    const range = block[0] - block[block.length - 1] || 1;
    const nearest = block.map(() => 0);
    const value = (at: number): number => ((1 - diversity) * (block[at] - block[0])) / range - diversity * nearest[at];
    for (let open = [...block.keys()]; open.length > 0 && order.length < count; ) {
      const next = open.reduce((best, at) => (value(at) > value(best) ? at : best));
      order.push(start + next);
      open = open.filter((at) => at !== next);
      for (const at of open) nearest[at] = Math.max(nearest[at], likeness(start + next, start + at));
    }
  }
  return order;
}
