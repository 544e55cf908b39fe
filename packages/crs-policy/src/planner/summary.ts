import type { Conversation } from "../conversation";
import { bestItems } from "../lists";
import { type Belief, MAX_QUESTIONS } from "./belief";
import type { Posterior } from "./posterior";

/** An answer that is surer than this counts as known, and is not asked for. */
const CERTAINTY = 0.99;

/** Items too unlikely to sway the choice of questions, as a share of the mean probability. */
const NEGLIGIBLE = 0.02;

/** The unasked attributes whose answers are least sure, the least sure first. */
export function shortlistQuestions(conversation: Conversation, { items, probabilities }: Posterior): number[] {
  const { offsets, indices, columns } = conversation.data.itemAttributes;
  const shares = new Float64Array(columns);
  let total = 0;
  for (let i = 0; i < items.length; i++) {
    const probability = probabilities[i];
    if (probability * items.length < NEGLIGIBLE) continue;
    total += probability;
    for (let at = offsets[items[i]], end = offsets[items[i] + 1]; at < end; at++) shares[indices[at]] += probability;
  }
  const doubtful: number[] = [];
  for (let attribute = 0; attribute < columns; attribute++) {
    shares[attribute] = Math.min(shares[attribute], total - shares[attribute]);
    if (shares[attribute] > 1 - CERTAINTY && !conversation.answers.has(attribute)) doubtful.push(attribute);
  }
  return bestItems(Int32Array.from(doubtful), shares, MAX_QUESTIONS, conversation.key);
}

/** About the least mass per entry at which `entries` of them cover the probabilities, when likelier items get one each. */
function massPerEntry(probabilities: Float64Array, entries: number): number {
  if (probabilities.length <= entries) return 0;
  let step = 1 / entries;
  for (let round = 0; round < 2; round++) {
    let likely = 0;
    let rest = 0;
    for (let i = 0; i < probabilities.length; i++) {
      if (probabilities[i] >= step) likely++;
      else rest += probabilities[i];
    }
    step = rest / Math.max(1, entries - likely);
  }
  return step;
}

/**
 * Fills a belief from a posterior, so that planning costs the same at any size of catalogue. Likely items get an entry
 * each, and the rest are sampled at even steps of mass (Fearnhead and Clifford's resampling, JRSS B 2003).
 */
export function summarize(
  belief: Belief,
  conversation: Conversation,
  posterior: Posterior,
  questions: readonly number[],
): void {
  const { items, probabilities } = posterior;
  const capacity = belief.chance.length;
  const step = massPerEntry(probabilities, capacity - 1);
  const kept: number[] = [];
  for (let i = 0, passed = step / 2; i < items.length && kept.length < capacity; i++) {
    if (probabilities[i] < step) {
      passed += probabilities[i];
      if (passed < step) continue;
      passed -= step;
    }
    if (probabilities[i] > 0) kept.push(i);
  }
  kept.sort((a, b) => probabilities[b] - probabilities[a]);

  const { offsets, indices, columns } = conversation.data.itemAttributes;
  const bits = new Int32Array(columns);
  for (const [question, attribute] of questions.entries()) bits[attribute] = 1 << question;
  belief.clear((2 ** questions.length - 1) | 0);
  for (const i of kept) {
    let truth = 0;
    for (let at = offsets[items[i]]; at < offsets[items[i] + 1]; at++) truth |= bits[indices[at]];
    belief.append(probabilities[i], Math.max(1, step / probabilities[i]), truth);
  }
}
