import type { Tensor } from "@tensorflow/tfjs-core";
import { tf } from "../tf";
import { defineKernel } from "./kernel";

export type Activation = "relu" | "leakyRelu" | "sigmoid";

const LEAKY_SLOPE = 0.01;

const rectifyBy = defineKernel<{ x: Tensor; gate: Tensor }, Tensor, { slope: number }>({
  name: "RectifyBy",
  simd(heap, { x, gate }, { slope }) {
    const out = heap.allocate(x.shape);
    heap.kernels.rectify(heap.at(x), heap.at(gate), heap.at(out), x.size, slope);
    return out;
  },
  composed: ({ x, gate }, { slope }) => tf.where(tf.greater(gate, 0), x, tf.mul(x, slope)),
});

const rectify = defineKernel<{ x: Tensor }, Tensor, { slope: number }>({
  name: "Rectify",
  simd: (_heap, { x }, attrs) => rectifyBy({ x, gate: x }, attrs),
  composed: ({ x }, { slope }) => tf.leakyRelu(x, slope),
  gradient: {
    needs: ["output"],
    of: (dy, { output }, attrs) => ({ x: () => rectifyBy({ x: dy, gate: output }, attrs) }),
  },
});

const sigmoidGradient = defineKernel<{ y: Tensor; dy: Tensor }, Tensor>({
  name: "SigmoidGradient",
  simd(heap, { y, dy }) {
    const out = heap.allocate(y.shape);
    heap.kernels.sigmoidGradient(heap.at(y), heap.at(dy), heap.at(out), y.size);
    return out;
  },
  composed: ({ y, dy }) => tf.mul(tf.mul(dy, y), tf.sub(1, y)),
});

const sigmoid = defineKernel<{ x: Tensor }, Tensor>({
  name: "Sigmoid",
  simd(heap, { x }) {
    const out = heap.allocate(x.shape);
    heap.kernels.sigmoid(heap.at(x), heap.at(out), x.size);
    return out;
  },
  composed: ({ x }) => tf.sigmoid(x),
  gradient: { needs: ["output"], of: (dy, { output }) => ({ x: () => sigmoidGradient({ y: output, dy }) }) },
});

/** Like TensorFlow.js's own activations, with a backward pass of one kernel. */
export function activate<T extends Tensor>(x: T, activation: Activation): T {
  if (activation === "sigmoid") return sigmoid({ x }) as T;
  return rectify({ x }, { slope: activation === "relu" ? 0 : LEAKY_SLOPE }) as T;
}
