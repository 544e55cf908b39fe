/// <reference path="./backend/binaries.d.ts" />
import simdKernels from "../build/simd.wasm";
import type { Kernels } from "./backend/heap";

const PAGE_BYTES = 2 ** 16;
const CACHE_LINE = 64;

interface ArrayType {
  readonly BYTES_PER_ELEMENT: number;
  readonly prototype: ArrayBufferView;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): ArrayBufferView;
}

/** Each array's type and length, by its name. */
export type Layout = Readonly<Record<string, readonly [ArrayType, number]>>;

let compiled: WebAssembly.Module | undefined;

/**
 * Typed arrays that the kernels can reach, in a memory of their own. Unlike tensors they need no back end, never move,
 * and are freed by the garbage collector. They start at zero.
 */
export class Arena<Arrays extends Layout> {
  readonly arrays: { readonly [Name in keyof Arrays]: Arrays[Name][0]["prototype"] };
  private readonly kernels: Kernels;

  constructor(layout: Arrays) {
    let end = 0;
    const places = Object.entries(layout).map(([name, [Type, length]]) => {
      const start = end;
      end += CACHE_LINE * Math.ceil((length * Type.BYTES_PER_ELEMENT) / CACHE_LINE);
      return { name, Type, start, length };
    });
    const memory = new WebAssembly.Memory({ initial: 1 + Math.floor(end / PAGE_BYTES) });
    const views = places.map(({ name, Type, start, length }) => [name, new Type(memory.buffer, start, length)]);
    this.arrays = Object.fromEntries(views);
    compiled ??= new WebAssembly.Module(simdKernels);
    this.kernels = new WebAssembly.Instance(compiled, { env: { memory } }).exports as Kernels;
  }

  /** Runs a function of assembly/index.ts on numbers and on arrays of this arena. */
  run(kernel: string, ...parameters: (number | ArrayBufferView)[]): number {
    return this.kernels[kernel](...parameters.map((one) => (typeof one === "number" ? one : one.byteOffset)));
  }
}
