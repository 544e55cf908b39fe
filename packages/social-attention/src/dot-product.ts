// Attention over a user's friends, from SocialCRS (Gao et al.), Eq. 4-6.
import {
  glorot,
  matMul,
  type Parameters,
  type Pattern,
  type RandomSource,
  sddmm,
  segmentSoftmax,
  spmm,
  type Tensor1D,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";

/** W^Q and W^K, each [width, attention width]. */
export interface DotProductWeights {
  readonly query: Tensor2D;
  readonly key: Tensor2D;
}

/**
 * Adds W^Q and W^K, each [width, width], to a model's parameters, at Glorot's starting values.
 * @param name the prefix of the parameters' names
 * @returns a function that gives the current weights. Call it inside each loss, so that the optimiser sees their use.
 */
export function addDotProductWeights(
  parameters: Parameters,
  name: string,
  width: number,
  random: RandomSource,
): () => DotProductWeights {
  const [query, key] = ["query", "key"].map((role) =>
    parameters.add(`${name}.${role}`, [width, width], glorot([width, width], random)),
  );
  return () => ({ query: query.all(), key: key.all() });
}

export type Attended = {
  /** One weight an edge of the friend lists. A user's weights sum to 1. */
  readonly weights: Tensor1D;
  /** [users, width]. Zero for a user without friends. */
  readonly vectors: Tensor2D;
};

/**
 * Eq. 4-6: each user's friends, weighed by how alike they are to the user.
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
