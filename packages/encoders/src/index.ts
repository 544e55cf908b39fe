export { glorot, uniform } from "@socialrec/tensor";
export { type EmbeddingOptions, embeddingTable } from "./embedding";
export { FactorizationMachine, type FactorizationOptions, type Preferences } from "./factorization-machine";
export { FeedbackGates, type FeedbackRows } from "./feedback-gates";
export { GraphSage, type GraphSageOptions } from "./graph-sage";
export { Linear } from "./linear";
export { dropoutNoise, type Noise } from "./noise";
export { type CorruptedEdges, TransE, type TransEOptions } from "./trans-e";
