import type { Tensor1D, Tensor2D } from "@tensorflow/tfjs-core";
import { assertShape } from "../errors";
import { tf } from "../tf";
import { defineKernel } from "./kernel";
import type { Pattern } from "./pattern";
import { composedGather, composedScatter } from "./rows";
import { owners } from "./sparse";

/** For each edge, the sum over its row. */
function rowTotals(offsets: Tensor1D, values: Tensor1D): Tensor1D {
  const rows = owners(offsets);
  const totals = composedScatter(tf.reshape(values, [values.size, 1]) as Tensor2D, rows, offsets.size - 1);
  return tf.reshape(composedGather(totals, rows), [values.size]);
}

/** For each edge, the greatest value of its row. TensorFlow.js has no segment maximum to compose it from. */
function rowPeaks(offsets: Tensor1D, values: Tensor1D): Tensor1D {
  const bounds = offsets.dataSync();
  const peaks = Float32Array.from(values.dataSync());
  for (let row = 0; row + 1 < bounds.length; row++) {
    const segment = peaks.subarray(bounds[row], bounds[row + 1]);
    segment.fill(segment.reduce((peak, value) => Math.max(peak, value), -Infinity));
  }
  return tf.tensor1d(peaks);
}

const backward = defineKernel<{ offsets: Tensor1D; y: Tensor1D; dy: Tensor1D }, Tensor1D>({
  name: "SegmentSoftmaxGradient",
  simd(heap, { offsets, y, dy }) {
    const out = heap.allocate(y.shape);
    heap.kernels.segmentSoftmaxGradient(heap.at(offsets), heap.at(y), heap.at(dy), heap.at(out), offsets.size - 1);
    return out;
  },
  composed: ({ offsets, y, dy }) => tf.mul(y, tf.sub(dy, rowTotals(offsets, tf.mul(y, dy)))),
});

const forward = defineKernel<{ offsets: Tensor1D; logits: Tensor1D }, Tensor1D>({
  name: "SegmentSoftmax",
  simd(heap, { offsets, logits }) {
    const out = heap.allocate(logits.shape);
    heap.kernels.segmentSoftmax(heap.at(offsets), heap.at(logits), heap.at(out), offsets.size - 1);
    return out;
  },
  composed({ offsets, logits }) {
    const powers: Tensor1D = tf.exp(tf.sub<Tensor1D>(logits, rowPeaks(offsets, logits)));
    return tf.div(powers, rowTotals(offsets, powers));
  },
  gradient: {
    needs: ["offsets", "output"],
    of: (dy, { offsets, output }) => ({ logits: () => backward({ offsets, y: output, dy }) }),
  },
});

/** The softmax of one logit an edge, taken within each row. */
export function segmentSoftmax({ offsets, indices }: Pattern, logits: Tensor1D): Tensor1D {
  assertShape("segmentSoftmax", "logits", logits.shape, indices.shape);
  return forward({ offsets, logits });
}
