import { InputError, type TrainingData } from "@socialrec/graph-data";
import { assertFits } from "@socialrec/tensor";
import type { LoopOptions, Model, ModelDefinition, TuningContext } from "../model";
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

/** The options with what the caller left open filled in. */
export async function settle<Options extends LoopOptions>(
  definition: ModelDefinition<Options>,
  options: Options,
  context: TuningContext,
): Promise<Options> {
  checkSize(definition, context.data, options);
  return (await definition.settle?.(options, { ...context, random: context.random.derive("settle") })) ?? options;
}

/** Creates a model from settled options and trains it. The caller disposes of the model. */
export async function fitted<Options extends LoopOptions>(
  definition: ModelDefinition<Options>,
  options: Options,
  context: FitContext,
): Promise<{ model: Model; result: FitResult }> {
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
    return { model, result: await fit(model, options, context) };
  } catch (error) {
    model.dispose();
    throw error;
  }
}
