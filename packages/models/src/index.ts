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
export {
  type Dataset,
  datasetFromRows,
  datasetFromSnapshot,
  InputError,
  Overlap,
  type Where,
} from "@socialrec/graph-data";
export type { BackendOptions } from "./backend";
export { type FriendsComparison, type FriendsWorth, type FriendsWorthOptions, friendsWorth } from "./friends-worth";
export { type AucReport, type Aucs, aucsByState } from "./measuring/auc";
export { type PersonAnswers, personAnswersSchema } from "./measuring/logs";
export type {
  EvaluationSettings,
  PolicySettings,
  PolicyTrainingSettings,
  SimulationSettings,
} from "./measuring/measuring";
export { type ReplayOptions, type ReplayReport, type ReplayScores, replay } from "./replay";
export * from "./requests";
export { checkPolicy } from "./run/policies";
export { loadRun, type Run } from "./run/run";
export type { Likely, Move } from "./serving/conversation";
export type { ConversationExplanation, Explanation, FriendReason, Said } from "./serving/explain";
export type { Friend, Friends } from "./serving/friends";
export type { Named, NamedItem } from "./serving/ids";
export type { Recommendation } from "./serving/order";
export type { Match } from "./serving/search";
export type { ServedAs, Turn, Understanding } from "./serving/serving";
export type { SimilarUser } from "./serving/similar";
export type { FileReader, Files } from "./storage/bundle";
export { packDataset, unpackDataset } from "./storage/dataset";
export type { Manifest } from "./storage/manifest";
export { type TrainOptions, train } from "./training/train";

export const version: string = released;
export { CATALOGUE_MODELS } from "./training/train";
