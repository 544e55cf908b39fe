import { backendOptions, type CommandDefinition, seedOption } from "@socialrec/common";
import { DEFAULT_MODEL, modelNames, models } from "@socialrec/models";
import { z } from "zod";

/** The command line of a benchmark that trains any model on any data folder. */
export const anyModel = {
  arguments: { "<data>": "a data folder" },
  options: z.object({
    model: z.enum(modelNames).default(DEFAULT_MODEL).describe("the model to time"),
    seed: seedOption,
    ...backendOptions,
  }),
  registries: { model: { members: models } } as CommandDefinition["registries"],
};
