import { scramble } from "@socialrec/graph-data";
import type { Conversation } from "./conversation";
import type { Action } from "./events";
import type { Scorer } from "./scorer";

/** Bounds the scores held at once, 16 MB of them, whatever the catalogue's size. */
const SCORES_PER_CALL = 2 ** 22;

export function rowsPerCall(width: number): number {
  return Math.max(1, Math.floor(SCORES_PER_CALL / Math.max(1, width)));
}

/** Scores the inputs in batches and hands over each one's row, which is valid only during the call. */
export function forEachRow<Input>(
  inputs: readonly Input[],
  width: number,
  score: (batch: readonly Input[]) => Float32Array,
  visit: (row: Float32Array, input: Input, index: number) => void,
): void {
  const step = rowsPerCall(width);
  for (let start = 0; start < inputs.length; start += step) {
    const batch = inputs.slice(start, start + step);
    const scores = score(batch);
    for (const [row, input] of batch.entries())
      visit(scores.subarray(row * width, (row + 1) * width), input, start + row);
  }
}

/** The k best of the items, best first. Equal scores are ordered by a hash with the key, since indices follow the files. */
export function bestItems(items: Int32Array, scores: ArrayLike<number>, k: number, key: number): number[] {
  const scoreOf = (item: number): number => (Number.isNaN(scores[item]) ? Number.NEGATIVE_INFINITY : scores[item]);
  const beats = (a: number, b: number): boolean =>
    scoreOf(a) === scoreOf(b) ? scramble(a ^ key) < scramble(b ^ key) : scoreOf(a) > scoreOf(b);
  const best: number[] = [];
  let lowest = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (scores[item] < lowest || (best.length === k && !beats(item, best[k - 1]))) continue;
    let at = Math.min(best.length, k - 1);
    for (; at > 0 && beats(item, best[at - 1]); at--) best[at] = best[at - 1];
    best[at] = item;
    if (best.length === k) lowest = scoreOf(best[k - 1]);
  }
  return best;
}

/** What a published agent decides: an attribute to ask about, or this, for a list. */
export const RECOMMEND = -1;

/**
 * Turns decisions into actions. A list holds the best-scoring candidates, and with no candidate left the agent stops.
 * @param adjust may change the candidates' scores before they are ranked
 */
export function carryOut(
  scorer: Scorer,
  conversations: readonly Conversation[],
  decisions: readonly number[],
  adjust?: (conversation: Conversation, candidates: Int32Array, scores: Float32Array) => void,
): Action[] {
  const actions = conversations.map(
    ({ candidates }, i): Action =>
      decisions[i] === RECOMMEND || candidates.size === 0
        ? { action: "stop" }
        : { action: "ask", attribute: decisions[i] },
  );
  const listing = [...conversations.keys()].filter(
    (i) => decisions[i] === RECOMMEND && conversations[i].candidates.size > 0,
  );
  forEachRow(
    listing,
    conversations[0]?.data.items.size ?? 0,
    (batch) => scorer.scoreItems(batch.map((i) => conversations[i])),
    (scores, i) => {
      const conversation = conversations[i];
      const candidates = conversation.candidates.toArray();
      adjust?.(conversation, candidates, scores);
      actions[i] = {
        action: "recommend",
        items: bestItems(candidates, scores, conversation.rules.k, conversation.key),
      };
    },
  );
  return actions;
}
