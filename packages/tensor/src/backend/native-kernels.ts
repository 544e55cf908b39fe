// The JavaScript half of tfjs-node, built against this package's copy of TensorFlow.js.
import "@tensorflow/tfjs-core/dist/public/chained_ops/register_all_chained_ops";
import "@tensorflow/tfjs-node/dist/register_all_kernels";

export { NodeJSKernelBackend } from "@tensorflow/tfjs-node/dist/nodejs_kernel_backend";
