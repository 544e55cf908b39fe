import type { TrainingData } from "@socialrec/graph-data";
import { tf } from "@socialrec/tensor";
import { LEAST_EXPONENT } from "../../conversational/exponent";
import type { FpanOptions, Settled } from "./options";

const WASM_PART = 2048;

/**
 * Every step encodes the whole graph, so the batch grows with its nodes and its edges: an epoch is at most 71 steps,
 * and so linear in the data. Small data gets a small batch, or an epoch would be too few steps.
 */
function batchFor({ users, items, attributes, train }: TrainingData): number {
  const pairs = train.indices.length;
  const forGraph = Math.max(1024, (users.size + items.size + attributes.size) / 3, pairs / 50);
  const wanted = Math.min(forGraph, pairs / 25);
  // A large batch is whole parts. The nearest power of two would change an epoch's cost by up to two fifths.
  if (wanted > 8 * WASM_PART) return WASM_PART * Math.round(wanted / WASM_PART);
  return Math.max(64, 2 ** Math.round(Math.log2(wanted)));
}

/** On wasm a part should stay in the cache. The tensorflow back end adds a whole matrix of gradients for each. */
export function partFor({ part, batch }: Settled): number {
  return Math.min(batch, part ?? (tf.getBackend() === "wasm" ? WASM_PART : 65_536));
}

/** In a mean loss each pair counts for less as pairs grow in number, and the decay must fall with it. */
function decayFor({ train }: TrainingData): number {
  return 1e-5 * Math.min(1, 2 ** 17 / train.indices.length);
}

/** The hardest of many draws from a small catalogue is nearly always an item that the user would like. */
function negativesFor({ items }: TrainingData): number {
  return Math.min(16, Math.ceil(items.size / 32));
}

export function withDefaults<Options extends FpanOptions>(data: TrainingData, options: Options): Settled<Options> {
  const { batch = batchFor(data), negatives = negativesFor(data), popularityExponent = LEAST_EXPONENT } = options;
  return { ...options, batch, decay: options.decay ?? decayFor(data), negatives, popularityExponent };
}
