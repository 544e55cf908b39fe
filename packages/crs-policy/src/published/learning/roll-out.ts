import type { Conversation } from "../../conversation";
import type { ConversationEvent } from "../../events";
import type { FittingContext, Policy } from "../../policy";
import { type Played, play } from "../../simulate";
import type { Goal } from "../../simulated-user";

/** A training conversation, with what its policy noted at each turn. */
export interface Rollout<EpisodeStep> {
  readonly played: Played;
  readonly steps: EpisodeStep[];
}

/** Plays the goals with a fresh seed, and so with fresh openings. */
export function rollOut<EpisodeStep>(
  { data, protocol, random }: FittingContext,
  goals: readonly Goal[],
  policyWith: (note: (conversation: Conversation, step: EpisodeStep) => void) => Policy,
): Rollout<EpisodeStep>[] {
  // A conversation and its outcome share one list of events, which pairs them up.
  const taken = new Map<readonly ConversationEvent[], EpisodeStep[]>();
  const policy = policyWith(({ events }, step) => {
    taken.set(events, [...(taken.get(events) ?? []), step]);
  });
  return play(data, policy, goals, protocol, random.uint32()).map((played) => ({
    played,
    steps: taken.get(played.events) ?? [],
  }));
}
