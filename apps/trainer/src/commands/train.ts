import { defineCommand } from "@socialrec/common";
import { askingOptions } from "@socialrec/crs-policy";
import { DEFAULT_MODEL, modelNames, models } from "@socialrec/models";
import { z } from "zod";
import { limitOption, trainingReport } from "../reports";
import { dataArgument, readData, trainingOptions, trainModel } from "../training";

export default defineCommand({
  arguments: dataArgument,
  options: z
    .object({
      model: z.enum(modelNames).default(DEFAULT_MODEL).describe("the model to train"),
      ...trainingOptions.partial({ out: true }).shape,
      ...askingOptions.shape,
      validOnly: z
        .boolean()
        .default(false)
        .describe("for trying settings: measure on validation alone, and need no --out"),
      limit: limitOption,
    })
    .refine(({ out, validOnly }) => out !== undefined || validOnly, "--out is required, unless --valid-only is given.")
    .refine(({ out, resume }) => out !== undefined || !resume, "--resume needs --out."),
  registries: { model: { members: models } },
  async run(invocation) {
    const { out, validOnly, limit } = invocation.options;
    const run = await trainModel(await readData(invocation), invocation);
    if (out !== undefined) invocation.log(`Saved the run in ${out}.`);
    return trainingReport(run, validOnly ? ["valid"] : ["valid", "test"], { limit, onProgress: invocation.onProgress });
  },
});
