// What the planner derives from a catalogue and its interactions alone.
import { type Relation, type TrainingData, transpose } from "@socialrec/graph-data";
import type { PolicyContext } from "../policy";
import type { AskingOptions } from "../questions/asking-options";
import { type Questions, questionsOf } from "../questions/questions";
import { withTwinsMerged } from "../questions/twins";
import { AnswerTerms } from "./answer-model";
import { type Inference, inferAttributes, type Pausing } from "./inference";
import type { Kinds } from "./posterior";

export interface Knowledge {
  readonly questions: Questions;
  /** The data with each attribute's spellings merged. */
  readonly merged: TrainingData;
  /** items × users. */
  readonly audiences: Relation;
  readonly terms: AnswerTerms;
  /** What to expect of people where no log says. */
  readonly kinds: Kinds;
}

/** Nobody knows a crowd's tags by heart, while a curated list of attributes is near what people would say. */
const LOOSE_SHARE = { crowd: 0.95, curated: 0.07 };
const CAREFUL_SHARE = 0.85;

/** Inferring takes most of the time, so the knowledge of some data is kept, by the options that it depends on. */
const kept = new WeakMap<TrainingData, Map<string, Knowledge>>();

type Known = Pick<PolicyContext, "data" | "trained">;

/** Derives and keeps the knowledge, so that planners on that data are then quick to build. */
export function* preparePlanner({ data, trained = data }: Known, asking: AskingOptions): Pausing<Knowledge> {
  const key = JSON.stringify([asking.neverAsk, asking.alwaysAsk]);
  const found = kept.get(data)?.get(key);
  if (found) return found;
  const original = data === trained ? undefined : yield* preparePlanner({ data: trained }, asking);
  const knowledge = yield* derive(data, asking, original?.terms.inference);
  kept.set(data, new Map([[key, knowledge]]));
  return knowledge;
}

function finished<Result>(work: Pausing<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export function knowledgeOf(context: Known, asking: AskingOptions): Knowledge {
  return finished(preparePlanner(context, asking));
}

function* derive(data: TrainingData, { neverAsk, alwaysAsk }: AskingOptions, trained?: Inference): Pausing<Knowledge> {
  const questions = questionsOf(data, neverAsk, alwaysAsk);
  const merged = withTwinsMerged(data, questions);
  const audiences = transpose(data.train);
  const terms = new AnswerTerms(merged, yield* inferAttributes(merged, audiences, trained));
  const { indices } = merged.itemAttributes;
  const counted = indices.reduce((sum, attribute) => sum + terms.counted[attribute], 0) / Math.max(1, indices.length);
  const looseShare = counted * LOOSE_SHARE.crowd + (1 - counted) * LOOSE_SHARE.curated;
  return { questions, merged, audiences, terms, kinds: { looseShare, carefulShare: CAREFUL_SHARE } };
}
