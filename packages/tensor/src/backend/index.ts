import { BackendError } from "../errors";
import { tf } from "../tf";
import { loadTensorflow } from "./tensorflow";
import { loadWasm } from "./wasm";

export const backendNames = ["wasm", "tensorflow"] as const;
export type BackendName = (typeof backendNames)[number];

export interface BackendOptions {
  /** Threads of the tensorflow back end, fixed when it first loads. The wasm back end uses one. */
  readonly threads?: number;
}

const loading = new Map<BackendName, Promise<void>>();

/** Loads a back end, once, and makes it the one that `tf` computes on. A host's own TensorFlow.js keeps its back end. */
export async function useBackend(name: BackendName = "wasm", options: BackendOptions = {}): Promise<void> {
  if (!backendNames.includes(name)) {
    throw new BackendError(`Unknown back end ${JSON.stringify(name)}: choose ${backendNames.join(" or ")}.`);
  }
  if (!loading.has(name)) loading.set(name, name === "wasm" ? loadWasm() : loadTensorflow(options.threads));
  await loading.get(name);
  if (tf.getBackend() !== name && !(await tf.setBackend(name))) {
    throw new BackendError(`The ${name} back end did not start.`);
  }
}
