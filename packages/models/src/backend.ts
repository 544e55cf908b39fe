import { type BackendName, useBackend } from "@socialrec/tensor";

export interface BackendOptions {
  /** Where the arithmetic runs: "wasm" by default. "tensorflow" needs the package `@tensorflow/tfjs-node`. */
  readonly backend?: BackendName;
  /** Threads of the "tensorflow" back end, all cores by default. "wasm" always uses one. */
  readonly threads?: number;
}

export async function startBackend({ backend = "wasm", threads }: BackendOptions): Promise<BackendName> {
  await useBackend(backend, { threads });
  return backend;
}
