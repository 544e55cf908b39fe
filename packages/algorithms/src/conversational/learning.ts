// What the learners of the conversational models share: the validation measure, and saving several optimisers.
import { type CutState, contrastItems, cutStates } from "@socialrec/crs-policy";
import { estimateMean } from "@socialrec/eval";
import type { HeldOut, TrainingData } from "@socialrec/graph-data";
import type { NamedArrays, Optimizer } from "@socialrec/tensor";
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

/** The states of one learner's optimisers, each name led by its optimiser's position. */
export function stateOfAll(optimizers: readonly Optimizer[]): NamedArrays {
  const states = optimizers.map((optimizer) => Object.entries(optimizer.state()));
  return Object.fromEntries(
    states.flatMap((state, which) => state.map(([name, array]) => [`${which}.${name}`, array])),
  );
}

export function restoreAll(optimizers: readonly Optimizer[], state: NamedArrays): void {
  for (const [which, optimizer] of optimizers.entries()) {
    const own = Object.entries(state).filter(([name]) => name.startsWith(`${which}.`));
    optimizer.restore(Object.fromEntries(own.map(([name, array]) => [name.slice(2), array])));
  }
}
