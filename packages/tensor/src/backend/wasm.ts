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

/** Emscripten adds process-wide handlers that rethrow every error, which a library must not leave behind. */
async function withoutNewErrorListeners(work: () => Promise<unknown>): Promise<void> {
  const emitter: NodeJS.EventEmitter | undefined = globalThis.process;
  const events = typeof emitter?.listeners === "function" ? ["uncaughtException", "unhandledRejection"] : [];
  const before = new Set(events.flatMap((event) => emitter.listeners(event)));
  try {
    await work();
  } finally {
    for (const event of events) {
      for (const listener of emitter.listeners(event)) {
        const isEmscriptens = !before.has(listener) && /ExitStatus|throw reason/.test(String(listener));
        if (isEmscriptens) emitter.off(event, listener as () => void);
      }
    }
  }
}

/** Starts TensorFlow.js's wasm back end, and our kernels on its heap. */
export async function loadWasm(): Promise<void> {
  const { setWasmPaths } = await import("@tensorflow/tfjs-backend-wasm");
  if (!tf.env().getBool("IS_NODE")) {
    const { binaryUrl } = await import("./browser-binary");
    // All three names must be given, though only the SIMD build is ever asked for.
    const names = ["", "-simd", "-threaded-simd"].map((build) => `tfjs-backend-wasm${build}.wasm`);
    setWasmPaths(Object.fromEntries(names.map((name) => [name, binaryUrl])));
  }
  // The threaded build has shared memory, which our module cannot import.
  tf.env().set("WASM_HAS_MULTITHREAD_SUPPORT", false);
  await withoutNewErrorListeners(() => tf.setBackend("wasm"));
  if (tf.getBackend() !== "wasm") throw new BackendError("TensorFlow.js's wasm back end did not start.");

  const backend = tf.backend() as BackendWasm;
  const module = backend.wasm as unknown as Allocator & { asm: { memory: WebAssembly.Memory } };
  const binary = WebAssembly.validate(relaxedKernels) ? relaxedKernels : simdKernels;
  const { instance } = await WebAssembly.instantiate(binary, { env: { memory: module.asm.memory } });
  guardAllocations(module);
  shareClonesUnderGradients();
  heap = new Heap(backend, instance.exports as Kernels);
}
