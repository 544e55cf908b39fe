import { InputError, type TrainingData } from "@socialrec/graph-data";
import { assertFits } from "@socialrec/tensor";
import type { LoopOptions, Model, ModelDefinition, Settled, TuningContext } from "../model";
import { createModel } from "../threads/specs";
import { type FitContext, type FitResult, fit } from "./loop";

/** A run keeps its weights in one file, and Node reads no larger file at once. */
const MAX_WEIGHT_BYTES = 2 ** 31 - 1;
/** Ample for an array's name, shape and offsets. */
const HEADER_BYTES_EACH = 256;

/** Whether arrays of these shapes can be saved together. */
export function fitInFile(arrays: Iterable<{ readonly shape: readonly number[] }>): boolean {
  const sizes = Array.from(arrays, ({ shape }) => 4 * shape.reduce((product, side) => product * side, 1));
  return sizes.reduce((sum, bytes) => sum + bytes + HEADER_BYTES_EACH, 0) <= MAX_WEIGHT_BYTES;
}

/** Refuses, before any work, a model that the back end cannot hold. */
export function checkSize<Options extends LoopOptions>(
  definition: ModelDefinition<Options>,
  data: TrainingData,
  options: Options,
): void {
  assertFits(definition.footprint(data, options));
}

/**
 * Decides what the caller left open, from the data's size or by trials on validation.
 * @param options as parsed by `definition.options`
 * @param context the training data, the validation pairs, a seeded `Random` and a progress callback
 */
export async function settle<Options extends LoopOptions>(
  definition: ModelDefinition<Options>,
  options: Options,
  context: TuningContext,
): Promise<Settled<Options>> {
  checkSize(definition, context.data, options);
  return (await definition.settle?.(options, { ...context, random: context.random.derive("settle") })) ?? { options };
}

/**
 * Creates a model and trains it. The caller disposes of the model.
 * @param settled what `settle` gave
 * @param context as for `fit`
 */
export async function fitted<Options extends LoopOptions>(
  definition: ModelDefinition<Options>,
  settled: Settled<Options>,
  context: FitContext,
): Promise<{ model: Model; result: FitResult }> {
  const { options, weights } = settled;
  checkSize(definition, context.data, options);
  const model = createModel(definition, {
    data: context.data,
    options,
    random: context.random.derive("create"),
    trained: false,
  });
  try {
    if (!fitInFile(model.parameters)) {
      throw new InputError(
        "The model's weights would pass 2 GiB, which is the most that a run holds. Use a smaller width.",
      );
    }
    if (weights) {
      for (const one of model.parameters) if (Object.hasOwn(weights, one.name)) one.assign(weights[one.name].values);
      model.refresh();
    }
    return { model, result: await fit(model, options, context) };
  } catch (error) {
    model.dispose();
    throw error;
  }
}
