import { z } from "zod";
import type { PolicyDefinition } from "../policy";
import type { ReflectionOptions } from "./actions";
import { carryOut, RECOMMEND } from "./actions";
import { reflectionFor, reflectionOptions } from "./reflection";

/** Abs Greedy (Christakopoulou et al., KDD 2016), as EAR adapts it. A model without item vectors has no reflection. */
export const absGreedy: PolicyDefinition<ReflectionOptions> = {
  summary: "never asks: offers a list every turn and reflects on each rejection",
  options: z.strictObject(reflectionOptions(4)),
  requires: [],
  fitting: "none",
  ignores: ["onNo", "wrong", "unsure"],
  create(context, options) {
    const reflection = reflectionFor(context, options);
    return {
      act: (conversations) =>
        carryOut(
          context.scorer,
          conversations,
          conversations.map(() => RECOMMEND),
          reflection,
        ),
    };
  },
};
