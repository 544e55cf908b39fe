import type { Tensor2D } from "@tensorflow/tfjs-core";
import { wasmHeap } from "../backend/wasm";
import { tf } from "../tf";
import type { Gradient } from "./gradients";
import type { Parameter } from "./parameters";

/** g ← gradient + decay·w, then w ← w − rate·g, with g divided by √v + ε and replaced by m where those exist. */
export interface Update {
  readonly rate: number;
  readonly decay: number;
  /** v ← keep·v + gain·g². */
  readonly squares?: { readonly of: Parameter; readonly keep: number; readonly gain: number; readonly epsilon: number };
  /** m ← momentum·m + (1 − momentum)·g. Only with `squares`. */
  readonly means?: { readonly of: Parameter; readonly momentum: number };
}

/** One fused pass over the touched rows, in place. */
function updateInPlace(weights: Parameter, { values, ids }: Gradient, { rate, decay, squares, means }: Update): void {
  const heap = wasmHeap();
  if (heap.isShared(weights.all())) weights.assign(weights.read());
  const idsAt = ids ? heap.at(tf.tensor1d(ids, "int32")) : 0;
  const common = [heap.at(weights.all()), heap.at(values), idsAt, ...values.shape, rate, decay];
  if (squares) {
    const first = means ? [heap.at(means.of.all()), means.momentum] : [0, 0];
    heap.kernels.adaptiveStep(
      ...common,
      heap.at(squares.of.all()),
      squares.keep,
      squares.gain,
      squares.epsilon,
      ...first,
    );
  } else {
    heap.kernels.sgdStep(...common);
  }
  heap.changed(weights.all());
}

function updateComposed(weights: Parameter, { values, ids }: Gradient, { rate, decay, squares, means }: Update): void {
  const change = (parameter: Parameter, next: (old: Tensor2D) => Tensor2D): Tensor2D => {
    const changed = next(ids ? parameter.rows(ids) : parameter.all());
    const where = ids && tf.tensor2d(ids, [ids.length, 1], "int32");
    parameter.assign(where ? tf.tensorScatterUpdate(parameter.all(), where, changed) : changed);
    return changed;
  };
  change(weights, (w) => {
    const g: Tensor2D = tf.add(values, tf.mul(w, decay));
    if (!squares) return tf.sub(w, tf.mul(g, rate));
    const v = change(squares.of, (old) => tf.add(tf.mul(old, squares.keep), tf.mul(tf.square(g), squares.gain)));
    const m = means ? change(means.of, (old) => tf.add(g, tf.mul(tf.sub(old, g), means.momentum))) : g;
    return tf.sub(w, tf.mul(tf.div(m, tf.add(tf.sqrt(v), squares.epsilon)), rate));
  });
}

/** Call it inside `tf.tidy`. */
export function applyUpdate(weights: Parameter, gradient: Gradient, update: Update): void {
  (tf.getBackend() === "wasm" ? updateInPlace : updateComposed)(weights, gradient, update);
}
