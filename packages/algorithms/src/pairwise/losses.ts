import { gatherRows, rowLogSumExp, type Tensor1D, type Tensor2D, tf } from "@socialrec/tensor";

export interface RankingLoss {
  /** Whether a chunk's positives share one set of negatives, or have a set each. */
  readonly shared: boolean;
  /**
   * One loss for each preferred item.
   * @param negatives [sets, negatives]
   * @param sets the set that each preferred item is ranked against
   */
  of(preferred: Tensor1D, negatives: Tensor2D, sets: Int32Array): Tensor1D;
}

export function column(values: Tensor1D): Tensor2D {
  return tf.reshape(values, [values.size, 1]);
}

export const losses = {
  /** SAMN Eq. 10: −ln σ(R_ij − R_ik), averaged over the negatives k. */
  bpr: {
    shared: false,
    of: (preferred, negatives, sets) => tf.mean(tf.softplus(tf.sub(gatherRows(negatives, sets), column(preferred))), 1),
  },
  /** −ln of the preferred item's share in a softmax over itself and the negatives. With one negative it is BPR. */
  softmax: {
    shared: true,
    of(preferred, negatives, sets) {
      const negativeScores = gatherRows(rowLogSumExp(negatives), sets);
      return tf.softplus(tf.sub<Tensor1D>(tf.reshape(negativeScores, [sets.length]), preferred));
    },
  },
} satisfies Record<string, RankingLoss>;
