import type { TensorInfo } from "@tensorflow/tfjs-core";
import { tf } from "../tf";

/**
 * TensorFlow.js clones every tensor that a backward pass needs, and casts many a gradient to the type it has.
 * The wasm back end copies for both. While a gradient is being taken they now share memory instead. Elsewhere
 * they still copy, so that a caller's clone of a parameter does not follow its updates in place.
 */
export function shareClonesUnderGradients(): void {
  for (const kernelName of [tf.Identity, tf.Cast]) {
    const stock = tf.getKernel(kernelName, "wasm");
    tf.unregisterKernel(kernelName, "wasm");
    tf.registerKernel({
      ...stock,
      kernelFunc(call) {
        const { dataId, shape, dtype } = call.inputs.x as TensorInfo;
        if (!tf.engine().state.activeTape || (call.attrs?.dtype ?? dtype) !== dtype) return stock.kernelFunc(call);
        (call.backend as { incRef(id: object): void }).incRef(dataId);
        return { dataId, shape, dtype };
      },
    });
  }
}
