import type { Conversation } from "../conversation";
import { entropy } from "../entropy";

/** Keeps an item whose score is far below zero, or not a number, from weighing nothing at all. */
const LEAST_WEIGHT = 1e-12;

/** σ(score): how much an item counts in SCPR's entropy and in UNICORN's graph. */
export function itemWeight(score: number): number {
  return Math.max(1 / (1 + Math.exp(-score)) || 0, LEAST_WEIGHT);
}

/**
 * The attributes that a path leads to, from the accepted ones through a candidate, and that were not asked about.
 * Those that every candidate has are left out, as their answer is known.
 */
export function askable({ attributeCounts, candidates, answers }: Conversation): Int32Array {
  const attributes: number[] = [];
  const size = candidates.size;
  for (let attribute = 0; attribute < attributeCounts.length; attribute++) {
    const count = attributeCounts[attribute];
    if (count > 0 && count < size && !answers.has(attribute)) attributes.push(attribute);
  }
  return Int32Array.from(attributes);
}

/**
 * For each of the attributes, the entropy of its share of the candidates, each of which counts σ(its score).
 * @returns a row with a place for every attribute of the data
 */
export function weightedEntropies(
  { data }: Conversation,
  attributes: Int32Array,
  candidates: Int32Array,
  scores: Float32Array,
): Float64Array {
  const { offsets, indices } = data.itemAttributes;
  const row = new Float64Array(data.attributes.size);
  let total = 0;
  for (let i = 0; i < candidates.length; i++) {
    const item = candidates[i];
    const weight = itemWeight(scores[item]);
    total += weight;
    for (let at = offsets[item], end = offsets[item + 1]; at < end; at++) row[indices[at]] += weight;
  }
  for (let i = 0; i < attributes.length; i++) row[attributes[i]] = entropy(row[attributes[i]] / total);
  return row;
}
