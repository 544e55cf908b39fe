import { version as released } from "../package.json";

export type {
  Capability,
  FriendInfluence,
  Learner,
  LoopOptions,
  Model,
  ModelDefinition,
  ModelQuery,
  OptimizerStep,
  Reasons,
  Recommender,
  Shortlist,
  TuningContext,
  Wanted,
} from "@socialrec/algorithms";
export {
  checkSize,
  DEFAULT_MODEL,
  DIVERGENCE_ADVICE,
  evaluateTopK,
  type FitRecord,
  type FitResult,
  fit,
  type HeldOutRanks,
  loopOptions,
  type ModelName,
  type ModelOptions,
  type Monitoring,
  modelNames,
  models,
  modelsWith,
  type Progress,
  rankHeldOut,
  reporter,
  type TopKReport,
} from "@socialrec/algorithms";
export { datasetFromRows, InputError } from "@socialrec/graph-data";
export type { BackendOptions } from "./backend";
export { type FriendsWorth, type FriendsWorthOptions, friendsWorth } from "./friends-worth";
export { type AucReport, type Aucs, aucsByState } from "./run/measure";
export { checkPolicy } from "./run/policies";
export { type EvaluationSettings, loadRun, type PolicySettings, type Run, type SimulationSettings } from "./run/run";
export type { Circle, Friend } from "./serving/circle";
export type { Likely, Move, Turn, TurnRequest } from "./serving/converse";
export type { Explanation, FriendReason } from "./serving/explain";
export type { Named, Visitor, Who } from "./serving/people";
export type { ItemFilter, Recommendation, RecommendOptions } from "./serving/recommend";
export { type Match, SEARCH_KINDS, type SearchKind } from "./serving/search";
export type { ConversationExplanation, Said } from "./serving/why";
export type { FileReader, Files } from "./storage/bundle";
export { packDataset, unpackDataset } from "./storage/dataset";
export type { Manifest } from "./storage/manifest";
export { type TrainOptions, train } from "./training/train";

export const version: string = released;
