import type { TrainingData } from "@socialrec/graph-data";
import { z } from "zod";
import type { ModelDefinition } from "../../model";
import { loopOptions } from "../../options";
import type { FactorOptions } from "./factors";
import { Ials } from "./model";
import { guessFactors, tuneFactors, withEnoughValidation } from "./tuning";

const setting = z.number().min(1e-3).max(1e6).optional();

export const factorOptions = {
  width: z.int().min(1).max(1024).optional().describe("numbers in a vector (default: 128, or fewer on small data)"),
  regularization: setting.describe("the weight of the vectors' squared norms (default: chosen on validation)"),
  confidence: setting.describe("how much more a liked pair counts than any other (default: chosen on validation)"),
};

/** The users' vectors with a copy, and the items' with their next version and their index. */
export function factorFootprint({ train }: TrainingData, given: Partial<FactorOptions>): number {
  return (2 * train.rows + 3 * train.columns) * guessFactors(train, given).width + 3 * train.indices.length;
}

const options = z.object({ ...factorOptions, ...loopOptions({ epochs: 12, patience: 6 }) });

export const ials: ModelDefinition<z.output<typeof options>> = {
  summary: "implicit-feedback alternating least squares, which tunes itself on validation",
  options,
  capabilities: ["vectors", "newcomers"],
  social: false,
  footprint: factorFootprint,
  settle: async (given, context) => ({
    options: { ...given, ...(await tuneFactors(given, withEnoughValidation(context))) },
  }),
  create: (data, given) => new Ials(data, guessFactors(data.train, given)),
};
