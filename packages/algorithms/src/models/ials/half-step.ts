// Half an epoch of alternating least squares, as two jobs over the rows of one side: solve them, then whiten them.
import type { Relation } from "@socialrec/graph-data";
import {
  compute,
  gram,
  inverseCholesky,
  matMul,
  pattern,
  peek,
  ridgeRows,
  sddmm,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import type { OptimizerStep } from "../../model";
import { inPieces, sharedFloats, type Task } from "../../threads/pieces";

export interface FactorOptions {
  readonly width: number;
  readonly regularization: number;
  readonly confidence: number;
}

/** One side's factors F, held as `vectors` = F · `basis`ᵀ, where the basis turns FᵀF + λI into the identity. */
export interface Side {
  readonly vectors: Float32Array;
  readonly basis: Float32Array;
}

/** A step with no samples, after each piece, at which the training loop can let other work run. */
const PAUSE: OptimizerStep = { samples: 0, loss: 0 };

const WHILE_TRAINING = { steps: 6, tolerance: 0.03 };

/** Work is counted in pairs, and a row's dense products cost as much as this many. */
const PAIRS_PER_ROW = 6;
const PIECE = { least: 4000, most: 32_000, shareOfRest: 1 / 5 };

/** Where each piece starts, and the last ends. Pieces shrink towards the end, so that threads finish together. */
function cuts(rows: number, workBefore: (row: number) => number): number[] {
  const starts = [0];
  for (let row = 0; row < rows; starts.push(row)) {
    const share = PIECE.shareOfRest * (workBefore(rows) - workBefore(row));
    const until = workBefore(row) + Math.max(PIECE.least, Math.min(PIECE.most, share));
    // Bisection for the first row with that much work before it.
    for (let high = rows; row < high; ) {
      const middle = (row + high) >>> 1;
      if (workBefore(middle) < until) row = middle + 1;
      else high = middle;
    }
  }
  return starts;
}

function rowsOf(values: Float32Array, width: number, start = 0, end: number = values.length / width): Tensor2D {
  return tf.tensor2d(values.subarray(start * width, end * width), [end - start, width]);
}

interface Solving {
  readonly pairs: Relation;
  readonly fixed: Float32Array;
  readonly width: number;
  readonly penalty: number;
  readonly measuresFit: boolean;
  readonly out: Float32Array;
}

/** Of some solved rows: rowsᵀ · rows, and the sum of their products with the fixed side over their pairs. */
type Solved = { products: Float32Array; fit: number };

export const solvingTask: Task<Solving, Solved> = {
  name: "solving",
  open({ pairs: { rows, columns, offsets, indices }, fixed, width, penalty, measuresFit, out }) {
    const starts = cuts(rows, (row) => offsets[row] + PAIRS_PER_ROW * row);
    const others = rowsOf(fixed, width);
    const run = (piece: number): Solved => {
      const own = offsets.slice(starts[piece], starts[piece + 1] + 1);
      const some = pattern({
        columns,
        indices: indices.subarray(own[0], own.at(-1)),
        offsets: own.map((offset) => offset - own[0]),
      });
      const solved = ridgeRows(some, others, { penalty, ...WHILE_TRAINING });
      try {
        const fit = measuresFit ? compute(() => tf.sum(sddmm(some, solved, others)))[0] : 0;
        const products = compute(() => gram(solved));
        out.set(peek(solved), starts[piece] * width);
        return { products, fit };
      } finally {
        tf.dispose([some, solved]);
      }
    };
    return { pieces: starts.length - 1, output: out, run, close: () => others.dispose() };
  },
};

interface Whitening {
  readonly raw: Float32Array;
  readonly map: Float32Array;
  readonly width: number;
  readonly starts: readonly number[];
  /** 1 for each piece that has been written, since a failed worker's piece is run again and must not be multiplied twice. */
  readonly written: Float32Array;
}

/** Multiplies `raw` by `map`, in place. */
export const whiteningTask: Task<Whitening, object> = {
  name: "whitening",
  open({ raw, map, width, starts, written }) {
    const run = (piece: number): object =>
      tf.tidy(() => {
        const product = matMul(rowsOf(raw, width, starts[piece], starts[piece + 1]), rowsOf(map, width));
        if (!written[piece]) raw.set(peek(product), starts[piece] * width);
        written[piece] = 1;
        return {};
      });
    return { pieces: starts.length - 1, output: raw, run };
  },
};

/**
 * Turns `raw` into the side of the factors `raw` · `map`, in place, and gives that side's term of the loss, λ‖F‖².
 * @param products rawᵀ · raw
 */
export function* whiten(
  raw: Float32Array,
  products: Float32Array,
  map: Float32Array,
  { width, regularization }: FactorOptions,
): Generator<OptimizerStep, Side & { penalty: number }> {
  const square = (values: Float32Array): Tensor2D => rowsOf(values, width);
  const normal = compute(() => matMul(square(map), matMul(square(products), square(map)), "a"));
  let penalty = 0;
  for (let at = 0; at < normal.length; at += width + 1) {
    penalty += regularization * normal[at];
    normal[at] += regularization;
  }
  const basis = new Float32Array(inverseCholesky(normal, width));
  const toBasis = compute(() => matMul(square(map), square(basis), "b"));
  const starts = cuts(raw.length / width, (row) => PAIRS_PER_ROW * row);
  const written = sharedFloats(starts.length);
  for (const _ of inPieces(whiteningTask, { raw, map: toBasis, width, starts, written })) yield PAUSE;
  return { vectors: raw, basis, penalty };
}

/**
 * Solves for every row of `pairs` with the other side fixed, into `out`.
 * `estimate` is the mean x·y over the pairs, if it is asked for.
 */
export function* halfStep(
  pairs: Relation,
  fixed: Side,
  out: Float32Array,
  options: FactorOptions,
  measuresFit = false,
): Generator<OptimizerStep, Side & { penalty: number; estimate: number }> {
  const { width } = options;
  const penalty = 1 / options.confidence;
  const products = new Float32Array(width * width);
  let fit = 0;
  for (const piece of inPieces(solvingTask, { pairs, fixed: fixed.vectors, width, penalty, measuresFit, out })) {
    addTo(products, piece.products);
    fit += piece.fit;
    yield PAUSE;
  }
  const map = compute(() => tf.mul(rowsOf(fixed.basis, width), 1 + penalty));
  return { ...(yield* whiten(out, products, map, options)), estimate: ((1 + penalty) * fit) / pairs.indices.length };
}

function addTo(sums: Float32Array, values: Float32Array): void {
  for (let i = 0; i < sums.length; i++) sums[i] += values[i];
}
