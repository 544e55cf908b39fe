export type { Scalar, Tensor, Tensor1D, Tensor2D } from "@tensorflow/tfjs-core";
export { Arena } from "./arena";
export { type BackendName, type BackendOptions, backendNames, useBackend } from "./backend";
export { assertFits } from "./backend/memory";
export { inverseCholesky } from "./cholesky";
export { compute, peek } from "./compute";
export { distinctIds } from "./distinct";
export { BackendError } from "./errors";
export { type Activation, activate } from "./ops/activations";
export { additiveScores } from "./ops/additive";
export { cosineTerms } from "./ops/cosine";
export { type DenseOptions, dense } from "./ops/dense";
export { dropout } from "./ops/dropout";
export { edgeProducts, gatedSums } from "./ops/edge-products";
export { type GridLayer, gridUnits, type Span, softRoot, spanDots, sparseSpanDots } from "./ops/grid";
export { rowLogSumExp } from "./ops/log-sum-exp";
export { matMul, type Transposed } from "./ops/matmul";
export { type Neighbourhoods, neighbourhoods, neighbourMeans } from "./ops/neighbours";
export {
  type CompressedRows,
  compressRows,
  edgeRows,
  meanWeights,
  type Pattern,
  pattern,
  segments,
} from "./ops/pattern";
export { type PerceptronWeights, perceptron } from "./ops/perceptron";
export { gram, type RidgeOptions, ridgeRows } from "./ops/ridge";
export { gatherRows, normalizeRows, rowDots, scaleRows, scatterRows } from "./ops/rows";
export { segmentDots } from "./ops/segment-dots";
export { segmentMaxProduct } from "./ops/segment-max";
export { segmentSoftmax } from "./ops/segment-softmax";
export { sddmm, spmm } from "./ops/sparse";
export { multiply, weightedSum } from "./ops/sums";
export { type Descent, type DescentStage, PairwiseDescent } from "./pairwise-descent";
export { ProductIndex } from "./product-index";
export { greatest, RowSums, type Summed } from "./row-sums";
export { type Choice, fitSoftmax } from "./softmax-regression";
export { tf } from "./tf";
export { type Exclusions, emptyLists, exclude, fillList, type TopLists, topK } from "./top-k";
export { sumInParts } from "./training/backward";
export { glorot, type RandomSource, uniform } from "./training/initializers";
export { Optimizer, type OptimizerOptions, type Setting } from "./training/optimizer";
export { type NamedArray, type NamedArrays, Parameter, Parameters } from "./training/parameters";
