import { backendOptions, type CommandDefinition, defineCommand, seedOption } from "@socialrec/common";
import { Random } from "@socialrec/graph-data";
import { readDataset } from "@socialrec/graph-data/node";
import { DEFAULT_MODEL, evaluateTopK, type ModelDefinition, modelNames, models } from "@socialrec/models";
import { useThreads } from "@socialrec/models/node";
import { tf } from "@socialrec/tensor";
import { z } from "zod";
import { type Figures, median, megabytes, outputOf, peakMegabytes, timed } from "./figures";
import { settledOptions, withFitted } from "./fitting";

export default defineCommand({
  arguments: { "<data>": "a data folder" },
  options: z.object({
    model: z.enum(modelNames).default(DEFAULT_MODEL).describe("the model to time"),
    rounds: z.int().min(1).default(1).describe("fits in one process, of which the median counts"),
    accuracy: z.boolean().default(false).describe("also give the NDCG@10 that these epochs reach"),
    seed: seedOption,
    threads: backendOptions.threads,
  }),
  registries: { model: { members: models } } as CommandDefinition["registries"],
  async run({ args: [folder], options: { model: name, rounds, accuracy, seed, threads }, chosen }) {
    useThreads(threads);
    const dataset = await readDataset(folder, { allRatings: true });
    const definition: ModelDefinition = models[name];
    const options = await settledOptions(definition, dataset, chosen.model, seed);
    const fits = [];
    while (fits.length < rounds)
      fits.push(await timed(() => withFitted(definition, dataset, options, (_, fitted) => fitted, seed)));
    const samplesPerSecond = median(fits.map(({ result }) => result.samplesPerSecond ?? 0));
    const figures: Figures = {
      "seconds to fit": median(fits.map(({ seconds }) => seconds)),
      epochs: fits[0].result.epochs,
      ...(samplesPerSecond > 0 && { "samples/s": samplesPerSecond }),
      "peak MB": peakMegabytes(process.resourceUsage()),
      "MB of wasm heap": megabytes((tf.backend() as { wasm?: { HEAPU8: Uint8Array } }).wasm?.HEAPU8.length ?? 0),
      "MB by the model's estimate": megabytes(4 * definition.footprint(dataset.training, options)),
    };
    if (!accuracy) return outputOf(figures);
    const context = { data: dataset.training, random: new Random(0) };
    return withFitted(
      definition,
      dataset,
      options,
      async (model) => {
        for (const heldOut of [dataset.valid, dataset.test])
          figures[`${heldOut.split} NDCG@10`] = (await evaluateTopK(model, heldOut, context))["ndcg@10"];
        return outputOf(figures);
      },
      seed,
    );
  },
});
