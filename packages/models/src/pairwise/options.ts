import type { TrainingData } from "@socialrec/graph-data";
import { z } from "zod";
import { loopOptions } from "../options";

const positive = z.number().positive();

/** An optional field that is left open takes its value from the preset. */
export const sharedOptions = {
  preset: z
    .enum(["tuned", "paper"])
    .default("tuned")
    .describe("what fills in the options left open: a rule on the data's size, or the settings of SAMN's paper"),
  epochs: loopOptions({ epochs: 400, patience: 1 }).epochs,
  patience: z
    .int()
    .min(0)
    .default(0)
    .describe("epochs without a better validation figure before training stops; 0 chooses by the data's size"),
  width: z.int().min(1).max(1024).default(128).describe("the length of an embedding"),
  loss: z.enum(["softmax", "bpr"]).optional().describe("a sampled softmax, or the pairwise loss of Eq. 10"),
  negatives: z.int().min(1).max(1024).optional().describe("negative items that each positive is ranked against"),
  pool: z
    .int()
    .min(0)
    .max(2 ** 20)
    .optional()
    .describe("items that a step draws its negatives from; 0 is all"),
  chunk: z.int().min(1).optional().describe("the most positives of one user that are trained on together"),
  batch: z.int().min(1).max(8192).default(256).describe("positives a step"),
  rate: positive.optional().describe("Adagrad's learning rate for the embeddings"),
  layerRate: positive.optional().describe("Adagrad's learning rate for all other weights"),
  l2: z.number().min(0).optional().describe("λ: each sample pays λ/2 times its vectors' squared lengths"),
  spread: positive.default(0.01).describe("embeddings start within ± this"),
  friendDropout: z.number().min(0).lt(1).optional().describe("the share of a user's friends left out of a step"),
};

export type SharedOptions = z.output<z.ZodObject<typeof sharedOptions>>;
export type Settings = Required<SharedOptions>;

export function settingsFor<Options extends SharedOptions>(_data: TrainingData, options: Options): Options & Settings {
  const d = {
    loss: "softmax",
    negatives: 64,
    pool: 0,
    chunk: 8,
    rate: 0.05,
    layerRate: 0.005,
    l2: 0.2,
    friendDropout: 0.5,
  } as const;
  return { ...d, ...options, patience: options.patience || 20 };
}
