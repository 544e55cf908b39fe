import { Random } from "@socialrec/graph-data";
import { historyOf } from "./catalogue";
import type { Conversation } from "./conversation";
import type { Vectors } from "./scorer";

export interface ReflectionOptions {
  readonly reflectionSteps: number;
  readonly reflectionRate: number;
}

/** Training items that one reflection compares the rejected items with. */
const POSITIVES = 32;

function dot({ width, values }: Vectors, item: number, shift: Float32Array): number {
  let sum = 0;
  for (let d = 0, at = item * width; d < width; d++) sum += values[at + d] * shift[d];
  return sum;
}

/**
 * Reflection (Lei et al., "Estimation-Action-Reflection", WSDM 2020): after each rejected list, a few gradient steps
 * on the BPR loss that sets the person's own items above the rejected ones. What moves is a shift of the person's
 * vector, which lasts for this conversation; the model is not touched. Adds the shift's effect to the candidates' scores.
 */
export function reflect(
  vectors: Vectors,
  { reflectionSteps, reflectionRate }: ReflectionOptions,
  conversation: Conversation,
  candidates: Int32Array,
  scores: Float32Array,
): void {
  const history = historyOf(conversation.data, conversation.person);
  if (history.length === 0 || conversation.rejectedItems.length === 0) return;
  const { width, values } = vectors;
  const shift = new Float32Array(width);
  const positives = new Random(conversation.key, "reflection").shuffle(history.slice()).subarray(0, POSITIVES);
  const scoreOf = (item: number): number => scores[item] + dot(vectors, item, shift);
  const pull = (item: number, amount: number): void => {
    for (let d = 0; d < width; d++) shift[d] += amount * values[item * width + d];
  };

  for (const event of conversation.events) {
    if (event.type !== "reject" || event.items.length === 0) continue;
    for (let step = 0; step < reflectionSteps; step++) {
      for (let pair = 0; pair < POSITIVES; pair++) {
        const positive = positives[pair % positives.length];
        const negative = event.items[(pair + step) % event.items.length];
        // The gradient of −ln σ(margin) is −σ(−margin) times the difference of the two vectors.
        const amount = reflectionRate / (1 + Math.exp(scoreOf(positive) - scoreOf(negative)));
        if (!(amount > 0)) continue;
        pull(positive, amount);
        pull(negative, -amount);
      }
    }
  }
  for (let i = 0; i < candidates.length; i++) scores[candidates[i]] = scoreOf(candidates[i]);
}
