// SAMN from end to end: the recommender, then Recall and NDCG at 10, 20 and 50 over the whole catalogue.
import { defineCommand } from "@socialrec/common";
import { models } from "@socialrec/models";
import { z } from "zod";
import { trainingReport } from "../reports";
import { dataArgument, paperOptions, readData, trainModel } from "../training";

const { samn, sam, sfa, se } = models;

export default defineCommand({
  arguments: dataArgument,
  options: z.object({
    model: z.enum(["samn", "sam", "sfa", "se"]).default("samn").describe("SAMN or one of its variants"),
    ...paperOptions,
  }),
  registries: { model: { members: { samn, sam, sfa, se } } },
  async run(invocation) {
    const dataset = await readData(invocation);
    const run = await trainModel(dataset, invocation);
    return trainingReport(run, ["valid", "test"], invocation);
  },
});
