import { z } from "zod";
import { samplerOptions } from "../../conversational/options";
import { loopOptions } from "../../options";

const count = z.int().min(1).max(1024);

export const fmOptions = z.object({
  ...loopOptions({ epochs: 40, patience: 3 }),
  width: count.default(64).describe("the length of every vector"),
  plain: z
    .boolean()
    .default(false)
    .describe("the FM of CRM and Abs Greedy: no negatives from the candidates, and no attribute task"),
  batch: z.int().min(1).max(65_536).default(512).describe("training interactions a step"),
  rate: z.number().positive().default(0.2).describe("Adagrad's learning rate for the item task"),
  attributeRate: z
    .number()
    .min(0)
    .default(0.01)
    .describe("Adagrad's learning rate for the attribute task; 0 leaves it out"),
  l2: z.number().min(0).default(0.03).describe("a sample pays this times its vectors' squared lengths"),
  dropout: z.number().min(0).lt(1).default(0).describe("the share of an item score's terms dropped in training"),
  negatives: count.default(1).describe("negative items of each kind for each positive"),
  ...samplerOptions,
});

export type FmOptions = z.infer<typeof fmOptions>;
