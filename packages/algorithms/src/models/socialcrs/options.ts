// The options of SocialCRS and FPAN, their defaults by the data's size, and the memory that they imply.

import { type TrainingData, userAttributeEdges } from "@socialrec/graph-data";
import { tf } from "@socialrec/tensor";
import { z } from "zod";
import { LEAST_EXPONENT, samplerOptions } from "../../conversational/options";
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
export type SettledOptions<Options = FpanOptions> = Options & {
  readonly batch: number;
  readonly decay: number;
  readonly negatives: number;
  readonly popularityExponent: number;
};

const WASM_PART = 2048;

/**
 * Every step encodes the whole graph, so the batch grows with its nodes and its edges: an epoch is at most 71 steps,
 * and so linear in the data. Small data gets a small batch, or an epoch would be too few steps.
 */
function batchFor({ users, items, attributes, train }: TrainingData): number {
  const pairs = train.indices.length;
  const forGraph = Math.max(1024, (users.size + items.size + attributes.size) / 3, pairs / 50);
  const wanted = Math.min(forGraph, pairs / 25);
  // A large batch is whole parts. The nearest power of two would change an epoch's cost by up to two fifths.
  if (wanted > 8 * WASM_PART) return WASM_PART * Math.round(wanted / WASM_PART);
  return Math.max(64, 2 ** Math.round(Math.log2(wanted)));
}

/** On wasm a part should stay in the cache. The tensorflow back end adds a whole matrix of gradients for each. */
export function partFor({ part, batch }: SettledOptions): number {
  return Math.min(batch, part ?? (tf.getBackend() === "wasm" ? WASM_PART : 65_536));
}

/** In a mean loss each pair counts for less as pairs grow in number, and the decay must fall with it. */
function decayFor({ train }: TrainingData): number {
  return 1e-5 * Math.min(1, 2 ** 17 / train.indices.length);
}

/** The hardest of many draws from a small catalogue is nearly always an item that the user would like. */
function negativesFor({ items }: TrainingData): number {
  return Math.min(16, Math.ceil(items.size / 32));
}

export function withDefaults<Options extends FpanOptions>(
  data: TrainingData,
  options: Options,
): SettledOptions<Options> {
  const { batch = batchFor(data), negatives = negativesFor(data), popularityExponent = LEAST_EXPONENT } = options;
  return { ...options, batch, decay: options.decay ?? decayFor(data), negatives, popularityExponent };
}

/** Whether a matrix of the nodes' vectors has 128 MiB or more, so that training should hold as few as it can. */
export function isLarge(nodes: number, width: number): boolean {
  return nodes * width >= 2 ** 25;
}

/** Vectors that one example of a part holds, most of them for its rejected items. */
const VECTORS_PER_EXAMPLE = 90;

/** The floats that a step holds at its peak. Scoring holds fewer. */
export function footprint(data: TrainingData, options: FpanOptions, social: boolean): number {
  const settled = withDefaults(data, options);
  const { width, layers, attributeRate } = settled;
  const nodes = data.users.size + data.items.size + data.attributes.size;
  const [people, links] = social ? [data.users.size, data.friends.indices.length] : [0, 0];
  const edges =
    data.train.indices.length +
    data.itemAttributes.indices.length +
    (social ? userAttributeEdges(data).indices.length : 0);
  // Each edge runs both ways, and long rows add a fifth. Links are also held by Eq. 3, and with four values by Eq. 4-6.
  const graph = 2.4 * edges + 8 * links + 5 * (nodes + people);
  const weights = (nodes + (4 * layers + 8) * width) * (attributeRate === undefined ? 3 : 5);
  // The tape keeps one or two matrices a layer. Beside them lie the encodings and their gradients, and later each layer's.
  const large = isLarge(nodes, width);
  const taped = (large ? 1 : 2) * layers;
  const duringParts = (taped + 2) * nodes + (taped + 5) * people + VECTORS_PER_EXAMPLE * partFor(settled);
  const goingBack = (taped + layers + (large ? 4 : 2)) * nodes;
  return graph + width * (weights + Math.max(duringParts, goingBack));
}
