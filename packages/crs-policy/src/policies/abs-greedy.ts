import { z } from "zod";
import { carryOut, RECOMMEND } from "../lists";
import type { PolicyDefinition } from "../policy";
import { reflect } from "../reflection";

const options = z.strictObject({
  reflectionSteps: z.int().min(0).max(100).default(4).describe("passes of reflection after each rejected list"),
  reflectionRate: z.number().positive().default(0.001).describe("learning rate of reflection"),
});

/** Abs Greedy (Christakopoulou et al., KDD 2016), as EAR adapts it. A model without item vectors has no reflection. */
export const absGreedy: PolicyDefinition<z.output<typeof options>> = {
  summary: "never asks: offers a list every turn and reflects on each rejection",
  options,
  requires: [],
  fitting: "none",
  create({ scorer }, settings) {
    const vectors = settings.reflectionSteps > 0 ? scorer.itemVectors?.() : undefined;
    return {
      act: (conversations) =>
        carryOut(
          scorer,
          conversations,
          conversations.map(() => RECOMMEND),
          vectors &&
            ((conversation, candidates, scores) => reflect(vectors, settings, conversation, candidates, scores)),
        ),
    };
  },
};
