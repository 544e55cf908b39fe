import type { TrainingData } from "@socialrec/graph-data";
import { z } from "zod";

export const sharedOptions = {
  preset: z.enum(["tuned", "paper"]).default("tuned").describe("where the options left open come from"),
  epochs: z.int().min(1).default(400).describe("the most epochs to train"),
  patience: z.int().min(0).default(0).describe("x"),
  width: z.int().min(1).max(1024).default(128).describe("the length of an embedding"),
  loss: z.enum(["softmax", "bpr"]).optional().describe("x"),
  negatives: z.int().min(1).max(1024).optional().describe("x"),
  pool: z.int().min(0).optional().describe("x"),
  chunk: z.int().min(1).optional().describe("x"),
  batch: z.int().min(1).max(8192).default(256).describe("x"),
  rate: z.number().positive().optional().describe("x"),
  layerRate: z.number().positive().optional().describe("x"),
  l2: z.number().min(0).optional().describe("x"),
  spread: z.number().positive().default(0.01).describe("x"),
  friendDropout: z.number().min(0).max(1).optional().describe("x"),
};

export type SharedOptions = z.output<z.ZodObject<typeof sharedOptions>>;
export type Settings = Required<SharedOptions>;

export function settingsFor<Options extends SharedOptions>(_data: TrainingData, options: Options): Options & Settings {
  const d = { loss: "softmax", negatives: 64, pool: 0, chunk: 8, rate: 0.05, layerRate: 0.005, l2: 0.2, friendDropout: 0.5 } as const;
  return { ...d, ...options, patience: options.patience || 20 };
}
