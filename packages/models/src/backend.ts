import { setThreads } from "@socialrec/algorithms";
import { type BackendName, useBackend } from "@socialrec/tensor";

export interface BackendOptions {
  /** Where the arithmetic runs: "wasm" by default. "tensorflow" needs the package `@tensorflow/tfjs-node`. */
  readonly backend?: BackendName;
  /**
   * Threads to use from now on, in the whole process. "tensorflow" takes all cores by default, and "wasm" one.
   * More for "wasm" come through the `/node` entry: its `openRun`, `trainInto` or `useThreads`.
   */
  readonly threads?: number;
}

export async function startBackend({ backend = "wasm", threads }: BackendOptions): Promise<BackendName> {
  if (threads !== undefined) setThreads(threads);
  await useBackend(backend, { threads });
  return backend;
}
