import type { Tensor2D } from "@tensorflow/tfjs-core";
import { peek } from "../compute";
import { assertShape } from "../errors";
import { gatherRows } from "../ops/rows";
import { tf } from "../tf";

export interface NamedArray {
  readonly shape: readonly number[];
  readonly values: Float32Array;
}

/** Weights or optimiser state as plain data, ready to save. */
export type NamedArrays = Record<string, NamedArray>;

/** One use of a parameter inside a loss: all of it, or the rows `ids`. */
export interface Use {
  readonly parameter: Parameter;
  readonly tensor: Tensor2D;
  readonly ids?: Int32Array;
}

let onUse: ((use: Use) => void) | undefined;

/** Runs `work`, telling the listener of each use of a parameter. */
export function watchUses<T>(listener: (use: Use) => void, work: () => T): T {
  const outer = onUse;
  onUse = listener;
  try {
    return work();
  } finally {
    onUse = outer;
  }
}

/** A matrix of weights. An optimiser updates exactly what a loss reads through `all` and `rows`. */
export class Parameter {
  private tensor: Tensor2D;

  constructor(
    readonly name: string,
    readonly shape: [rows: number, width: number],
    values: Float32Array = new Float32Array(shape[0] * shape[1]),
  ) {
    this.tensor = tf.keep(tf.tensor2d(values, shape));
  }

  /** The whole matrix. It stays the parameter's: do not dispose it, or hold it across an update. */
  all(): Tensor2D {
    if (!onUse) return this.tensor;
    // A view of its own, or the gradient of `rows` would flow on into this use and count twice.
    const tensor = tf.clone(this.tensor);
    onUse({ parameter: this, tensor });
    return tensor;
  }

  /** Some rows, repeats allowed. Their gradient is row-sparse: a step costs these rows, not the table. */
  rows(ids: Int32Array): Tensor2D {
    const tensor = gatherRows(this.tensor, ids);
    onUse?.({ parameter: this, tensor, ids });
    return tensor;
  }

  /** A copy of the values. */
  read(): Float32Array {
    const values = this.tensor.dataSync<"float32">();
    // The wasm back end has copied already; the native one may return its own array.
    return tf.getBackend() === "wasm" ? values : values.slice();
  }

  /** Replaces the values. A tensor passes into the parameter's ownership. */
  assign(values: Float32Array | Tensor2D): void {
    const isArray = values instanceof Float32Array;
    if (isArray) assertShape("assign", this.name, [values.length], [this.tensor.size]);
    else assertShape("assign", this.name, values.shape, this.shape);
    // The old values go first, so that the new ones can take their room. Only the wasm back end copies by itself.
    this.tensor.dispose();
    const copies = tf.getBackend() === "wasm";
    this.tensor = tf.keep(isArray ? tf.tensor2d(copies ? values : values.slice(), this.shape) : values);
  }

  dispose(): void {
    this.tensor.dispose();
  }
}

/** The named weights of one model. */
export class Parameters implements Iterable<Parameter> {
  private readonly byName = new Map<string, Parameter>();

  /** Without values, the parameter starts at zero. */
  add(name: string, shape: [rows: number, width: number], values?: Float32Array): Parameter {
    if (this.byName.has(name)) throw new RangeError(`Parameters.add: the name "${name}" is taken.`);
    const parameter = new Parameter(name, shape, values);
    this.byName.set(name, parameter);
    return parameter;
  }

  [Symbol.iterator](): Iterator<Parameter> {
    return this.byName.values();
  }

  snapshot(): NamedArrays {
    return Object.fromEntries([...this].map((one) => [one.name, { shape: [...one.shape], values: one.read() }]));
  }

  /** The same without a copy, where the back end allows. Do not change them, and read them before the next op. */
  peek(): NamedArrays {
    return Object.fromEntries([...this].map((one) => [one.name, { shape: [...one.shape], values: peek(one.all()) }]));
  }

  /** Takes every parameter from the arrays, or none if one is missing or has another shape. */
  restore(arrays: NamedArrays): void {
    for (const { name, shape } of this) {
      if (!Object.hasOwn(arrays, name)) throw new RangeError(`Parameters.restore: "${name}" is missing.`);
      assertShape("Parameters.restore", name, arrays[name].shape, shape);
    }
    for (const parameter of this) parameter.assign(arrays[parameter.name].values);
  }

  dispose(): void {
    for (const parameter of this) parameter.dispose();
    this.byName.clear();
  }
}
