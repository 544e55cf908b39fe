import type { Tensor } from "@tensorflow/tfjs-core";
import { tf } from "./tf";

/**
 * The values of a tensor, with every tensor made on the way disposed.
 * Returning the array from `tf.tidy` instead would have it search each entry for tensors, at many times the cost.
 */
export function compute(make: () => Tensor): Float32Array {
  let values: Float32Array = new Float32Array(0);
  tf.tidy(() => {
    values = make().dataSync<"float32">();
  });
  return values;
}
