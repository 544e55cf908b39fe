// Wang et al., "Dueling Network Architectures for Deep Reinforcement Learning", ICML 2016.
import {
  additiveScores,
  dense,
  edgeRows,
  gatherRows,
  matMul,
  meanWeights,
  type Pattern,
  segments,
  spmm,
  type Tensor1D,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import type { Layout } from "../learning/network";
import type { QWeights } from "../learning/q-function";

/** The advantage has no output bias, since its mean is taken off. */
export function duellingLayout(width: number, hidden: number): Layout<string> {
  return {
    "worth.hidden.weights": [hidden, hidden],
    "worth.hidden.bias": [1, hidden],
    "worth.output.weights": [hidden, 1],
    "worth.output.bias": [1, 1],
    "advantage.state": [hidden, hidden],
    "advantage.action": [width, hidden],
    "advantage.bias": [1, hidden],
    "advantage.output": [hidden, 1],
  };
}

/** Each state's actions: edges from the states to rows of `vectors`. */
export interface Actions {
  readonly offsets: Int32Array;
  readonly edges: Pattern;
  readonly vectors: Tensor2D;
}

/** Q(s, a) = V(s) + A(s, a) − the mean of A(s, ·), where A reads [s ; z_a]. */
export function duel({ all }: QWeights, states: Tensor2D, { offsets, edges, vectors }: Actions): Tensor1D {
  const inner = dense(states, all("worth.hidden.weights"), { bias: all("worth.hidden.bias"), activation: "relu" });
  const worth = dense(inner, all("worth.output.weights"), { bias: all("worth.output.bias") });
  const scores = additiveScores(
    edges,
    dense(states, all("advantage.state"), { bias: all("advantage.bias") }),
    matMul(vectors, all("advantage.action")),
    tf.reshape(all("advantage.output"), [1, states.shape[1]]),
  );
  const advantages: Tensor2D = tf.reshape(scores, [scores.size, 1]);
  const base: Tensor2D = tf.sub(worth, spmm(segments(offsets), meanWeights(offsets), advantages));
  return tf.reshape(tf.add(advantages, gatherRows(base, edgeRows(offsets))), [scores.size]);
}
