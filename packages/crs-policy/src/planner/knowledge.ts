// What the planner derives from a catalogue and its interactions alone.
import { type Relation, type TrainingData, transpose } from "@socialrec/graph-data";
import type { AskingOptions } from "../questions/asking-options";
import { type Questions, questionsOf } from "../questions/questions";
import { withTwinsMerged } from "../questions/twins";
import { AnswerTerms } from "./answer-model";
import { inferAttributes } from "./inference";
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

export function knowledgeOf(data: TrainingData, { neverAsk, alwaysAsk }: AskingOptions): Knowledge {
  const questions = questionsOf(data, neverAsk, alwaysAsk);
  const merged = withTwinsMerged(data, questions);
  const audiences = transpose(data.train);
  const terms = new AnswerTerms(merged, inferAttributes(merged, audiences));
  const { indices } = merged.itemAttributes;
  const counted = indices.reduce((sum, attribute) => sum + terms.counted[attribute], 0) / Math.max(1, indices.length);
  const looseShare = counted * LOOSE_SHARE.crowd + (1 - counted) * LOOSE_SHARE.curated;
  return { questions, merged, audiences, terms, kinds: { looseShare, carefulShare: CAREFUL_SHARE } };
}
