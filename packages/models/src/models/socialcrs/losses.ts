import { matMul, pattern, type Scalar, sddmm, type Tensor2D, tf } from "@socialrec/tensor";
import type { Contest, Example } from "./examples";
import type { Network } from "./network";

/** What both losses score against. */
export interface Forward {
  readonly network: Network;
  readonly nodes: Tensor2D;
  /** [examples, width]. */
  readonly preferences: Tensor2D;
}

/**
 * For each contest, [positive, its best-scoring negative], or nothing if it has no negative. As in FPAN, only that
 * negative enters the loss. The scores leave the tape as plain numbers, so the others cost no backward pass.
 */
function hardestPairs(
  { network, nodes, preferences }: Forward,
  contests: readonly Contest[],
  firstNode: number,
): number[][] {
  const drawn = network.asNodes(
    contests.map(({ negatives }) => negatives),
    firstNode,
  );
  const scores = sddmm(pattern(drawn), preferences, nodes).dataSync();
  return contests.map(({ positive, negatives }, row) => {
    const first = drawn.offsets[row];
    let hardest = 0;
    for (let at = 1; at < negatives.length; at++) if (scores[first + at] > scores[first + hardest]) hardest = at;
    return negatives.length > 0 ? [positive, negatives[hardest]] : [];
  });
}

/** BPR: Σ −ln σ(s⁺ − s⁻) over each example's pairs, which lie end to end in its list, divided by the examples. */
function bpr({ network, nodes, preferences }: Forward, pairs: readonly number[][], firstNode: number): Scalar {
  const scores = sddmm(pattern(network.asNodes(pairs, firstNode)), preferences, nodes);
  const shortfalls = matMul(tf.reshape<tf.Rank.R2>(scores, [scores.size / 2, 2]), tf.tensor2d([[-1], [1]]));
  return tf.div(tf.sum(tf.softplus(shortfalls)), pairs.length);
}

/** Eq. 11. Its L2 term is the optimiser's weight decay. */
export function itemLoss(forward: Forward, examples: readonly Example[]): Scalar {
  const { firstItem } = forward.network;
  const general = hardestPairs(
    forward,
    examples.map((example) => example.general),
    firstItem,
  );
  const specific = hardestPairs(
    forward,
    examples.map((example) => example.specific),
    firstItem,
  );
  return bpr(
    forward,
    general.map((pair, row) => pair.concat(specific[row])),
    firstItem,
  );
}

/** Eq. 12. */
export function attributeLoss(forward: Forward, examples: readonly Example[]): Scalar {
  const { firstAttribute } = forward.network;
  return bpr(
    forward,
    hardestPairs(
      forward,
      examples.map((example) => example.attribute),
      firstAttribute,
    ),
    firstAttribute,
  );
}
