export { withColdStart } from "./cold-start/fallback";
export { WithNewItems } from "./cold-start/new-items";
export type * from "./model";
export { solvingTask, whiteningTask } from "./models/ials/half-step";
export { loopOptions } from "./options";
export { type Monitoring, type Progress, type Report, reporter } from "./progress";
export { withBoosts } from "./ranking/boosts";
export { DIVERSITY_BLOCK, diversify } from "./ranking/diversity";
export { evaluateEach, evaluateTopK, type HeldOutRanks, rankHeldOut, type TopKReport } from "./ranking/evaluate";
export { evaluateInOrder } from "./ranking/in-order";
export { peopleAtOnce, topLists } from "./ranking/lists";
export { rankingTask } from "./ranking/ranks";
export { cosinesAmong, similarityByFields } from "./ranking/similarity";
export {
  DEFAULT_MODEL,
  definitionOf,
  type ModelName,
  type ModelOptions,
  modelNames,
  models,
  modelsWith,
  requireCapabilities,
} from "./registry";
export { scorerOf } from "./scorer";
export { inPieces, inRunsOf, type OpenTask, setExecutor, setThreads, type Task } from "./threads/pieces";
export { createModel, type Spec, specOf, withSpec } from "./threads/specs";
export { type Order, ordersAfter } from "./time/occasions";
export { Sales } from "./time/sales";
export { STRENGTHS } from "./time/steps";
export { checkSize, fitInFile, fitted, settle } from "./training/fitted";
export {
  DIVERGENCE_ADVICE,
  DivergenceError,
  type FitRecord,
  type FitResult,
  fit,
  type LoopCheckpoints,
  type LoopState,
} from "./training/loop";
