/// <reference path="../binaries.d.ts" />
import wasmBinary from "@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm";
import createModule, { type WasmFactoryConfig } from "@tensorflow/tfjs-backend-wasm/wasm-out/tfjs-backend-wasm.js";

/** The wasm back end's module, made from bytes in this package instead of a file that a bundler would leave behind. */
export default function createFromBytes(config: WasmFactoryConfig): ReturnType<typeof createModule> {
  return createModule(Object.assign(config, { wasmBinary }));
}
