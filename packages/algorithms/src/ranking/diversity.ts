// Variety in a list. As in maximal marginal relevance (Carbonell and Goldstein, 1998), each place goes to the item that
// is best once the items above it are counted against it. The penalty is a factor, so it lifts no irrelevant item.

/** Items are reordered within blocks of this many ranks, so a list is the start of any longer one and pages agree. */
export const DIVERSITY_BLOCK = 100;
/** More repeats than this cost nothing more, so that a list runs on within its kind if there is nothing else. */
const MOST_REPEATS = 3;

/** From 0 to 1: how far an item repeats another. At a low diversity only near twins do, and at 1 any likeness counts. */
function repeatOf(likeness: number, diversity: number): number {
  return Math.min(1, Math.max(0, likeness - Math.max(0, 0.9 - diversity)) / 0.15);
}

/**
 * The positions of a ranked list in their new order. Each repeat multiplies an item's relevance by (1 − diversity)².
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
  const factor = Math.max(0.01, (1 - diversity) ** 2);
  const order: number[] = [];
  for (let start = 0; start < scores.length && order.length < count; start += DIVERSITY_BLOCK) {
    const block = scores.slice(start, start + DIVERSITY_BLOCK);
    const last = block[block.length - 1];
    // From 1 for the block's first item down to just above 0 for its last.
    const relevance = block.map((score) => (score - last) / (block[0] - last || 1) + 1 / DIVERSITY_BLOCK);
    const repeats = block.map(() => 0);
    const value = (at: number): number => relevance[at] * factor ** Math.min(MOST_REPEATS, repeats[at]);
    for (let open = [...block.keys()]; open.length > 0 && order.length < count; ) {
      const next = open.reduce((best, at) => (value(at) > value(best) ? at : best));
      order.push(start + next);
      open = open.filter((at) => at !== next);
      for (const at of open) repeats[at] += repeatOf(likeness(start + next, start + at), diversity);
    }
  }
  return order;
}
