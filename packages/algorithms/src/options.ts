import { z } from "zod";
import type { LoopOptions } from "./model";

type Count = z.ZodDefault<z.ZodInt>;

/** The two fields that every model's options hold, with that model's defaults. */
export function loopOptions(defaults: LoopOptions): { epochs: Count; patience: Count } {
  return {
    epochs: z.int().min(1).default(defaults.epochs).describe("the most epochs to train"),
    patience: z
      .int()
      .min(1)
      .default(defaults.patience)
      .describe("epochs without a better validation figure before training stops"),
  };
}
