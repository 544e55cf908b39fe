// Friend-level attention, from Chen et al., "Social Attentional Memory Network", WSDM 2019, Eq. 6-8.
import {
  additiveScores,
  type CompressedRows,
  dense,
  edgeRows,
  gatherRows,
  glorot,
  matMul,
  type Parameters,
  type Pattern,
  pattern,
  type RandomSource,
  sddmm,
  segmentDots,
  segmentSoftmax,
  spmm,
  type Tensor1D,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import type { Attended } from "./dot-product";

export interface FriendLevelWeights {
  /** W₁, W₂ and W₃, each [width, attention width]. */
  readonly user: Tensor2D;
  readonly item: Tensor2D;
  readonly friend: Tensor2D;
  /** b and h, each [1, attention width]. */
  readonly bias: Tensor2D;
  readonly head: Tensor2D;
}

/**
 * Adds the weights of Eq. 6 to a model's parameters. The bias starts at zero, and the others at Glorot's values.
 * @param name the prefix of the parameters' names
 * @param sizes the length of an embedding, and the width of the attention network
 * @returns a function that gives the current weights. Call it inside each loss, so that the optimiser sees their use.
 */
export function addFriendLevelWeights(
  parameters: Parameters,
  name: string,
  { width, hidden }: { readonly width: number; readonly hidden: number },
  random: RandomSource,
): () => FriendLevelWeights {
  const [user, item, friend] = ["user", "item", "friend"].map((input) =>
    parameters.add(`${name}.${input}`, [width, hidden], glorot([width, hidden], random)),
  );
  const bias = parameters.add(`${name}.bias`, [1, hidden]);
  const head = parameters.add(`${name}.head`, [1, hidden], glorot([1, hidden], random));
  return () => ({ user: user.all(), item: item.all(), friend: friend.all(), bias: bias.all(), head: head.all() });
}

/** Users with their friends. */
export interface UsersWithFriends {
  /** [users, width]. */
  readonly users: Tensor2D;
  /** [links, width]: user r has the rows `offsets[r]` up to `offsets[r + 1]`. */
  readonly friends: Tensor2D;
  readonly offsets: Int32Array;
}

/** One row for each of the owners, which lists that user's links. */
function linksOf(owners: Int32Array, starts: Int32Array): Pattern {
  const offsets = new Int32Array(owners.length + 1);
  for (let row = 0; row < owners.length; row++) {
    offsets[row + 1] = offsets[row] + starts[owners[row] + 1] - starts[owners[row]];
  }
  const indices = new Int32Array(offsets[owners.length]);
  for (let row = 0, at = 0; row < owners.length; row++) {
    for (let link = starts[owners[row]], end = offsets[row + 1]; at < end; link++) indices[at++] = link;
  }
  return pattern({ columns: starts[starts.length - 1], offsets, indices });
}

/**
 * Weighs each user's friends anew for every item. The linear maps of Eq. 6 are applied once, on construction,
 * however many pairs are then asked for. It holds tensors, so make and use it inside one `tf.tidy` or loss.
 */
export class FriendLevelAttention {
  /** W₁u + W₃f + b, one row a link. */
  private readonly linkTerms: Tensor2D;
  private readonly head: Tensor2D;

  /**
   * @param items [items, width]
   * @param itemTerms W₂v, one row an item, for a caller that keeps it from one call to the next
   */
  constructor(
    private readonly people: UsersWithFriends,
    private readonly items: Tensor2D,
    weights: FriendLevelWeights,
    private readonly itemTerms: Tensor2D = matMul(items, weights.item),
  ) {
    const userTerms = dense(people.users, weights.user, { bias: weights.bias });
    this.linkTerms = dense(people.friends, weights.friend, { bias: gatherRows(userTerms, edgeRows(people.offsets)) });
    this.head = weights.head;
  }

  /** Eq. 6 and 7: β = softmax over the user's friends of hᵀ ReLU(W₁u + W₂v + W₃f + b). */
  private friendWeights(links: Pattern, items: Int32Array): Tensor1D {
    return segmentSoftmax(links, additiveScores(links, gatherRows(this.itemTerms, items), this.linkTerms, this.head));
  }

  /**
   * Eq. 8: U = u + Σ β f, for each pair of a user and an item.
   * @param pairs one row a user, whose columns are items
   * @returns one vector a pair, and pair by pair one weight for each of its user's friends
   */
  attend(pairs: CompressedRows): Attended {
    const { users, friends, offsets } = this.people;
    return tf.tidy(() => {
      const owners = edgeRows(pairs.offsets);
      const own = gatherRows(users, owners);
      const links = linksOf(owners, offsets);
      const weights = this.friendWeights(links, pairs.indices);
      return { weights, vectors: tf.add<Tensor2D>(own, spmm(links, weights, friends)) };
    });
  }

  /** Eq. 9, as u·v + Σ β (f·v): Eq. 8's vector is never formed. One score a pair. */
  score(pairs: CompressedRows): Tensor1D {
    const { users, friends, offsets } = this.people;
    return tf.tidy(() => {
      const links = linksOf(edgeRows(pairs.offsets), offsets);
      const liking = sddmm(links, this.items, friends, pairs.indices);
      const social = segmentDots(links, this.friendWeights(links, pairs.indices), liking);
      return tf.add(sddmm(pattern(pairs), users, this.items), social);
    });
  }
}
