import type { Tensor2D } from "@tensorflow/tfjs-core";
import { tf } from "../tf";
import { defineKernel } from "./kernel";
import { scaleRows } from "./rows";

const stock = ({ x }: { x: Tensor2D }): Tensor2D => tf.logSumExp(x, 1, true);

const forward = defineKernel<{ x: Tensor2D }, Tensor2D>({
  name: "RowLogSumExp",
  simd: (_heap, inputs) => tf.tidy(() => stock(inputs)),
  composed: stock,
  gradient: { needs: ["x"], of: (dy, { x }) => ({ x: () => scaleRows(tf.softmax(x), tf.reshape(dy, [-1])) }) },
});

/** [rows, 1]: ln Σ eˣ of each row. Its gradient is one softmax, where `tf.logSumExp` also differentiates a maximum. */
export function rowLogSumExp(x: Tensor2D): Tensor2D {
  return x.shape[0] === 0 ? tf.reshape(x, [0, 1]) : forward({ x });
}
