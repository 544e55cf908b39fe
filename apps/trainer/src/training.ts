// What `train` and the pipelines share.
import { backendOptions, type Invocation } from "@socialrec/common";
import type { AskingOptions } from "@socialrec/crs-policy";
import type { Dataset } from "@socialrec/graph-data";
import { DIVERGENCE_ADVICE, type ModelName, type Run, train } from "@socialrec/models";
import { checkFolder, trainInto, useThreads } from "@socialrec/models/node";
import { z } from "zod";
import { dataOptions, loadData } from "./data-flags";

export const dataArgument = { "<data>": "a data folder or file" };

export const trainingOptions = z.object({
  out: z.string().min(1).meta({ placeholder: "run" }).describe("the folder to save the run in"),
  force: z.boolean().default(false).describe("replace the run in that folder, once the new one is complete"),
  resume: z.boolean().default(false).describe("go on from the folder's checkpoint, with the same data and options"),
  refit: z
    .boolean()
    .optional()
    .describe("train again on every pair, for serving (default: on, unless the data came split)"),
  ...backendOptions,
  ...dataOptions,
});

/** Both papers count every rating as a like, unless `--min-rating` sets a threshold, and ignore time. */
export const paperOptions = {
  ...trainingOptions.shape,
  defaultSplit: z.literal("random").default("random").meta({ flag: false }),
  allRatings: dataOptions.allRatings
    .unwrap()
    .optional()
    .describe("count every rating as a like (default: on, unless --min-rating is given)"),
};

type TrainingOptions = Omit<z.output<z.ZodObject<typeof paperOptions>>, "out" | "defaultSplit"> &
  AskingOptions & { out?: string; model: ModelName };

/** Reads the data, once the folder is known to be usable. */
export async function readData({ args, options, log }: Invocation<TrainingOptions>): Promise<Dataset> {
  if (options.out !== undefined) await checkFolder(options.out, options);
  return loadData(args[0], { ...options, allRatings: options.allRatings ?? options.minRating === undefined }, log);
}

/** Work that writes to `out`, and says how to go on if Ctrl-C stops it. */
export function resumably<T>(
  { options, interruptibly, log }: Invocation<TrainingOptions>,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const advice = `Stopped. What was finished is saved in ${options.out}. To go on, repeat the command with --resume.`;
  return interruptibly((signal) =>
    work(signal).catch((error: unknown) => {
      if (error === signal.reason) log(advice);
      throw error;
    }),
  );
}

/** Trains into `out`. Without it nothing is kept, so what only serving needs is skipped. */
export async function trainModel(dataset: Dataset, invocation: Invocation<TrainingOptions>): Promise<Run> {
  const { options, chosen, onProgress, log } = invocation;
  const { out, force, resume, model, seed, backend, threads, neverAsk, alwaysAsk } = options;
  const settings = { model, options: chosen.model, seed, refit: options.refit, backend, threads, onProgress };
  useThreads(threads);
  const run = await (out === undefined
    ? train(dataset, { ...settings, refit: false, calibrate: false })
    : resumably(invocation, (signal) =>
        trainInto(out, dataset, { ...settings, neverAsk, alwaysAsk, force, resume, signal }),
      ));
  const { training, refit, refitted } = run.manifest;
  const stopped = "The loss was no longer finite";
  if (training.diverged)
    log(`${stopped} in epoch ${training.epochs}, so epoch ${training.bestEpoch} is kept. ${DIVERGENCE_ADVICE}`);
  if (refit && !refitted) log(`${stopped} in the refit, so the held-out model serves. ${DIVERGENCE_ADVICE}`);
  return run;
}
