import type { Random } from "@socialrec/graph-data";
import { type CompressedRows, matMul, pattern, type Scalar, sddmm, type Tensor2D, tf } from "@socialrec/tensor";
import type { Batch } from "../../conversational/batch";
import type { Representations } from "./network";

/** What both losses score against. */
export interface Forward {
  readonly graph: Representations;
  /** [examples, width]. */
  readonly preferences: Tensor2D;
  readonly temperature: number;
  readonly random: Random;
}

/**
 * A position between `first` and `end`, with a chance in proportion to exp(score / temperature).
 * At 0 that is FPAN's rule, the highest score. An untrained model does best against that rule by making all scores
 * equal, and can stay there; a draw is nearly uniform until the scores part, and nearly the highest after.
 */
function drawHard(scores: Float32Array, first: number, end: number, { temperature, random }: Forward): number {
  let hardest = first;
  for (let at = first + 1; at < end; at++) if (scores[at] > scores[hardest]) hardest = at;
  if (temperature === 0) return hardest;
  const peak = scores[hardest];
  let total = 0;
  for (let at = first; at < end; at++) {
    scores[at] = Math.exp((scores[at] - peak) / temperature);
    total += scores[at];
  }
  let left = random.float() * total;
  for (let at = first; at < end; at++) {
    left -= scores[at];
    if (left < 0) return at;
  }
  return hardest;
}

/**
 * For each example, one hard negative, or −1 if it has none.
 * The scores leave the tape as plain numbers, so the other negatives cost no backward pass.
 */
function hardNegatives(forward: Forward, negatives: CompressedRows): Int32Array {
  const { offsets, indices } = negatives;
  const scores = sddmm(pattern(negatives), forward.preferences, forward.graph.nodes).dataSync<"float32">();
  const hard = new Int32Array(offsets.length - 1).fill(-1);
  for (let row = 0; row < hard.length; row++) {
    if (offsets[row] < offsets[row + 1]) hard[row] = indices[drawHard(scores, offsets[row], offsets[row + 1], forward)];
  }
  return hard;
}

/** BPR: Σ −ln σ(s⁺ − s⁻), of each example's positive against a hard negative from each set. All are rows of `nodes`. */
function bpr(forward: Forward, positives: Int32Array, sets: readonly CompressedRows[]): Scalar {
  const { preferences, graph } = forward;
  const hard = sets.map((negatives) => hardNegatives(forward, negatives));
  const offsets = new Int32Array(positives.length + 1);
  const pairs = new Int32Array(2 * sets.length * positives.length);
  for (let row = 0, end = 0; row < positives.length; offsets[++row] = end) {
    for (const negatives of hard) {
      if (negatives[row] < 0) continue;
      pairs[end++] = positives[row];
      pairs[end++] = negatives[row];
    }
  }
  const edges = { columns: graph.nodes.shape[0], offsets, indices: pairs.subarray(0, offsets[positives.length]) };
  const scores = sddmm(pattern(edges), preferences, graph.nodes);
  const shortfalls = matMul(tf.reshape<tf.Rank.R2>(scores, [scores.size / 2, 2]), tf.tensor2d([[-1], [1]]));
  return tf.sum(tf.softplus(shortfalls));
}

/** Eq. 11, summed over the batch. Its L2 term is the optimiser's weight decay. */
export function itemLoss(forward: Forward, { general, specific }: Batch): Scalar {
  const { layout } = forward.graph;
  const targets = general.positives.map((item) => layout.itemRow(item));
  return bpr(forward, targets, [layout.items(general.negatives), layout.items(specific.negatives)]);
}

/** Eq. 12, summed over the batch. */
export function attributeLoss(forward: Forward, { attribute: { positives, negatives } }: Batch): Scalar {
  const { layout } = forward.graph;
  const rows = positives.map((attribute) => layout.firstAttribute + attribute);
  return bpr(forward, rows, [layout.attributes(negatives)]);
}
