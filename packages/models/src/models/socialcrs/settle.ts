import { columnCounts, type HeldOut, type TrainingData } from "@socialrec/graph-data";
import type { FpanOptions, Settled } from "./options";

/** Not 0, since uniform draws teach the model to shun every item that has no interaction yet. */
const LEAST_EXPONENT = 0.25;

/**
 * The b in [0, 1] with which draws in proportion to (popularity + 1)ᵇ best explain the validation items.
 * At the likeliest b, such draws have the validation items' mean log-popularity, so bisection finds it.
 */
function popularitySlope(data: TrainingData, valid: HeldOut<"valid">): number {
  const logs = Float64Array.from(columnCounts(data.train), Math.log1p);
  const wanted = valid.pairs.indices.reduce((sum, item) => sum + logs[item], 0) / valid.pairs.indices.length;
  let [low, high] = [0, 1];
  while (high - low > 1e-3) {
    const slope = (low + high) / 2;
    const weights = logs.map((log) => Math.exp(slope * log));
    const total = weights.reduce((sum, weight) => sum + weight);
    if (weights.reduce((sum, weight, item) => sum + weight * logs[item], 0) > wanted * total) high = slope;
    else low = slope;
  }
  return low;
}

/**
 * Negatives drawn by a power of popularity take that much of popularity out of the scores, so the exponent rises as
 * validation follows popularity less. The factor of two is empirical.
 */
export function exponentFor(data: TrainingData, valid: HeldOut<"valid">): number {
  if (valid.pairs.indices.length === 0) return LEAST_EXPONENT;
  const exponent = Math.round(40 * (1 - popularitySlope(data, valid))) / 20;
  return Math.min(1, Math.max(LEAST_EXPONENT, exponent));
}

/**
 * Every step encodes the whole graph, so the batch grows with the nodes and an epoch stays linear in the data.
 * Small data gets a small batch, or an epoch would be too few steps.
 */
function batchFor({ users, items, attributes, train }: TrainingData): number {
  const forGraph = Math.max(1024, (users.size + items.size + attributes.size) / 4);
  const batch = 2 ** Math.round(Math.log2(Math.min(forGraph, train.indices.length / 25)));
  return Math.min(16_384, Math.max(64, batch));
}

/** The hardest of many draws from a small catalogue is nearly always an item that the user would like. */
function negativesFor({ items }: TrainingData): number {
  return Math.min(16, Math.ceil(items.size / 32));
}

export function withDefaults<Options extends FpanOptions>(data: TrainingData, options: Options): Settled<Options> {
  const { batch = batchFor(data), negatives = negativesFor(data), popularityExponent = LEAST_EXPONENT } = options;
  return { ...options, batch, negatives, popularityExponent };
}
