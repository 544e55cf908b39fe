import type { TrainingData } from "@socialrec/graph-data";
import { z } from "zod";
import type { LoopOptions } from "../model";

const positive = z.number().positive();

/** An optional field that is left open takes its value from the preset. */
export const sharedOptions = {
  preset: z
    .enum(["tuned", "paper"])
    .default("tuned")
    .describe("what fills in the options left open: a rule on the data's size, or the settings of SAMN's paper"),
  epochs: z.int().min(1).optional().describe("the most epochs to train; by default fewer for more data"),
  patience: z.int().min(1).optional().describe("epochs without a better validation figure before training stops"),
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
  weights: z.enum(["averaged", "latest"]).optional().describe("whether the model is a running mean over the epochs"),
  spread: positive.default(0.01).describe("embeddings start within ± this"),
  friendDropout: z.number().min(0).lt(1).optional().describe("the share of a user's friends left out of a step"),
};

type Given = z.output<z.ZodObject<typeof sharedOptions>>;
/** As the training loop sees them, which is after `settle` has filled in the epochs and the patience. */
export type SharedOptions = Given & LoopOptions;
export type Settings = Required<Given>;

const presets = {
  tuned: {
    loss: "softmax",
    chunk: 32,
    pool: 512,
    rate: 0.2,
    layerRate: 0.005,
    friendDropout: 0.5,
    weights: "averaged",
  },
  /** Section 4.1.4. */
  paper: { loss: "bpr", chunk: 1, pool: 0, rate: 0.05, layerRate: 0.05, friendDropout: 0, weights: "latest", l2: 0.01 },
} as const;

/** BPR pushes less hard than a softmax over many negatives does, so it takes a lighter penalty. */
const byLoss = { softmax: { negatives: 64, l2: 0.2 }, bpr: { negatives: 1, l2: 0.04 } };

/** A larger data set takes more steps in an epoch and needs fewer epochs: 160 for 10,000 pairs, 16 for a million. */
function epochsFor({ train }: TrainingData): number {
  return Math.max(12, Math.min(400, Math.round(16_000 / Math.sqrt(train.indices.length))));
}

/** The options with none left open. */
export function settingsFor<Options extends Given>(data: TrainingData, options: Options): Options & Settings {
  const preset = presets[options.preset];
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as Options;
  const epochs = epochsFor(data);
  return { epochs, patience: Math.ceil(epochs / 3), ...byLoss[options.loss ?? preset.loss], ...preset, ...given };
}
