import type { Tensor1D, Tensor2D } from "@tensorflow/tfjs-core";
import { assertShape } from "../errors";
import { tf } from "../tf";
import { defineKernel } from "./kernel";
import { matMul } from "./matmul";
import { scaleRows } from "./rows";

export type PerceptronWeights = {
  /** [1, inputs]. */
  readonly direct: Tensor2D;
  /** [inputs, units]. */
  readonly hidden: Tensor2D;
  /** [1, units]. */
  readonly gains: Tensor2D;
};

const fused = defineKernel<PerceptronWeights & { x: Tensor2D }, Tensor1D>({
  name: "Perceptron",
  simd(heap, { x, direct, hidden, gains }) {
    const out = heap.zeros([x.shape[1]]);
    const addresses = [x, direct, hidden, gains, out].map((tensor) => heap.at(tensor));
    heap.kernels.perceptronAdd(...addresses, ...x.shape, gains.size);
    return out;
  },
  composed: ({ x, direct, hidden, gains }) =>
    tf.reshape(tf.add(tf.matMul(direct, x), tf.matMul(gains, tf.relu(tf.matMul(hidden, x, true)))), [x.shape[1]]),
  gradient: {
    needs: ["x", "direct", "hidden", "gains"],
    of(dy, { x, direct, hidden, gains }) {
      const row: Tensor2D = tf.reshape(dy, [1, dy.size]);
      // [n, units]: dy where a unit is on. As relu(h) is h there, one product serves both layers' gradients.
      const gated = scaleRows(tf.step(matMul(x, hidden, "a")), dy);
      const pulled = matMul(x, gated);
      return {
        x: () => tf.add(matMul(direct, row, "a"), matMul(tf.mul(hidden, gains), gated, "b")),
        direct: () => matMul(row, x, "b"),
        hidden: () => tf.mul(pulled, gains),
        gains: () => tf.sum(tf.mul(pulled, hidden), 0, true),
      };
    },
  },
});

/**
 * One number for each column of x [inputs, n]: direct · x + gains · relu(hiddenᵀ · x). The hidden layer is never
 * stored, which suits a small network over very many columns. For biases, give x a row of ones.
 */
export function perceptron(x: Tensor2D, { direct, hidden, gains }: PerceptronWeights): Tensor1D {
  assertShape("perceptron", "direct", direct.shape, [1, x.shape[0]]);
  assertShape("perceptron", "hidden", hidden.shape, [x.shape[0], hidden.shape[1]]);
  assertShape("perceptron", "gains", gains.shape, [1, hidden.shape[1]]);
  return fused({ x, direct, hidden, gains });
}
