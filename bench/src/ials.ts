import { defineCommand, figure, seedOption } from "@socialrec/common";
import { type Dataset, Random } from "@socialrec/graph-data";
import { readDataset } from "@socialrec/graph-data/node";
import { evaluateTopK, type Model, models } from "@socialrec/models";
import { useThreads } from "@socialrec/models/node";
import { z } from "zod";
import { settledOptions, withFitted } from "./fitting";
import { median, timedRounds } from "./timing";

const { ials } = models;

type IalsOptions = z.output<typeof ials.options>;

export interface FitTime {
  readonly options: IalsOptions;
  readonly seconds: number;
  readonly validNdcg: number;
  readonly testNdcg: number;
}

const EPOCHS = 7;

/** The time of a fit on one thread, and its NDCG@10. As for other libraries, the search for settings is not timed. */
async function ialsFitTime(dataset: Dataset, { epochs = EPOCHS, seed = 1 } = {}): Promise<FitTime> {
  useThreads(1);
  const options = { ...(await settledOptions(ials, dataset, {}, seed)), epochs };
  const seconds = median(await timedRounds(() => withFitted(ials, dataset, options, () => {}, seed)));
  const context = { data: dataset.training, random: new Random(0) };
  const read = async (model: Model): Promise<FitTime> => ({
    options,
    seconds,
    validNdcg: (await evaluateTopK(model, dataset.valid, context))["ndcg@10"],
    testNdcg: (await evaluateTopK(model, dataset.test, context))["ndcg@10"],
  });
  return withFitted(ials, dataset, options, read, seed);
}

export default defineCommand({
  arguments: { "<data>": "a data folder" },
  options: z.object({ epochs: z.int().min(1).default(EPOCHS).describe("the epochs to time"), seed: seedOption }),
  async run({ args: [folder], options }) {
    const json = await ialsFitTime(await readDataset(folder, { allRatings: true }), options);
    const reached = `NDCG@10 ${figure(json.validNdcg)} on valid and ${figure(json.testNdcg)} on test`;
    return { json, text: `ials: ${options.epochs} epochs in ${figure(json.seconds, 2)} s reach ${reached}.` };
  },
});
