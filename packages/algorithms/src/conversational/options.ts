import { columnCounts, type HeldOut, type TrainingData } from "@socialrec/graph-data";
import { z } from "zod";

/** How training states and their negatives are drawn, in the same words for every model that uses `Examples`. */
export const samplerOptions = {
  popularityExponent: z
    .number()
    .min(0)
    .max(2)
    .optional()
    .describe("negatives are drawn by this power of popularity, 0 being uniform; chosen on validation if left out"),
  emptyStates: z
    .number()
    .min(0)
    .max(1)
    .default(0.1)
    .describe("the share of training states without feedback, for lists outside a conversation"),
};

/** Not 0, since uniform draws teach the model to shun every item that has no interaction yet. */
export const LEAST_EXPONENT = 0.25;
/** Above it, conversations go no better and plain lists get worse. */
const MOST_EXPONENT = 1;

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
  return Math.min(MOST_EXPONENT, Math.max(LEAST_EXPONENT, exponent));
}
