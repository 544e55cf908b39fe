import type { Bounds, Estimate } from "./intervals";
import { estimateOverUsers } from "./seeds";

/** How one conversation ended. Turns count the system's actions from 1, and so do positions in a list. */
export type Outcome =
  { readonly success: true; readonly turn: number; readonly position: number } | { readonly success: false };

export interface ConversationSummary {
  readonly conversations: number;
  /** Entry t − 1 is SR@t: the share of conversations that succeed within t turns. */
  readonly successByTurn: readonly Estimate[];
  readonly averageTurns: Estimate;
  readonly hdcg: Estimate;
}

export function succeedsWithin(outcome: Outcome, turns: number): boolean {
  return outcome.success && outcome.turn <= turns;
}

/** The turn of success. A failure counts as `maxTurns`, however early it stopped. */
export function turnsTaken(outcome: Outcome, maxTurns: number): number {
  return outcome.success ? Math.min(outcome.turn, maxTurns) : maxTurns;
}

/**
 * Hierarchical DCG (Deng et al., UNICORN, SIGIR 2021). Success at turn t and position r is worth
 * 1/log₂(t + 2) + (1/log₂(t + 1) − 1/log₂(t + 2)) / log₂(r + 1), so an earlier turn beats any position. A failure is 0.
 */
export function hdcg(outcome: Outcome): number {
  if (!outcome.success) return 0;
  const floor = 1 / Math.log2(outcome.turn + 2);
  return floor + (1 / Math.log2(outcome.turn + 1) - floor) / Math.log2(outcome.position + 1);
}

/**
 * Every figure is over all the conversations, and its interval takes one user's conversations as one unit.
 *
 * @param outcomes unless each has a `user`, each counts as another user's
 * @param maxTurns a success after it is a failure
 */
export function summarizeConversations(
  outcomes: readonly (Outcome & { readonly user?: number | string })[],
  maxTurns = 15,
): ConversationSummary {
  const known = outcomes.flatMap(({ user }) => user ?? []);
  const users = known.length === outcomes.length ? known : undefined;
  const estimate = (measure: (outcome: Outcome) => number, bounds: Bounds = [0, 1]): Estimate =>
    estimateOverUsers({ values: outcomes.map(measure), users }, bounds);
  return {
    conversations: outcomes.length,
    successByTurn: Array.from({ length: maxTurns }, (_, t) => estimate((one) => Number(succeedsWithin(one, t + 1)))),
    averageTurns: estimate((one) => turnsTaken(one, maxTurns), [1, maxTurns]),
    hdcg: estimate((one) => (succeedsWithin(one, maxTurns) ? hdcg(one) : 0)),
  };
}
