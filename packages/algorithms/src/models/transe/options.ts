import { z } from "zod";
import { samplerOptions } from "../../conversational/options";
import { loopOptions } from "../../options";

export const transeOptions = z.object({
  // The penalty for a "no" ranks well by itself, so validation can dip for several epochs before the vectors add to it.
  ...loopOptions({ epochs: 60, patience: 10 }),
  width: z.int().min(1).max(1024).default(64).describe("the length of every vector"),
  batch: z.int().min(1).max(65_536).optional().describe("edges a step; from the size of the data if left out"),
  rate: z.number().positive().default(0.01).describe("the learning rate"),
  margin: z.number().positive().default(0.5).describe("how much further a corrupted edge should reach than a true one"),
  negatives: z.int().min(1).max(1024).default(4).describe("corrupted copies of each edge"),
  popularityExponent: samplerOptions.popularityExponent,
});

export type TranseOptions = z.infer<typeof transeOptions>;
