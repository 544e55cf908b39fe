// Lei et al., "Estimation-Action-Reflection" (WSDM 2020). The model is the estimation stage, and this is the action stage.
import { compute, matMul, normalizeRows, tf } from "@socialrec/tensor";
import type { Conversation } from "../conversation";
import { costsTurn } from "../events";
import type { Factorization } from "../scorer";
import { addRow, personVector } from "./factorization";
import { policyGradientOptions } from "./learning/options";
import { policyGradient } from "./learning/policy-gradient";
import { fourPartState, HISTORY_SLOTS, type StateParts } from "./learning/state";
import { reflectionFor, reflectionOptions } from "./reflection";

const PREFERENCE_SCALE = 5;
/** Past this many attributes the scale falls in proportion, or their preferences would drown the rest of the state. */
const FULL_SCALE_ATTRIBUTES = 32;

/** The latest turns: 1 for a yes, −1 for a rejected list, and 0 for any other answer. The opening is no turn. */
function history({ events }: Conversation): number[] {
  return events
    .filter(costsTurn)
    .slice(-HISTORY_SLOTS)
    .map((event) => (event.type === "reject" ? -1 : Number(event.type === "answer" && event.answer === "yes")));
}

/** For each attribute b, 5 · Σ cos(e_b, e_v) / |P| over the person and the accepted attributes P, before any reflection. */
function preferencesOf(model: Factorization): StateParts["preferences"] {
  const { width, values } = model.attributes;
  const shape: [number, number] = [values.length / width, width];
  const directions = { width, values: compute(() => normalizeRows(tf.tensor2d(values, shape))) };
  const fullScale = PREFERENCE_SCALE * Math.min(1, FULL_SCALE_ATTRIBUTES / shape[0]);
  return (conversations) => {
    const sums = new Float32Array(conversations.length * width);
    for (const [row, conversation] of conversations.entries()) {
      const sum = sums.subarray(row * width, (row + 1) * width);
      const accepted = conversation.acceptedAttributes;
      const scale = fullScale / Math.max(1, accepted.length);
      const person = { width, values: personVector(model, conversation.person) };
      const length = Math.hypot(...person.values);
      if (length > 0) addRow(sum, person, 0, scale / length);
      for (const attribute of accepted) addRow(sum, directions, attribute, scale);
    }
    return compute(() =>
      matMul(tf.tensor2d(sums, [conversations.length, width]), tf.tensor2d(directions.values, shape), "b"),
    );
  };
}

export const ear = policyGradient({
  summary: "EAR's policy network, which also retrains a copy of the model on each rejected list",
  options: policyGradientOptions({ conversations: 24_000, patience: 3 }).extend(reflectionOptions(4)),
  requires: ["reflection"],
  agent: (context, options) => ({
    encoder: fourPartState(context.data.attributes.size, {
      entropyUnit: Math.LN2,
      history,
      preferences: preferencesOf(context.scorer.factorization?.() as Factorization),
    }),
    reflection: reflectionFor(context, options),
  }),
});
