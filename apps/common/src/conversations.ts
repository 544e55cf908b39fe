import { type Estimate, type Outcome, summarizeConversations } from "@socialrec/eval";
import { withInterval } from "./text";

export interface ConversationFigures {
  /** `conversations`, `sr@t` for every t, `averageTurns`, `hdcg`, and each one's 95% interval under `intervals`. */
  readonly json: object;
  readonly successByTurn: readonly Estimate[];
  /** The main figures, as the head and one row of a table. */
  readonly head: readonly string[];
  readonly cells: readonly (string | number)[];
}

export function conversationFigures(outcomes: readonly Outcome[], maxTurns: number): ConversationFigures {
  const { conversations, successByTurn, averageTurns, hdcg } = summarizeConversations(outcomes, maxTurns);
  const estimates = Object.entries({
    ...Object.fromEntries(successByTurn.map((estimate, turn) => [`sr@${turn + 1}`, estimate])),
    averageTurns,
    hdcg,
  });
  const main = [successByTurn[maxTurns - 1], averageTurns, hdcg];
  return {
    json: {
      conversations,
      ...Object.fromEntries(estimates.map(([name, { mean }]) => [name, mean])),
      intervals: Object.fromEntries(estimates.map(([name, { low, high }]) => [name, [low, high]])),
    },
    successByTurn,
    head: ["played", `SR@${maxTurns}`, "average turns", "hDCG"],
    cells: [conversations, ...main.map(({ mean, low, high }) => withInterval(mean, low, high, 3))],
  };
}
