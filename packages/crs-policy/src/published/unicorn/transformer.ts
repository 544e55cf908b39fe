// One encoder layer of Vaswani et al., "Attention Is All You Need", NIPS 2017, over ragged sets of tokens.
import {
  dense,
  normalizeRows,
  type Pattern,
  pattern,
  sddmm,
  segmentSoftmax,
  spmm,
  type Tensor1D,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import type { Layout } from "../learning/network";
import type { Noise, QWeights } from "../learning/q-function";

export const HEADS = 4;
/** The feed-forward layer is this many times as wide as a token. */
const EXPANSION = 4;

export function transformerLayout(hidden: number): Layout<string> {
  const linear = (name: string, inputs: number, outputs: number): Layout<string> => ({
    [`${name}.weights`]: [inputs, outputs],
    [`${name}.bias`]: [1, outputs],
  });
  const norm = (name: string): Layout<string> => ({ [`${name}.gain`]: [1, hidden], [`${name}.bias`]: [1, hidden] });
  return {
    ...linear("query", hidden, hidden),
    ...linear("key", hidden, hidden),
    ...linear("value", hidden, hidden),
    ...linear("attended", hidden, hidden),
    ...norm("norm1"),
    ...linear("expand", hidden, EXPANSION * hidden),
    ...linear("contract", EXPANSION * hidden, hidden),
    ...norm("norm2"),
  };
}

/** Row t·HEADS + h is head h of token t. Its edges lead to the same head of each token of its own conversation. */
function attentionEdges(starts: Int32Array): Pattern {
  const offsets = [0];
  const indices: number[] = [];
  for (let conversation = 0; conversation + 1 < starts.length; conversation++) {
    const [first, end] = [starts[conversation], starts[conversation + 1]];
    for (let row = first * HEADS; row < end * HEADS; row++) {
      for (let token = first; token < end; token++) indices.push(token * HEADS + (row % HEADS));
      offsets.push(indices.length);
    }
  }
  const columns = offsets.length - 1;
  return pattern({ columns, offsets: Int32Array.from(offsets), indices: Int32Array.from(indices) });
}

/**
 * Self-attention and a feed-forward layer, each added to its input and then normalised. Tokens have no positions.
 * @param starts where each conversation's tokens begin among the rows of x
 */
export function transform(weights: QWeights, x: Tensor2D, starts: Int32Array, noise: Noise): Tensor2D {
  const [tokens, hidden] = x.shape;
  const linear = (name: string, input: Tensor2D, activation?: "relu"): Tensor2D =>
    dense(input, weights.all(`${name}.weights`), { bias: weights.all(`${name}.bias`), activation });
  const normalised = (name: string, input: Tensor2D): Tensor2D => {
    const unit = normalizeRows(tf.sub(input, tf.mean(input, 1, true)));
    return tf.add(tf.mul(unit, tf.mul(weights.all(`${name}.gain`), Math.sqrt(hidden))), weights.all(`${name}.bias`));
  };
  const byHead = (name: string): Tensor2D => tf.reshape(linear(name, x), [tokens * HEADS, hidden / HEADS]);

  const edges = attentionEdges(starts);
  const logits: Tensor1D = tf.mul(sddmm(edges, byHead("query"), byHead("key")), Math.sqrt(HEADS / hidden));
  const attended: Tensor2D = tf.reshape(spmm(edges, segmentSoftmax(edges, logits), byHead("value")), x.shape);
  const mixed = normalised("norm1", tf.add(x, noise(linear("attended", attended))));
  return normalised("norm2", tf.add(mixed, noise(linear("contract", linear("expand", mixed, "relu")))));
}
