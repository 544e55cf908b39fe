import { z } from "zod";
import { samplerOptions } from "../../conversational/options";
import { loopOptions } from "../../options";

const share = z.number().min(0).max(1);
const count = z.int().min(1).max(1024);

export const fpanOptions = z.object({
  ...loopOptions({ epochs: 40, patience: 5 }),
  width: count.default(64).describe("the length of every vector"),
  layers: z.int().min(0).max(8).default(2).describe("GraphSAGE layers"),
  batch: z
    .int()
    .min(1)
    .max(2 ** 24)
    .optional()
    .describe("training interactions a step; from the size of the data if left out"),
  part: z
    .int()
    .min(1)
    .optional()
    .describe("interactions of a step held in memory at once; the step's gradient is their sum, whatever their size"),
  rate: z.number().positive().default(0.01).describe("the learning rate"),
  decay: z.number().min(0).optional().describe("L2 weight decay; 0.00001 if left out, or less on large data"),
  dropout: share.lt(1).default(0.1).describe("the share of activations dropped in training"),
  negatives: count
    .optional()
    .describe("negative items drawn for each positive; 16 if left out, or fewer in a small catalogue"),
  attributeNegatives: count.default(8).describe("negative attributes drawn for each positive"),
  temperature: z
    .number()
    .min(0)
    .default(0.1)
    .describe("how loosely the hardest negative is picked; 0 always takes it, as FPAN does"),
  ...samplerOptions,
  attributeWeight: z.number().min(0).default(0.2).describe("the weight of the attribute loss in the joint step"),
  attributeRate: z
    .number()
    .positive()
    .optional()
    .describe("gives the attribute loss a step of its own at this rate, as in the paper"),
});

export const socialCrsOptions = fpanOptions
  .extend({
    alpha: share.default(0.1).describe("the weight of the social graph convolution in Eq. 8"),
    beta: share.default(0.1).describe("the weight of the attention over friends in Eq. 8"),
    gamma: share.optional().describe("the weight of the online feedback in Eq. 8; 1 - alpha - beta if left out"),
    friendEdges: z.boolean().optional().describe("whether the graph of Eq. 1 has edges between friends (default: on)"),
  })
  .refine(
    ({ alpha, beta, gamma }) => Math.abs(alpha + beta + (gamma ?? Math.max(0, 1 - alpha - beta)) - 1) < 1e-6,
    "alpha, beta and gamma must sum to 1",
  );

export type FpanOptions = z.infer<typeof fpanOptions>;
export type SocialCrsOptions = z.infer<typeof socialCrsOptions>;

/** The options with nothing left open. */
export type Settled<Options = FpanOptions> = Options & {
  readonly batch: number;
  readonly decay: number;
  readonly negatives: number;
  readonly popularityExponent: number;
};
