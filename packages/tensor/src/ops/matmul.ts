import type { Tensor2D } from "@tensorflow/tfjs-core";
import { assertShape } from "../errors";
import { tf } from "../tf";
import { defineKernel } from "./kernel";

type Factors = { a: Tensor2D; b: Tensor2D };

/** Which factor is transposed. */
export type Transposed = "neither" | "a" | "b";

function productShape({ a, b }: Factors, transposed: Transposed): [m: number, k: number, n: number] {
  const [m, k] = transposed === "a" ? [a.shape[1], a.shape[0]] : a.shape;
  return [m, k, b.shape[transposed === "b" ? 0 : 1]];
}

/** dy · bᵀ. The plain product is the faster one, so a b that is small beside dy is transposed first. */
function timesTransposed(dy: Tensor2D, b: Tensor2D): Tensor2D {
  return dy.shape[0] >= 4 * b.shape[0] && b.size > 0 ? matMul(dy, tf.transpose(b)) : matMul(dy, b, "b");
}

const product = defineKernel<Factors, Tensor2D, { transposed: Transposed }>({
  name: "MatMul",
  simd(heap, { a, b }, { transposed }) {
    const [m, k, n] = productShape({ a, b }, transposed);
    const out = transposed === "b" ? heap.allocate([m, n]) : heap.zeros([m, n]);
    if (transposed === "b") heap.kernels.matMulTransposed(heap.at(a), heap.at(b), heap.at(out), m, k, n);
    else heap.kernels.matMulAdd(heap.at(a), heap.at(b), heap.at(out), m, k, n, Number(transposed === "a"));
    return out;
  },
  composed: ({ a, b }, { transposed }) => tf.matMul(a, b, transposed === "a", transposed === "b"),
  gradient: {
    needs: ["a", "b"],
    of(dy, { a, b }, { transposed }) {
      if (transposed === "a") return { a: () => matMul(b, dy, "b"), b: () => matMul(a, dy) };
      if (transposed === "b") return { a: () => matMul(dy, b), b: () => matMul(dy, a, "a") };
      return { a: () => timesTransposed(dy, b), b: () => matMul(a, dy, "a") };
    },
  },
});

/** a·b, aᵀ·b or a·bᵀ. On the wasm back end a row of the result does not depend on the rows beside it. */
export function matMul(a: Tensor2D, b: Tensor2D, transposed: Transposed = "neither"): Tensor2D {
  const [, k, n] = productShape({ a, b }, transposed);
  assertShape("matMul", "b", b.shape, transposed === "b" ? [n, k] : [k, n]);
  return product({ a, b }, { transposed });
}

const columnSums = defineKernel<{ x: Tensor2D }, Tensor2D>({
  name: "ColumnSums",
  simd(heap, { x }) {
    const out = heap.zeros([1, x.shape[1]]);
    heap.kernels.addRowsUp(heap.at(x), heap.at(out), ...x.shape);
    return out;
  },
  composed: ({ x }) => tf.sum(x, 0, true),
});

const productPlus = defineKernel<Factors & { bias: Tensor2D }, Tensor2D, { shared: boolean }>({
  name: "Affine",
  simd(heap, { a, b, bias }, { shared }) {
    const [m, k, n] = productShape({ a, b }, "neither");
    const out = heap.allocate([m, n]);
    if (shared) heap.kernels.repeatRow(heap.at(bias), heap.at(out), m, n);
    else heap.view(out).set(heap.view(bias));
    heap.kernels.matMulAdd(heap.at(a), heap.at(b), heap.at(out), m, k, n, 0);
    return out;
  },
  composed: ({ a, b, bias }) => tf.add(tf.matMul(a, b), bias),
  gradient: {
    needs: ["a", "b"],
    of: (dy, { a, b }, { shared }) => ({
      a: () => timesTransposed(dy, b),
      b: () => matMul(a, dy, "a"),
      bias: () => (shared ? columnSums({ x: dy }) : tf.clone(dy)),
    }),
  },
});

/** x·weights + bias, where the bias is one row for all or one row each. */
export function affine(x: Tensor2D, weights: Tensor2D, bias: Tensor2D): Tensor2D {
  const shared = bias.shape[0] === 1;
  assertShape("dense", "weights", weights.shape, [x.shape[1], weights.shape[1]]);
  assertShape("dense", "bias", bias.shape, [shared ? 1 : x.shape[0], weights.shape[1]]);
  return productPlus({ a: x, b: weights, bias }, { shared });
}
