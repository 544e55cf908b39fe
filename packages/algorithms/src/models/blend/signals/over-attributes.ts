import type { Relation } from "@socialrec/graph-data";
import { pattern, sparseSpanDots, tf } from "@socialrec/tensor";
import type { Profile } from "../community";
import type { PairValues } from "../signal";

/** What a person makes of some attributes, and of each of the others. */
export interface AttributeWeights {
  readonly indices: ArrayLike<number>;
  readonly values: ArrayLike<number>;
  readonly others: number;
}

/**
 * A signal that adds up the person's weights for the item's attributes. A batch of people takes one sparse product.
 * @param shares multiply the weights, one for each pair of `itemAttributes`
 */
export function overAttributes(
  itemAttributes: Relation,
  shares: Float32Array,
  weightsOf: (person: Profile) => AttributeWeights,
): PairValues & { dispose(): void } {
  const [tags, factors] = [pattern(itemAttributes), tf.tensor1d(shares)];
  for (const tensor of [tags.offsets, tags.indices, factors]) tf.keep(tensor);
  let buffer = new Float32Array(0);
  return {
    of: "pair",
    read(people) {
      const size = itemAttributes.columns * people.length;
      if (buffer.length < size) buffer = new Float32Array(size);
      const table = buffer.subarray(0, size);
      const all = people.map(weightsOf);
      table.set(all.map(({ others }) => others));
      for (let filled = people.length; filled < size; filled *= 2) table.copyWithin(filled, 0, filled);
      for (const [column, { indices, values }] of all.entries()) {
        for (let at = 0; at < indices.length; at++) table[indices[at] * people.length + column] = values[at];
      }
      const weights = tf.tensor2d(table, [itemAttributes.columns, people.length]);
      return (span) => sparseSpanDots(tags, factors, weights, span);
    },
    dispose: () => tf.dispose([tags.offsets, tags.indices, factors]),
  };
}
