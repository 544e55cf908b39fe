import type { Recommender } from "@socialrec/algorithms";
import type { Snapshot, TrainingData } from "@socialrec/graph-data";
import type { LiveQuestions } from "./questions";

/** What every reply is made from: what is known now, and what was learned. */
export interface Served {
  readonly snapshot: Snapshot;
  /** It answers any query. */
  readonly model: Recommender;
  readonly modelName: string;
  /** What the model was trained on. */
  readonly data: TrainingData;
  readonly questions: LiveQuestions;
}
