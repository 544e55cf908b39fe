import { type Estimate, type Outcome, summarizeConversations } from "@socialrec/eval";
import { columnCounts, type TrainingData } from "@socialrec/graph-data";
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

/** The same with a row each for all targets, those with training interactions (warm), and those with none (cold). */
export function figuresByTarget(
  data: TrainingData,
  played: readonly (Outcome & { readonly target: number })[],
  maxTurns: number,
): Omit<ConversationFigures, "cells"> & { readonly rows: (string | number)[][] } {
  const popularity = columnCounts(data.train);
  const [all, warm, cold] = [
    played,
    played.filter(({ target }) => popularity[target] > 0),
    played.filter(({ target }) => popularity[target] === 0),
  ].map((part) => conversationFigures(part, maxTurns));
  return {
    json: { ...all.json, warm: warm.json, cold: cold.json },
    successByTurn: all.successByTurn,
    head: ["targets", ...all.head],
    rows: Object.entries({ all, warm, cold }).map(([targets, { cells }]) => [targets, ...cells]),
  };
}
