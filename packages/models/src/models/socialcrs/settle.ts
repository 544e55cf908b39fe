import { columnCounts, type HeldOut, type TrainingData } from "@socialrec/graph-data";
import type { FpanOptions, Settled } from "./options";

/** Any exponent above 0 spares the items without interactions, which uniform draws teach the model to shun. */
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
    const mean =
      weights.reduce((sum, weight, item) => sum + weight * logs[item], 0) /
      weights.reduce((sum, weight) => sum + weight);
    if (mean > wanted) high = slope;
    else low = slope;
  }
  return low;
}

/** Negatives drawn by popularityᵉ leave popularity¹⁻ᵉ in the scores, so e takes out what validation does not show. */
export function exponentFor(data: TrainingData, valid: HeldOut<"valid">): number {
  if (valid.pairs.indices.length === 0) return LEAST_EXPONENT;
  return Math.max(LEAST_EXPONENT, Math.round(20 * (1 - popularitySlope(data, valid))) / 20);
}

/**
 * Every step encodes the whole graph, so the batch grows with the nodes and an epoch stays linear in the data.
 * Small data gets a small batch, or an epoch would be too few steps.
 */
function batchFor({ users, items, attributes, train }: TrainingData): number {
  const forGraph = Math.max(1024, (users.size + items.size + attributes.size) / 8);
  const batch = 2 ** Math.round(Math.log2(Math.min(forGraph, train.indices.length / 32)));
  return Math.min(16_384, Math.max(64, batch));
}

export function withDefaults<Options extends FpanOptions>(data: TrainingData, options: Options): Settled<Options> {
  return {
    ...options,
    batch: options.batch ?? batchFor(data),
    popularityExponent: options.popularityExponent ?? LEAST_EXPONENT,
  };
}
