// The package's own copy of TensorFlow.js: see tsup.config.ts. tfjs-core alone registers no gradients.
import "@tensorflow/tfjs-core/dist/register_all_gradients";
import * as tf from "@tensorflow/tfjs-core";

const TYPED_ARRAYS = new Set(["Float32Array", "Int32Array", "Uint8Array", "Uint8ClampedArray"]);

// Node and browsers both have all of this.
tf.env().setPlatform("standard", {
  fetch: (path, init) => fetch(path, init),
  now: () => performance.now(),
  encode: (text) => new TextEncoder().encode(text),
  decode: (bytes, encoding) => new TextDecoder(encoding).decode(bytes),
  isTypedArray: (value): value is Float32Array =>
    ArrayBuffer.isView(value) && TYPED_ARRAYS.has((value as Float32Array)[Symbol.toStringTag]),
});

export { tf };
