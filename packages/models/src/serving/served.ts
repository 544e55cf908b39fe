import type { Recommender } from "@socialrec/algorithms";
import type { Snapshot, TrainingData } from "@socialrec/graph-data";
import type { LiveQuestions } from "./questions";

/** What every reply is made from: what is known now, and what was learned. */
export interface Served {
  readonly snapshot: Snapshot;
  /** It answers any query. */
  readonly model: Recommender;
  readonly modelName: string;
  readonly scoresAreLogits: boolean;
  /** What the model was trained on, with the snapshot's ids. */
  readonly data: TrainingData;
  readonly questions: LiveQuestions;
  /** The same with the items' attributes and fields as they are now. After they change, reading it takes a pass over them. */
  readonly catalogueData: TrainingData;
}
