import type { Recommender } from "../model";
import { momentsOf } from "../vectors";

/**
 * The model with each item's probability multiplied by a factor.
 * @param logBoosts by item, the logarithm of its factor
 * @param logits whether the scores are logits. Other scores count as logits once divided by their standard deviation.
 */
export function withBoosts(model: Recommender, logBoosts: Float32Array, logits: boolean): Recommender {
  const { length: items } = logBoosts;
  return {
    scoreItems(queries) {
      // A boost can lift any item into a list, so the model may skip none.
      const scores = model.scoreItems(queries, { k: items, hide() {} });
      for (let start = 0; start < scores.length; start += items) {
        const row = scores.subarray(start, start + items);
        const scale = logits ? 1 : momentsOf(row).deviation || 1;
        for (let item = 0; item < items; item++) row[item] += scale * logBoosts[item];
      }
      return scores;
    },
  };
}
