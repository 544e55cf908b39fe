import { BackendError } from "../errors";

// Held in variables so that a browser bundler does not follow them.
const ADDON: string = "@tensorflow/tfjs-node";
const UTIL: string = "node:util";

/** Loads the optional native back end. TensorFlow reads its thread counts once, at start-up. */
export async function loadTensorflow(threads?: number): Promise<void> {
  try {
    process.env.TF_CPP_MIN_LOG_LEVEL ??= "2";
    if (threads !== undefined) {
      process.env.TF_NUM_INTRAOP_THREADS = String(threads);
      process.env.TF_NUM_INTEROP_THREADS = "1";
    }
    // tfjs-node calls two helpers that Node 23 removed.
    const { default: util } = await import(/* @vite-ignore */ UTIL);
    util.isNullOrUndefined ??= (value: unknown): boolean => value === null || value === undefined;
    util.isArray ??= Array.isArray;
    await import(/* @vite-ignore */ ADDON);
  } catch (cause) {
    const reason = String((cause as Error).message).split("\n")[0];
    throw new BackendError(
      `The tensorflow back end needs ${ADDON} with its native addon: install it, or use the wasm back end. (${reason})`,
      { cause },
    );
  }
}
