import type { Tensor1D, Tensor2D } from "@tensorflow/tfjs-core";
import { assertShape } from "../errors";
import { tf } from "../tf";
import { defineKernel } from "./kernel";
import type { Pattern } from "./pattern";

/** The most entries of the product that the composed kernel holds at once. */
const MAX_ENTRIES = 2 ** 24;

function columnMaxima(a: Tensor2D, first: number, end: number, b: Tensor2D): Tensor2D {
  if (first === end) return tf.zeros([1, b.shape[1]]);
  const step = Math.ceil(MAX_ENTRIES / b.shape[1]);
  const parts: Tensor2D[] = [];
  for (let row = first; row < end; row += step) {
    parts.push(tf.tidy(() => tf.max(tf.matMul(tf.slice(a, row, Math.min(step, end - row)), b), 0, true)));
  }
  return parts.reduce((most, part) => tf.maximum(most, part));
}

const product = defineKernel<{ offsets: Tensor1D; a: Tensor2D; b: Tensor2D }, Tensor2D>({
  name: "SegmentMaxProduct",
  simd(heap, { offsets, a, b }) {
    const out = heap.zeros([offsets.size - 1, b.shape[1]]);
    heap.kernels.segmentMaxProduct(
      heap.at(offsets),
      heap.at(a),
      heap.at(b),
      heap.at(out),
      offsets.size - 1,
      ...b.shape,
    );
    return out;
  },
  composed({ offsets, a, b }) {
    const bounds = Array.from(offsets.dataSync());
    const rows = bounds.slice(1).map((end, segment) => columnMaxima(a, bounds[segment], end, b));
    return rows.length > 0 ? tf.concat(rows) : tf.zeros([0, b.shape[1]]);
  },
});

/**
 * The greatest entry of each column of a·b within each segment of a's rows, without storing the product.
 * An empty segment gives zeros. It serves bounds, so it has no gradient.
 */
export function segmentMaxProduct({ offsets, indices }: Pattern, a: Tensor2D, b: Tensor2D): Tensor2D {
  assertShape("segmentMaxProduct", "a", a.shape, [indices.size, b.shape[0]]);
  return product({ offsets, a, b });
}
