// Attention over a user's friends, from SocialCRS (Gao et al.), Eq. 4-6.
import { matMul, type Pattern, sddmm, segmentSoftmax, spmm, type Tensor1D, type Tensor2D, tf } from "@socialrec/tensor";

/** W^Q and W^K, each [width, attention width]. */
export interface DotProductWeights {
  readonly query: Tensor2D;
  readonly key: Tensor2D;
}

export type Attended = {
  /** One weight an edge of the friend lists. A user's weights sum to 1. */
  readonly weights: Tensor1D;
  /** [users, width]. Zero for a user without friends. */
  readonly vectors: Tensor2D;
};

/**
 * @param users [users, width]
 * @param friends one row a user, whose columns are rows of `everyone`
 * @param everyone [people, width]
 */
export function dotProductAttention(
  users: Tensor2D,
  friends: Pattern,
  everyone: Tensor2D,
  { query, key }: DotProductWeights,
): Attended {
  return tf.tidy(() => {
    // Eq. 4: u·W^Q · f·W^K = (u·W^Q·W^Kᵀ) · f, so no friend needs projecting.
    const similarities = sddmm(friends, matMul(users, matMul(query, key, "b")), everyone);
    const weights = segmentSoftmax(friends, similarities); // Eq. 5
    return { weights, vectors: spmm(friends, weights, everyone) }; // Eq. 6
  });
}
