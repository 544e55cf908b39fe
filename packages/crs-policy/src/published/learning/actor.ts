import type { Random } from "@socialrec/graph-data";
import type { Conversation } from "../../conversation";
import type { Action } from "../../events";
import type { Policy, PolicyContext } from "../../policy";
import { carryOut, RECOMMEND, type Reflection } from "../actions";
import { type EpisodeStep, readLogits, type Weights } from "./network";

/** What tells one policy network from another: how it sees a conversation. */
export interface StateEncoder {
  readonly width: number;
  /** [conversations, width]. */
  encode(conversations: readonly Conversation[]): Float32Array;
}

/** One published method: what its network sees, and how it orders a list. */
export interface Agent {
  readonly encoder: StateEncoder;
  readonly reflection?: Reflection;
}

/** Picks an action: an attribute's index, or one past the last attribute for a list. Barred actions have the logit −Infinity. */
export type Chooser = (logits: Float32Array, conversation: Conversation) => number;

const likeliestAction: Chooser = (logits) => {
  let best = logits.length - 1;
  for (let action = 0; action < logits.length; action++) if (logits[action] > logits[best]) best = action;
  return best;
};

export function sampledAction(random: Random): Chooser {
  return (logits, conversation) => {
    const best = likeliestAction(logits, conversation);
    const chances = logits.map((logit) => Math.exp(logit - logits[best]));
    let draw = random.float() * chances.reduce((sum, chance) => sum + chance);
    for (let action = 0; action < chances.length; action++) {
      draw -= chances[action];
      if (draw < 0) return action;
    }
    return best;
  };
}

/**
 * The policy that a network defines.
 * @param record hears of every choice, for training
 */
export function actor(
  { data, scorer }: PolicyContext,
  { encoder, reflection }: Agent,
  weights: Weights,
  choose: Chooser = likeliestAction,
  record?: (conversation: Conversation, step: EpisodeStep) => void,
): Policy {
  const list = data.attributes.size;
  return {
    act(conversations): Action[] {
      const states = encoder.encode(conversations);
      const allLogits = readLogits(weights, states, conversations.length);
      const decisions = conversations.map((conversation, row) => {
        if (conversation.candidates.size === 0) return RECOMMEND;
        const logits = allLogits.subarray(row * (list + 1), (row + 1) * (list + 1));
        const barred = [...conversation.answers.keys()];
        for (const attribute of barred) logits[attribute] = Number.NEGATIVE_INFINITY;
        const action = choose(logits, conversation);
        record?.(conversation, {
          state: states.subarray(row * encoder.width, (row + 1) * encoder.width),
          barred,
          action,
          weight: 1,
        });
        return action === list ? RECOMMEND : action;
      });
      return carryOut(scorer, conversations, decisions, reflection);
    },
  };
}
