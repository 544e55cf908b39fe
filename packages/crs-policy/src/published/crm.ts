import type { StateEncoder } from "./learning/actor";
import { policyGradientOptions } from "./learning/options";
import { policyGradient } from "./learning/policy-gradient";
import { reflectionFor, reflectionOptions } from "./reflection";

/** 1 for each accepted attribute. It stands in for the belief tracker, since answers arrive here as facts, not as text. */
function beliefState(width: number): StateEncoder {
  return {
    width,
    encode(conversations) {
      const states = new Float32Array(conversations.length * width);
      for (const [row, { acceptedAttributes }] of conversations.entries()) {
        for (const attribute of acceptedAttributes) states[row * width + attribute] = 1;
      }
      return states;
    },
  };
}

/** CRM (Sun and Zhang, SIGIR 2018), as EAR adapts it to conversations of many lists. */
export const crm = policyGradient({
  summary: "CRM's policy network, which sees only the accepted attributes",
  options: policyGradientOptions({ conversations: 16_000, patience: 3 }).extend(reflectionOptions(0)),
  requires: [],
  agent: (context, options) => ({
    encoder: beliefState(context.data.attributes.size),
    reflection: reflectionFor(context, options),
  }),
});
