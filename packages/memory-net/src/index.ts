// The attention-based memory module of Chen et al., "Social Attentional Memory Network", WSDM 2019, section 3.2.
// Every tensor has one row for each link between a user and a friend, so friend lists may have any length.
import { cosineTerms, matMul, type Parameters, type RandomSource, type Tensor2D, tf, uniform } from "@socialrec/tensor";

export interface MemoryWeights {
  /** Kᵀ, [width, slots]. */
  readonly keys: Tensor2D;
  /** M, [slots, width]. */
  readonly memory: Tensor2D;
}

/** Unless told otherwise, the entries of M start within this of 1. */
export const MEMORY_SPREAD = 1;

/**
 * Adds K and M to a model's parameters, at their starting values.
 * @param name the prefix of the parameters' names
 * @param settings the length of an embedding, the number of memory slices, and how far from 1 their entries may start
 * @returns a function that gives the current weights. Call it inside each loss, so that the optimiser sees their use.
 */
export function addMemoryWeights(
  parameters: Parameters,
  name: string,
  {
    width,
    slots,
    spread = MEMORY_SPREAD,
  }: { readonly width: number; readonly slots: number; readonly spread?: number },
  random: RandomSource,
): () => MemoryWeights {
  // Eq. 1's vector is about 1 / √width long. Shorter keys would leave every link with the same, even aspect weights.
  const keys = parameters.add(`${name}.keys`, [width, slots], uniform([width, slots], Math.sqrt(width), random));
  // Around 1, f starts near the friend's own vector. Equal slices would make Eq. 5 blind to α, and give K no gradient.
  const offsets = spread > 0 ? uniform([slots, width], spread, random) : new Float32Array(slots * width);
  const slices = offsets.map((offset) => 1 + offset);
  const memory = parameters.add(`${name}.slices`, [slots, width], slices);
  return () => ({ keys: keys.all(), memory: memory.all() });
}

/** A type, not an interface, so that `tf.tidy` can return it. */
export type Relations = {
  /** α, [links, slots]: how much each latent aspect counts between the two. A row sums to 1. */
  readonly aspects: Tensor2D;
  /** f, [links, width]: the friend as this user is influenced by them. */
  readonly vectors: Tensor2D;
};

/** Eq. 1: s = u ⊙ u_l / (‖u‖ ‖u_l‖), where row l of `friends` belongs to row `owners[l]` of `users`. */
export function jointEmbedding(users: Tensor2D, friends: Tensor2D, owners: Int32Array): Tensor2D {
  if (friends.shape[0] !== owners.length || friends.shape[1] !== users.shape[1]) {
    const needed = [owners.length, users.shape[1]];
    throw new RangeError(`jointEmbedding: friends has shape [${friends.shape}], but [${needed}] is needed.`);
  }
  return cosineTerms(users, owners, friends);
}

/** Eq. 2 and 3: α = softmax(s · K_j). */
export function addressKeys(joint: Tensor2D, keys: Tensor2D): Tensor2D {
  return tf.tidy(() => tf.softmax(matMul(joint, keys)));
}

/** Eq. 4 and 5: f = Σ_j α_j (u_l ⊙ M_j), computed as u_l ⊙ (α M) so that the matrix F is never formed. */
export function readMemory(friends: Tensor2D, aspects: Tensor2D, memory: Tensor2D): Tensor2D {
  return tf.tidy(() => tf.mul(friends, matMul(aspects, memory)));
}

/**
 * Eq. 1 to 5.
 * @param users [users, width]
 * @param friends [links, width]
 * @param owners for each link, its row of `users`
 */
export function relate(users: Tensor2D, friends: Tensor2D, owners: Int32Array, weights: MemoryWeights): Relations {
  return tf.tidy(() => {
    const aspects = addressKeys(jointEmbedding(users, friends, owners), weights.keys);
    return { aspects, vectors: readMemory(friends, aspects, weights.memory) };
  });
}
