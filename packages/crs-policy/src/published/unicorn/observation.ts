import { userOf } from "@socialrec/graph-data";
import type { Conversation } from "../../conversation";
import { bestItems, forEachRow } from "../../lists";
import type { Scorer } from "../../scorer";
import { forEachScored } from "../actions";
import type { QState } from "../learning/q-function";
import { askable, itemWeight, weightedEntropies } from "../weighted-entropy";

export interface PruningOptions {
  readonly questions: number;
  readonly pruning: "entropy" | "preference";
  readonly graphItems: number;
}

/** All that a turn's graph and its actions are made of. The actions are the `questions`, then the first `items`. */
export interface Observation extends QState {
  /** Absent for someone outside the data. */
  readonly user?: number;
  readonly accepted: readonly number[];
  /** The attributes answered "no" or "unsure", which leave the graph. */
  readonly closed: readonly number[];
  /** The best candidates, best first. */
  readonly items: Int32Array;
  /** σ(w_i) for each of them. */
  readonly weights: Float32Array;
  readonly questions: readonly number[];
}

/** With no more candidates than a list holds, the list cannot miss, so no question is weighed against it. */
function openQuestions(conversation: Conversation): Int32Array {
  return conversation.candidates.size > conversation.rules.k ? askable(conversation) : new Int32Array(0);
}

/** Prunes each conversation's actions to its best questions and one list's worth of items. */
export function observe(
  scorer: Scorer,
  conversations: readonly Conversation[],
  { questions: count, pruning, graphItems }: PruningOptions,
): Observation[] {
  const preferred: number[][] = [];
  if (pruning === "preference") {
    forEachRow(
      conversations,
      conversations[0].data.attributes.size,
      (batch) => scorer.scoreAttributes?.(batch) as Float32Array,
      (scores, one) => preferred.push(bestItems(openQuestions(one), scores, count, one.key)),
    );
  }
  const observations: Observation[] = [];
  forEachScored(scorer, conversations, (scores, candidates, index) => {
    const conversation = conversations[index];
    const { person, rules, key, answers } = conversation;
    const byEntropy = (open: Int32Array): number[] =>
      bestItems(open, weightedEntropies(conversation, open, candidates, scores), count, key);
    const questions = preferred[index] ?? byEntropy(openQuestions(conversation));
    const items = Int32Array.from(bestItems(candidates, scores, Math.max(graphItems, rules.k), key));
    const weights = new Float32Array(items.length);
    for (let at = 0; at < items.length; at++) weights[at] = itemWeight(scores[items[at]]);
    observations[index] = {
      actions: questions.length + Math.min(rules.k, items.length),
      user: userOf(person),
      accepted: conversation.acceptedAttributes,
      closed: [...answers.keys()].filter((attribute) => answers.get(attribute) !== "yes"),
      items,
      weights,
      questions,
    };
  });
  return observations;
}
