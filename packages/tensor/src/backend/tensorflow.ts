import { BackendError } from "../errors";
import { tf } from "../tf";

// Held in variables, and marked below, so that no bundler follows them.
const PACKAGE: string = "@tensorflow/tfjs-node";
const MODULE: string = "node:module";

/** The native addon alone. Importing its package would switch the back end of the host's TensorFlow.js. */
async function loadAddon(): Promise<unknown> {
  const { createRequire } = await import(/* @vite-ignore */ /* webpackIgnore: true */ MODULE);
  const manifest = createRequire(import.meta.url).resolve(`${PACKAGE}/package.json`);
  const load = createRequire(manifest);
  return load(load("@mapbox/node-pre-gyp").find(manifest));
}

/** Loads the optional native back end. TensorFlow reads its thread counts once, at start-up. */
export async function loadTensorflow(threads?: number): Promise<void> {
  try {
    const { env } = globalThis.process;
    env.TF_CPP_MIN_LOG_LEVEL ??= "2";
    if (threads !== undefined) {
      env.TF_NUM_INTRAOP_THREADS = String(threads);
      env.TF_NUM_INTEROP_THREADS = "1";
    }
    const addon = await loadAddon();
    const { NodeJSKernelBackend } = await import("./native-kernels");
    tf.registerBackend("tensorflow", () => new NodeJSKernelBackend(addon as never, PACKAGE));
  } catch (cause) {
    const reason = String((cause as Error).message).split("\n")[0];
    throw new BackendError(
      `The tensorflow back end needs ${PACKAGE} with its native addon: install it, or use the wasm back end. (${reason})`,
      { cause },
    );
  }
}
