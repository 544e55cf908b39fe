/// <reference path="./binaries.d.ts" />
import type { BackendWasm } from "@tensorflow/tfjs-backend-wasm";
import relaxedKernels from "../../build/relaxed.wasm";
import simdKernels from "../../build/simd.wasm";
import { BackendError } from "../errors";
import { tf } from "../tf";
import { Heap, type Kernels } from "./heap";
import { type Allocator, guardAllocations } from "./memory";
import { shareClonesUnderGradients } from "./views";

let heap: Heap | undefined;

export function wasmHeap(): Heap {
  if (!heap) throw new BackendError('The SIMD kernels are not loaded: await useBackend("wasm") first.');
  return heap;
}

/** The back end's sum of no numbers is whatever its memory held. */
function zeroEmptySums(backend: BackendWasm): void {
  const sum = tf.getKernel("Sum", "wasm");
  tf.unregisterKernel("Sum", "wasm");
  tf.registerKernel({
    ...sum,
    kernelFunc(call) {
      const result = sum.kernelFunc(call) as tf.TensorInfo;
      if (call.inputs.x?.shape.includes(0)) backend.typedArrayFromHeap(result).fill(0);
      return result;
    },
  });
}

/** Starts TensorFlow.js's wasm back end, and our kernels on its heap. */
export async function loadWasm(): Promise<void> {
  await import("@tensorflow/tfjs-backend-wasm");
  // The threaded build has shared memory, which our module cannot import.
  tf.env().set("WASM_HAS_MULTITHREAD_SUPPORT", false);
  await tf.setBackend("wasm");
  if (tf.getBackend() !== "wasm") throw new BackendError("TensorFlow.js's wasm back end did not start.");

  const backend = tf.backend() as BackendWasm;
  const module = backend.wasm as unknown as Allocator & { asm: { memory: WebAssembly.Memory } };
  const binary = WebAssembly.validate(relaxedKernels) ? relaxedKernels : simdKernels;
  const { instance } = await WebAssembly.instantiate(binary, { env: { memory: module.asm.memory } });
  guardAllocations(module);
  shareClonesUnderGradients();
  zeroEmptySums(backend);
  heap = new Heap(backend, instance.exports as Kernels);
}
