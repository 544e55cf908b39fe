// EAR's two tasks. Both are summed over the batch, which is the scale that the penalty and Adagrad's start are set for.
import type { FactorizationMachine, Noise, Preferences } from "@socialrec/encoders";
import { drawOutsideRow, type Random, type Relation, rowOf } from "@socialrec/graph-data";
import {
  compressRows,
  edgeRows,
  gatherRows,
  rowDots,
  type Scalar,
  sddmm,
  segments,
  spmm,
  type Tensor1D,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import { type Batch, joinRows } from "../../conversational/batch";
import type { FmOptions } from "./options";

/** Σ ‖row‖², with each row counted `weight` times. */
function squaredLengths(rows: Tensor2D, weight: number): Scalar {
  return tf.mul(tf.sum(rowDots(rows, rows)), weight);
}

/** BPR of the target against the items that the user lacks and, unless the FM is plain, against the candidates. */
export function itemLoss(
  { items }: FactorizationMachine,
  { vectors, summands }: Preferences,
  { general, specific }: Batch,
  { plain, negatives, l2 }: FmOptions,
  noise: Noise,
): Scalar {
  const drawn = plain ? general.negatives : joinRows(general.negatives, specific.negatives);
  const targets = items.rows(general.positives);
  const rivals = items.rows(drawn.indices);
  // Dropout on an item's vector is dropout on the terms of its score.
  const targetScores = tf.reshape<tf.Rank.R2>(rowDots(vectors, noise(targets)), [general.positives.length, 1]);
  const toBeat = tf.reshape(gatherRows(targetScores, edgeRows(drawn.offsets)), [drawn.indices.length]);
  const shortfalls = tf.sub(sddmm(segments(drawn.offsets), vectors, noise(rivals)), toBeat);
  const penalties = [...summands, targets].map((rows) => squaredLengths(rows, l2));
  return [...penalties, squaredLengths(rivals, l2 / negatives)].reduce(
    (sum, penalty) => tf.add(sum, penalty),
    tf.div<Scalar>(tf.sum(tf.softplus(shortfalls)), negatives),
  );
}

/** For each example, its target's unconfirmed attributes, each followed by a random one that the target lacks. */
export function attributePairs(itemAttributes: Relation, batch: Batch, random: Random): number[][] {
  return Array.from(batch.general.positives, (target, row) => {
    const acceptedAttributes = rowOf(batch.acceptedAttributes, row);
    const pairs: number[] = [];
    for (const attribute of rowOf(itemAttributes, target)) {
      const lacking = acceptedAttributes.includes(attribute) ? -1 : drawOutsideRow(itemAttributes, target, random);
      if (lacking >= 0) pairs.push(attribute, lacking);
    }
    return pairs;
  });
}

/** −ln σ(Σ scores of the unconfirmed attributes − Σ scores of as many that the target lacks). */
export function attributeLoss(
  { attributes }: FactorizationMachine,
  { vectors }: Preferences,
  pairs: readonly number[][],
): Scalar {
  const { offsets, indices } = compressRows(pairs, attributes.shape[0]);
  const signs: Tensor1D = tf.tensor1d(new Float32Array(indices.length).map((_, at) => (at % 2 ? 1 : -1)));
  return tf.sum(tf.softplus(rowDots(vectors, spmm(segments(offsets), signs, attributes.rows(indices)))));
}
