import type { Tensor2D } from "@tensorflow/tfjs-core";
import { tf } from "../tf";
import { type Activation, activate } from "./activations";
import { affine, matMul } from "./matmul";

export interface DenseOptions {
  /** [1, n], or [rows, n]: chaining through the latter applies one layer to several inputs without joining them. */
  readonly bias?: Tensor2D;
  readonly activation?: Activation;
}

/** activation(x·weights + bias), for x [rows, k] and weights [k, n]. */
export function dense(x: Tensor2D, weights: Tensor2D, { bias, activation }: DenseOptions = {}): Tensor2D {
  return tf.tidy(() => {
    const linear = bias ? affine(x, weights, bias) : matMul(x, weights);
    return activation ? activate(linear, activation) : linear;
  });
}
