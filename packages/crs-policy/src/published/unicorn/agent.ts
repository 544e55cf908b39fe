import { z } from "zod";
import type { PolicyDefinition } from "../../policy";
import { dqnOptions, trainDqn } from "../learning/dqn";
import { trainedQPolicy } from "../learning/q-function";
import { unicornQ } from "./q-function";
import { HEADS } from "./transformer";

const count = z.int().min(1);

const options = z.strictObject({
  hidden: count
    .max(1024)
    .multipleOf(HEADS)
    .default(100)
    .describe(`width of the graph convolution, the Transformer and the state; a multiple of ${HEADS}`),
  questions: count.max(1000).default(10).describe("attributes left to choose among after pruning"),
  pruning: z
    .enum(["entropy", "preference"])
    .default("entropy")
    .describe("keeps the attributes with the greatest weighted entropy, or those that the model scores highest"),
  graphItems: count
    .max(5000)
    .default(30)
    .describe("the graph holds this many of the best candidates, or a list's worth if that is more"),
  dropout: z.number().min(0).lt(1).default(0.1).describe("the share of the Transformer's outputs dropped in training"),
  ...dqnOptions({
    conversations: 10_000,
    checkEvery: 1000,
    patience: 2,
    rate: 0.0005,
    discount: 0.999,
    epsilon: 0.1,
    batch: 64,
    reuse: 3,
    replay: 50_000,
    priority: 0.6,
    double: true,
    targetEvery: 1,
    targetShare: 0.05,
  }),
});

/** Deng et al., "Unified Conversational Recommendation Policy Learning via Graph-based Reinforcement Learning" (SIGIR 2021). */
export const unicorn: PolicyDefinition<z.output<typeof options>> = {
  summary: "a duelling double DQN over pruned questions and items, on a graph of the conversation",
  options,
  requires: ["attributeScores", "vectors", "attributeVectors"],
  fitting: "trained",
  fit: (context, settings) => trainDqn(context, unicornQ(context, settings), settings),
  create: (context, settings, learned) => trainedQPolicy(unicornQ(context, settings), learned?.arrays),
};
