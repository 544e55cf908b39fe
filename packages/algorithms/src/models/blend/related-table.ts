// A sparse item-item model. Each item keeps the few that its owners are likeliest to have too, by a random walk of two steps
// with popularity damped, as in RP3β.
import { degreeOf, type Relation, rowOf } from "@socialrec/graph-data";
import { greatest, topK } from "@socialrec/tensor";
import type { OptimizerStep } from "../../model";

/** The weight from item i to j is Σ activity(u)^−user · popularity(i)^−from · popularity(j)^−to, over the users u with both. */
const DAMPING = { user: 0.35, from: 0.65, to: 0.25 };
/** Those sums are about a tenth. They are stored times this, so that their roots are about 1. */
export const SCALE = 10;
/** The length of a row. It shrinks on a very large catalogue, so that the table has about `inAll` entries. */
const KEPT = { most: 100, fewest: 32, inAll: 2 ** 23 };
/** Someone with more items than this says little about what goes together, and would cost their square. */
const MOST_ITEMS = 2000;
/** An item's owners are read at even steps if their items come to more than `most`, or than its share of `inAll`. */
const READ = { most: 2 ** 16, inAll: 2 ** 32 };
const ROWS_BETWEEN_PAUSES = 1000;

export function relatedWidth(items: number): number {
  return Math.min(items, Math.max(KEPT.fewest, Math.min(KEPT.most, Math.floor(KEPT.inAll / items))));
}

/**
 * [items, width] pairs of an item and its weight. Weights fall along a row, and a short one ends in zeros.
 * @param owners the transpose of `train`
 */
export function* relatedTable(train: Relation, owners: Relation): Generator<OptimizerStep, Float32Array> {
  const [size, width] = [owners.rows, relatedWidth(owners.rows)];
  const table = new Float32Array(2 * size * width);
  const ofUser = new Float32Array(train.rows).map((_, user) => degreeOf(train, user) ** -DAMPING.user);
  const ofItem = new Float32Array(size).map((_, item) => degreeOf(owners, item) ** -DAMPING.to);
  // `SparseAccumulator` would pass over the catalogue for each row, so the items found are listed as they come.
  const [sums, found, weights] = [new Float32Array(size), new Int32Array(size + 1), new Float32Array(size)];
  const bits = new Int32Array(sums.buffer);

  const fillRow = (item: number): void => {
    const { offsets, indices } = train;
    const users = rowOf(owners, item).filter((user) => degreeOf(train, user) <= MOST_ITEMS);
    const stride = Math.ceil(
      users.reduce((sum, user) => sum + degreeOf(train, user), 0) / Math.min(READ.most, READ.inAll / size),
    );
    let count = 0;
    for (let next = 0; next < users.length; next += stride) {
      const amount = ofUser[users[next]];
      for (let at = offsets[users[next]], end = offsets[users[next] + 1]; at < end; at++) {
        found[count] = indices[at];
        // Integers compare without a branch, and floats do not.
        count += +(bits[indices[at]] === 0);
        sums[indices[at]] += amount;
      }
    }
    sums[item] = 0;
    const scale = SCALE * stride * degreeOf(owners, item) ** -DAMPING.from;
    for (let at = 0; at < count; at++) {
      weights[at] = sums[found[at]] * scale * ofItem[found[at]];
      sums[found[at]] = 0;
    }
    const best = greatest(weights.subarray(0, count), width);
    const kept = new Float32Array(best.length).map((_, at) => weights[best[at]]);
    topK(kept, width).forEach((at, place) => {
      table[2 * (item * width + place)] = found[best[at]];
      table[2 * (item * width + place) + 1] = kept[at];
    });
  };
  for (let item = 0; item < size; item++) {
    fillRow(item);
    if (item % ROWS_BETWEEN_PAUSES === 0) yield { samples: 0, loss: 0 };
  }
  return table;
}
