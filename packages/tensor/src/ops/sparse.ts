import type { Tensor1D, Tensor2D } from "@tensorflow/tfjs-core";
import { assertShape } from "../errors";
import { tf } from "../tf";
import { defineKernel } from "./kernel";
import { edgeRows, type Pattern } from "./pattern";
import { composedGather, composedScatter, rowDots, scaleRows } from "./rows";

type Edges = { offsets: Tensor1D; indices: Tensor1D };
type Product = Edges & { values: Tensor1D; x: Tensor2D };
type Columns = { columns: number };

/** The row of each edge, for the composed kernels. */
export function owners(offsets: Tensor1D): Tensor1D {
  return tf.tensor1d(edgeRows(offsets.dataSync<"int32">()), "int32");
}

const product: (inputs: Product) => Tensor2D = defineKernel<Product, Tensor2D>({
  name: "Spmm",
  simd(heap, { offsets, indices, values, x }) {
    const shape = [offsets.size - 1, x.shape[1]];
    const out = heap.allocate(shape);
    heap.kernels.spmm(heap.at(offsets), heap.at(indices), heap.at(values), heap.at(x), heap.at(out), ...shape);
    return out;
  },
  composed: ({ offsets, indices, values, x }) =>
    composedScatter(scaleRows(composedGather(x, indices), values), owners(offsets), offsets.size - 1),
  gradient: {
    needs: ["offsets", "indices", "values", "x"],
    of: (dy, { offsets, indices, values, x }) => ({
      values: () => edgeDots({ offsets, indices, a: dy, b: x }),
      x: () => transposedProduct({ offsets, indices, values, x: dy }, { columns: x.shape[0] }),
    }),
  },
});

const transposedProduct = defineKernel<Product, Tensor2D, Columns>({
  name: "SpmmTransposed",
  simd(heap, { offsets, indices, values, x }, { columns }) {
    const out = heap.zeros([columns, x.shape[1]]);
    const { spmmTransposedAdd } = heap.kernels;
    spmmTransposedAdd(heap.at(offsets), heap.at(indices), heap.at(values), heap.at(x), heap.at(out), ...x.shape);
    return out;
  },
  composed: ({ offsets, indices, values, x }, { columns }) =>
    composedScatter(scaleRows(composedGather(x, owners(offsets)), values), indices, columns),
});

type Ends = Edges & { a: Tensor2D; b: Tensor2D };

const edgeDots: (inputs: Ends) => Tensor1D = defineKernel<Ends, Tensor1D>({
  name: "Sddmm",
  simd(heap, { offsets, indices, a, b }) {
    const out = heap.allocate([indices.size]);
    heap.kernels.sddmm(heap.at(offsets), heap.at(indices), heap.at(a), heap.at(b), heap.at(out), ...a.shape);
    return out;
  },
  composed: ({ offsets, indices, a, b }) => rowDots(composedGather(a, owners(offsets)), composedGather(b, indices)),
  gradient: {
    needs: ["offsets", "indices", "a", "b"],
    of: (values, { offsets, indices, a, b }) => ({
      a: () => product({ offsets, indices, values, x: b }),
      b: () => transposedProduct({ offsets, indices, values, x: a }, { columns: b.shape[0] }),
    }),
  },
});

/** Sparse × dense: out[r] = Σ values[e] · x[indices[e]] over the edges e of row r. An empty row gives zeros. */
export function spmm({ columns, offsets, indices }: Pattern, values: Tensor1D, x: Tensor2D): Tensor2D {
  assertShape("spmm", "values", values.shape, indices.shape);
  assertShape("spmm", "x", x.shape, [columns, x.shape[1]]);
  return product({ offsets, indices, values, x });
}

/** Dot products along edges: out[e] = a[r] · b[indices[e]] for each edge e of row r. */
export function sddmm({ rows, columns, offsets, indices }: Pattern, a: Tensor2D, b: Tensor2D): Tensor1D {
  assertShape("sddmm", "a", a.shape, [rows, a.shape[1]]);
  assertShape("sddmm", "b", b.shape, [columns, a.shape[1]]);
  return edgeDots({ offsets, indices, a, b });
}
