import { type Descent, PairwiseDescent } from "@socialrec/tensor";
import type { Conversation } from "../conversation";
import type { Action } from "../events";
import { bestItems, forEachRow } from "../lists";
import type { Scorer, Vectors } from "../scorer";

/** What a published agent decides: an attribute to ask about, or this, for a list. */
export const RECOMMEND = -1;

type Visit = (scores: Float32Array, candidates: Int32Array, index: number) => void;

/** Hands over each conversation's candidates with a row that holds at least their scores. */
export function forEachScored(scorer: Scorer, conversations: readonly Conversation[], visit: Visit): void {
  const width = conversations[0].data.items.size;
  const lists = conversations.map(({ candidates }) => candidates.toArray());
  if (!scorer.scoreCandidates) {
    forEachRow(
      conversations,
      width,
      (batch) => scorer.scoreItems(batch),
      (row, _, index) => visit(row, lists[index], index),
    );
    return;
  }
  const scores = scorer.scoreCandidates(conversations, lists);
  const row = new Float32Array(width);
  for (let index = 0, at = 0; index < lists.length; index++) {
    const list = lists[index];
    for (let i = 0; i < list.length; i++) row[list[i]] = scores[at++];
    visit(row, list, index);
  }
}

/** What a policy makes of a conversation's rejected lists, on top of the model's scores. */
export interface Reflection {
  readonly items: Vectors;
  /** Whether it needs the scores of items that are not candidates. */
  readonly readsEveryScore: boolean;
  /** The steps for all rejections so far, and the query whose changed products are added to the scores. */
  plan(conversation: Conversation, scores: Float32Array): (Descent & { readonly query: Float32Array }) | undefined;
}

/** Turns decisions into actions. A list holds the best-scoring candidates, and with no candidate left the agent stops. */
export function carryOut(
  scorer: Scorer,
  conversations: readonly Conversation[],
  decisions: readonly number[],
  reflection?: Reflection,
): Action[] {
  const listing: number[] = [];
  const actions = conversations.map(({ candidates }, i): Action => {
    if (candidates.size > 0 && decisions[i] !== RECOMMEND) return { action: "ask", attribute: decisions[i] };
    if (candidates.size > 0) listing.push(i);
    return { action: "stop" };
  });
  if (listing.length === 0) return actions;
  const listed = listing.map((i) => conversations[i]);
  const descent = reflection && new PairwiseDescent(reflection.items.values, reflection.items.width);
  const reflect = (conversation: Conversation, candidates: Int32Array, scores: Float32Array): void => {
    const plan = conversation.rejectedItems.length > 0 && reflection?.plan(conversation, scores);
    if (!plan || !descent) return;
    const changes = descent.changes(plan, plan.query, candidates);
    for (let i = 0; i < candidates.length; i++) scores[candidates[i]] += changes[i];
  };
  const source = reflection?.readsEveryScore ? { scoreItems: scorer.scoreItems.bind(scorer) } : scorer;
  try {
    forEachScored(source, listed, (scores, candidates, at) => {
      const { rules, key } = listed[at];
      reflect(listed[at], candidates, scores);
      actions[listing[at]] = { action: "recommend", items: bestItems(candidates, scores, rules.k, key) };
    });
  } finally {
    descent?.dispose();
  }
  return actions;
}

export type ReflectionOptions = { readonly reflectionSteps: number; readonly reflectionRate: number };
