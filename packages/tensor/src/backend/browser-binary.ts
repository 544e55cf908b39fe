/// <reference path="./binaries.d.ts" />
import binary from "@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm";

/** The back end's own binary, carried in a chunk that only browsers load, so that no bundler needs telling about it. */
export const binaryUrl: string = URL.createObjectURL(new Blob([binary], { type: "application/wasm" }));
