// The parts that the published agents' states are made of. Each writes into zeros.
import type { Conversation } from "../../conversation";
import { entropy } from "../../entropy";
import { answersIn, type ConversationEvent } from "../../events";
import type { StateEncoder } from "./actor";

export const HISTORY_SLOTS = 15;
const SIZE_BOUNDS = [10, 50, 100, 200, 300, 500, 1000, Number.POSITIVE_INFINITY];

function historyValue(event: ConversationEvent): number {
  if (event.type === "reject") return -2;
  return Math.sign(answersIn(event).reduce((sum, [, answer]) => sum + { yes: 1, no: -1, unsure: 0 }[answer], 0));
}

/** FPAN's history, of the latest events: 1 for the opening or a yes, −1 for a no, −2 for a rejected list. */
export function fpanHistory({ events }: Conversation): number[] {
  return events.slice(-HISTORY_SLOTS).map(historyValue);
}

/** What differs between EAR's state and FPAN's, which took over its layout. */
export interface StateParts {
  /** The entropy that counts as 1, in nats. */
  readonly entropyUnit: number;
  /** [conversations, attributes]. */
  preferences(conversations: readonly Conversation[]): Float32Array;
  /** At most `HISTORY_SLOTS` values. */
  history(conversation: Conversation): number[];
}

/** Each attribute's entropy among the candidates, the preference for each, the history, and the candidates' number. */
export function fourPartState(attributes: number, parts: StateParts): StateEncoder {
  const width = 2 * attributes + HISTORY_SLOTS + SIZE_BOUNDS.length;
  const write = (state: Float32Array, conversation: Conversation, preferences: Float32Array): void => {
    const { attributeCounts, answers } = conversation;
    const { size } = conversation.candidates;
    for (let attribute = 0; attribute < attributes; attribute++) {
      if (attributeCounts[attribute] > 0)
        state[attribute] = entropy(attributeCounts[attribute] / size) / parts.entropyUnit;
    }
    state.set(preferences, attributes);
    for (const asked of answers.keys()) {
      state[asked] = 0;
      state[attributes + asked] = -1;
    }
    state.set(parts.history(conversation), 2 * attributes);
    state[2 * attributes + HISTORY_SLOTS + SIZE_BOUNDS.findIndex((bound) => size <= bound)] = 1;
  };
  return {
    width,
    encode(conversations) {
      const preferences = parts.preferences(conversations);
      const states = new Float32Array(conversations.length * width);
      for (const [row, conversation] of conversations.entries()) {
        const own = preferences.subarray(row * attributes, (row + 1) * attributes);
        write(states.subarray(row * width, (row + 1) * width), conversation, own);
      }
      return states;
    },
  };
}
