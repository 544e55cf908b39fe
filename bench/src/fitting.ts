// Training without validation, since the timings of other libraries include none.
import { type Dataset, Random } from "@socialrec/graph-data";
import { type FitResult, fit, type LoopOptions, type Model, type ModelDefinition } from "@socialrec/models";
import { useBackend } from "@socialrec/tensor";

const progress = async (): Promise<void> => {};

/** The given options, and for the others what the model chooses on validation. */
export async function settledOptions<Options extends LoopOptions>(
  definition: ModelDefinition<Options>,
  { training: data, valid }: Dataset,
  given: Partial<Options> = {},
  seed = 1,
): Promise<Options> {
  await useBackend();
  const options = definition.options.parse(given) as Options;
  const context = { data, valid, progress, random: new Random(seed).derive("settle") };
  return (await definition.settle?.(options, context))?.options ?? options;
}

/** Trains for all of the options' epochs, and then reads the model. */
export async function withFitted<Options extends LoopOptions, Result>(
  definition: ModelDefinition<Options>,
  { training: data }: Dataset,
  options: Options,
  read: (model: Model, fitted: FitResult) => Result | Promise<Result>,
  seed = 1,
): Promise<Result> {
  const random = new Random(seed);
  const model = definition.create(data, options, random.derive("create"));
  try {
    return await read(model, await fit(model, options, { data, random, progress }));
  } finally {
    model.dispose();
  }
}
