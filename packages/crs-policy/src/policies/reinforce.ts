import type { Conversation } from "../conversation";
import { entropy } from "../entropy";
import type { ConversationEvent } from "../events";
import type { StateEncoder } from "../learning/actor";
import {
  type PolicyGradientOptions,
  policyGradientOptions,
  trainActor,
  trainedActor,
} from "../learning/policy-gradient";
import type { PolicyContext, PolicyDefinition } from "../policy";

const HISTORY_SLOTS = 15;
const SIZE_BOUNDS = [10, 50, 100, 200, 300, 500, 1000, Number.POSITIVE_INFINITY];
const SCORE_SCALE = 5;

function historyValue(event: ConversationEvent): number {
  if (event.type === "reject") return -2;
  return event.type === "want" ? 1 : { yes: 1, no: -1, unsure: 0 }[event.answer];
}

/** Each attribute's entropy among the candidates, each attribute's score, the history, and the candidates' number. */
function writeState(state: Float32Array, conversation: Conversation, attributeScores: Float32Array): void {
  const attributes = attributeScores.length;
  const { attributeCounts, candidates, answers, events } = conversation;
  for (let attribute = 0; attribute < attributes; attribute++) {
    state[attribute] = entropy(attributeCounts[attribute] / candidates.size);
    state[attributes + attribute] = attributeScores[attribute] / SCORE_SCALE;
  }
  for (const asked of answers.keys()) {
    state[asked] = 0;
    state[attributes + asked] = -1;
  }
  state.set(events.slice(-HISTORY_SLOTS).map(historyValue), 2 * attributes);
  state[2 * attributes + HISTORY_SLOTS + SIZE_BOUNDS.findIndex((bound) => candidates.size <= bound)] = 1;
}

function fpanEncoder({ data, scorer }: PolicyContext): StateEncoder {
  const attributes = data.attributes.size;
  const width = 2 * attributes + HISTORY_SLOTS + SIZE_BOUNDS.length;
  return {
    width,
    encode(conversations) {
      const scores = scorer.scoreAttributes?.(conversations) as Float32Array;
      const states = new Float32Array(conversations.length * width);
      for (const [row, conversation] of conversations.entries()) {
        writeState(
          states.subarray(row * width, (row + 1) * width),
          conversation,
          scores.subarray(row * attributes, (row + 1) * attributes),
        );
      }
      return states;
    },
  };
}

/** The policy of FPAN (Xu et al., WSDM 2021), which SocialCRS uses unchanged. */
export const reinforce: PolicyDefinition<PolicyGradientOptions> = {
  summary: "FPAN's policy network, trained to imitate Max Entropy and then by REINFORCE",
  options: policyGradientOptions,
  requires: ["attributeScores"],
  fitting: "trained",
  fit: (context, options) => trainActor(context, fpanEncoder(context), options),
  create: (context, options, learned) => trainedActor(context, fpanEncoder(context), options, learned),
};
