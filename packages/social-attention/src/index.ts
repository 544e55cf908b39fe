export { type Attended, type DotProductWeights, dotProductAttention } from "./dot-product";
