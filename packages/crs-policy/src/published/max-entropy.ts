import { z } from "zod";
import type { Conversation } from "../conversation";
import type { PolicyDefinition } from "../policy";
import type { ReflectionOptions } from "./actions";
import { carryOut, RECOMMEND } from "./actions";
import { reflectionFor, reflectionOptions } from "./reflection";

/** The unasked attribute whose share of the candidates is nearest one half, which has the most entropy. */
export function mostEvenSplit(conversation: Conversation): number {
  const counts = conversation.attributeCounts;
  const size = conversation.candidates.size;
  let best = RECOMMEND;
  let bestMinority = 0;
  for (let attribute = 0; attribute < counts.length; attribute++) {
    const minority = Math.min(counts[attribute], size - counts[attribute]);
    if (minority <= bestMinority || conversation.answers.has(attribute)) continue;
    best = attribute;
    bestMinority = minority;
  }
  return best;
}

/** A list with the chance k / candidates, or when no question is left that tells candidates apart. */
export function maxEntropyDecision(conversation: Conversation): number {
  const lists = conversation.random().float() * conversation.candidates.size < conversation.rules.k;
  return lists ? RECOMMEND : mostEvenSplit(conversation);
}

/** Max Entropy, as in Lei et al., "Estimation-Action-Reflection" (WSDM 2020). */
export const maxEntropy: PolicyDefinition<ReflectionOptions> = {
  summary: "asks what splits the candidates most evenly, and lists more often as they shrink",
  options: z.strictObject(reflectionOptions(0)),
  requires: [],
  fitting: "none",
  create(context, options) {
    const reflection = reflectionFor(context, options);
    return {
      act: (conversations) =>
        carryOut(context.scorer, conversations, conversations.map(maxEntropyDecision), reflection),
    };
  },
};
