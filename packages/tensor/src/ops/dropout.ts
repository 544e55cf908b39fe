import type { Tensor } from "@tensorflow/tfjs-core";
import { tf } from "../tf";
import { defineKernel } from "./kernel";

type Mask = { seed: number; threshold: number; scale: number };

/** The mask of assembly/elementwise.ts, so that one seed drops the same entries on both back ends. */
function maskValues(size: number, { seed, threshold, scale }: Mask): Float32Array {
  const values = new Float32Array(size);
  for (let i = 0; i < size; i++) {
    const hash = Math.imul(seed + i, 0x85ebca6b);
    if (Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35) >>> 0 >= threshold) values[i] = scale;
  }
  return values;
}

const masked: (inputs: { x: Tensor }, mask: Mask) => Tensor = defineKernel<{ x: Tensor }, Tensor, Mask>({
  name: "Dropout",
  simd(heap, { x }, { seed, threshold, scale }) {
    const out = heap.allocate(x.shape);
    heap.kernels.dropout(heap.at(x), heap.at(out), x.size, seed, threshold, scale);
    return out;
  },
  composed: ({ x }, mask) => tf.mul(x, tf.tensor(maskValues(x.size, mask), x.shape)),
  gradient: { needs: [], of: (dy, _saved, mask) => ({ x: () => masked({ x: dy }, mask) }) },
});

/** Zeroes each entry with the chance `rate` and scales the rest up. Give each call a fresh random 32-bit seed. */
export function dropout<T extends Tensor>(x: T, rate: number, seed: number): T {
  if (!(rate >= 0 && rate < 1)) throw new RangeError(`dropout: the rate ${rate} is outside [0, 1).`);
  if (rate === 0) return tf.clone(x);
  return masked({ x }, { seed, threshold: Math.floor(rate * 2 ** 32), scale: 1 / (1 - rate) }) as T;
}
