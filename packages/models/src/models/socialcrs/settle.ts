import type { TrainingData } from "@socialrec/graph-data";
import type { ModelDefinition, TuningContext } from "../../model";
import { fitted } from "../../training/fitted";
import type { FpanOptions, Settled } from "./options";

/**
 * Negatives drawn by a power of popularity take that much of popularity out of the scores. The first exponent suits
 * data where people go on choosing what is popular, the second data where they go on to rarer items. Neither is 0,
 * since uniform draws teach the model to shun every item that has no interaction yet.
 */
const EXPONENTS = [0.25, 1];
const TRIAL_EPOCHS = 3;

/**
 * Every step encodes the whole graph, so the batch grows with the nodes and an epoch stays linear in the data.
 * Small data gets a small batch, or an epoch would be too few steps.
 */
function batchFor({ users, items, attributes, train }: TrainingData): number {
  const forGraph = Math.max(1024, (users.size + items.size + attributes.size) / 8);
  const batch = 2 ** Math.round(Math.log2(Math.min(forGraph, train.indices.length / 32)));
  return Math.min(16_384, Math.max(64, batch));
}

export function withDefaults<Options extends FpanOptions>(data: TrainingData, options: Options): Settled<Options> {
  return {
    ...options,
    batch: options.batch ?? batchFor(data),
    popularityExponent: options.popularityExponent ?? EXPONENTS[0],
  };
}

/** Unless the exponent is given, trains briefly with each and keeps the one that does better on validation. */
export async function settleOptions<Options extends FpanOptions>(
  definition: ModelDefinition<Options>,
  options: Options,
  context: TuningContext,
): Promise<Options> {
  const settled = withDefaults(context.data, options);
  if (options.popularityExponent !== undefined || context.valid.pairs.indices.length === 0) return settled;
  const epochs = Math.min(TRIAL_EPOCHS, options.epochs);
  const figures: number[] = [];
  for (const popularityExponent of EXPONENTS) {
    const stage = `trying a popularity exponent of ${popularityExponent}`;
    const { model, result } = await fitted(
      definition,
      { ...settled, popularityExponent, epochs },
      { ...context, stage },
    );
    model.dispose();
    figures.push(result.best ?? 0);
  }
  return { ...settled, popularityExponent: EXPONENTS[figures.indexOf(Math.max(...figures))] };
}
