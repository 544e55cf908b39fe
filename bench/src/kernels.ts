import { defineCommand } from "@socialrec/common";
import { Random } from "@socialrec/graph-data";
import { matMul, meanWeights, pattern, spmm, type Tensor, type Tensor2D, tf, useBackend } from "@socialrec/tensor";
import { z } from "zod";
import { type Figures, median, outputOf, secondsOf } from "./figures";

const WIDTH = 64;
const DEGREE = 32;
const REPEATS = 21;

function secondsEach(op: () => Tensor): number {
  return median(Array.from({ length: REPEATS }, () => secondsOf(() => op().dispose())));
}

function filled(rows: number, columns: number): Tensor2D {
  return tf.fill([rows, columns], 0.5);
}

function product(m: number, k: number, n: number): Figures {
  const [a, b] = [filled(m, k), filled(k, n)];
  return { [`product, ${m} × ${k} × ${n}: GFLOP/s`]: (2 * m * k * n) / secondsEach(() => matMul(a, b)) / 1e9 };
}

/** Each node has neighbours drawn uniformly, which is the worst case for the cache. */
function sparseProduct(nodes: number): Figures {
  const random = new Random(1);
  const offsets = new Int32Array(nodes + 1).map((_, row) => row * DEGREE);
  const indices = new Int32Array(nodes * DEGREE).map(() => random.int(nodes));
  const [edges, values, x] = [
    pattern({ columns: nodes, offsets, indices }),
    meanWeights(offsets),
    filled(nodes, WIDTH),
  ];
  const gigafloats = (indices.length * WIDTH) / secondsEach(() => spmm(edges, values, x)) / 1e9;
  return { [`CSR × dense, ${nodes} × ${WIDTH}: GB/s of rows read`]: 4 * gigafloats };
}

export default defineCommand({
  arguments: {},
  options: z.object({}),
  async run() {
    await useBackend("wasm");
    return outputOf({
      ...tf.tidy(() => product(10_000, 128, WIDTH)),
      ...tf.tidy(() => product(512, 512, 512)),
      ...tf.tidy(() => sparseProduct(10_000)),
      ...tf.tidy(() => sparseProduct(500_000)),
    });
  },
});
