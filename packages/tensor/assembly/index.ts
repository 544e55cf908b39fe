// These kernels run inside TensorFlow.js's own heap, so they may own no static data and no allocator:
// `lowMemoryLimit` in asconfig.json fails the build if they do. Pointers are byte addresses of 32-bit elements.

export * from "./additive";
export { blockBytes, encodeBlocks, queryBytes } from "./codes";
export * from "./cosine";
export * from "./edge-products";
export * from "./elementwise";
export * from "./grid";
export * from "./matmul";
export * from "./neighbours";
export * from "./optimizers";
export * from "./pairwise-descent";
export * from "./perceptron";
export * from "./posterior";
export * from "./ridge";
export * from "./row-sums";
export * from "./rows";
export * from "./segment-max";
export * from "./segments";
export * from "./sparse";
export * from "./sums";
export * from "./top-products";
