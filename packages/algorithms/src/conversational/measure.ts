import { type CutState, contrastItems, cutStates } from "@socialrec/crs-policy";
import { estimateMean } from "@socialrec/eval";
import type { HeldOut, TrainingData } from "@socialrec/graph-data";
import type { Learner, Recommender } from "../model";
import { scorerOf } from "../scorer";

const VALIDATION_STATES = 4000;

/** 1 / log₂(rank + 1) of the one positive, with ties against it. */
function discountedGain([target]: Float32Array, rivals: Float32Array): number {
  let rank = 1;
  for (let i = 0; i < rivals.length; i++) if (!(rivals[i] < target)) rank++;
  return 1 / Math.log2(rank + 1);
}

/** Stops training on how the target ranks among the candidates of cut validation conversations. */
export function stateMeasure(data: TrainingData, model: Recommender): Learner["measure"] {
  if (data.attributes.size === 0) return undefined;
  let states: CutState[] | undefined;
  return {
    name: "NDCG among candidates",
    of(valid: HeldOut<"valid">): number {
      states ??= cutStates(data, valid, { limit: VALIDATION_STATES });
      const gains = contrastItems(scorerOf(model, data), states, discountedGain);
      // Where every target is the only candidate left, any weights are perfect.
      return gains.length > 0 ? estimateMean(gains).mean : 1;
    },
  };
}
