// Stands for the threaded wasm build, TensorBoard's messages, and the platforms that `tf.ts` replaces.
export const wasmWorkerContents = "";
export default {};
