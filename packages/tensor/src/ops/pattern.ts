import type { Tensor1D } from "@tensorflow/tfjs-core";
import { assertIndices } from "../errors";
import { tf } from "../tf";

/** Compressed sparse rows: row r has the edges `offsets[r]` up to `offsets[r + 1]`, and `indices` holds their columns. */
export interface CompressedRows {
  readonly columns: number;
  readonly offsets: Int32Array;
  readonly indices: Int32Array;
}

/** Where a sparse matrix has entries, on the back end. `tf.tidy` and `tf.dispose` free it like any tensors. */
export type Pattern = {
  readonly rows: number;
  readonly columns: number;
  readonly offsets: Tensor1D;
  readonly indices: Tensor1D;
};

/** A row's columns may repeat and come in any order. */
export function pattern({ columns, offsets, indices }: CompressedRows): Pattern {
  const rows = offsets.length - 1;
  let ordered = offsets[0] === 0 && offsets[rows] === indices.length;
  for (let row = 0; ordered && row < rows; row++) ordered = offsets[row] <= offsets[row + 1];
  if (!ordered) throw new RangeError(`pattern: offsets must rise from 0 to the number of edges, ${indices.length}.`);
  assertIndices("pattern", indices, columns);
  return { rows, columns, offsets: tf.tensor1d(offsets, "int32"), indices: tf.tensor1d(indices, "int32") };
}

/** Ragged lists as compressed rows. */
export function compressRows(lists: readonly ArrayLike<number>[], columns: number): CompressedRows {
  const offsets = new Int32Array(lists.length + 1);
  for (let row = 0; row < lists.length; row++) offsets[row + 1] = offsets[row] + lists[row].length;
  const indices = new Int32Array(offsets[lists.length]);
  for (let row = 0; row < lists.length; row++) {
    const list = lists[row];
    for (let i = 0, at = offsets[row]; i < list.length; i++) indices[at++] = list[i];
  }
  return { columns, offsets, indices };
}

/** The pattern in which edge e reads row e, for tensors that already hold one row an edge. */
export function segments(offsets: Int32Array): Pattern {
  const indices = new Int32Array(offsets[offsets.length - 1]);
  for (let edge = 0; edge < indices.length; edge++) indices[edge] = edge;
  return pattern({ columns: indices.length, offsets, indices });
}

/** The row of each edge. */
export function edgeRows(offsets: Int32Array): Int32Array {
  const rows = new Int32Array(offsets[offsets.length - 1]);
  for (let row = 0, edge = 0; row + 1 < offsets.length; row++) while (edge < offsets[row + 1]) rows[edge++] = row;
  return rows;
}

/** One over its row's length for each edge: the values with which `spmm` takes means. */
export function meanWeights(offsets: Int32Array): Tensor1D {
  const weights = new Float32Array(offsets[offsets.length - 1]);
  for (let row = 0, edge = 0; row + 1 < offsets.length; row++) {
    const share = 1 / (offsets[row + 1] - offsets[row]);
    while (edge < offsets[row + 1]) weights[edge++] = share;
  }
  return tf.tensor1d(weights);
}
