import type { TrainingData } from "@socialrec/graph-data";
import { z } from "zod";
import type { LoopOptions } from "../model";

const presets = {
  tuned: {
    loss: "softmax",
    chunk: 32,
    rate: 0.2,
    layerRate: 0.005,
    friendDropout: 0.5,
    friendSample: 12,
    weights: "averaged",
  },
  /** Section 4.1.4. */
  paper: {
    loss: "bpr",
    batch: 256,
    chunk: 1,
    pool: 0,
    rate: 0.05,
    layerRate: 0.05,
    friendDropout: 0,
    friendSample: 0,
    weights: "latest",
    l2: 0.01,
  },
} as const;

/** BPR pushes less hard than a softmax over many negatives does, so it takes a lighter penalty. */
const byLoss = { softmax: { negatives: 64, l2: 0.2 }, bpr: { negatives: 1, l2: 0.04 } };

/** A field that takes its value from the preset if it is left open. */
function preset<Type extends z.ZodType>(
  key: keyof typeof presets.tuned,
  type: Type,
  text: string,
): z.ZodOptional<Type> {
  return type.optional().describe(`${text} (tuned: ${presets.tuned[key]}, paper: ${presets.paper[key]})`);
}

function withLoss(key: keyof typeof byLoss.bpr): string {
  return `softmax: ${byLoss.softmax[key]}, bpr: ${byLoss.bpr[key]}`;
}

const count = z.int().min(1);
const positive = z.number().positive();

export const sharedOptions = {
  preset: z
    .enum(["tuned", "paper"])
    .default("tuned")
    .describe("what fills in the options left open: our settings, or those of SAMN's paper"),
  epochs: count.optional().describe("the most epochs to train (from 400 down to 12, by the data's size)"),
  patience: count
    .optional()
    .describe("epochs without a better validation figure before training stops (by the data's size)"),
  width: count.max(1024).default(128).describe("the length of an embedding"),
  batch: count
    .max(8192)
    .optional()
    .describe("positives a step (tuned: from 256 up to 2,048, by the data's size; paper: 256)"),
  loss: preset("loss", z.enum(["softmax", "bpr"]), "a sampled softmax, or the pairwise loss of Eq. 10"),
  negatives: count
    .max(1024)
    .optional()
    .describe(`items that each positive is ranked against (${withLoss("negatives")})`),
  pool: z
    .int()
    .min(0)
    .optional()
    .describe("items that a step draws its negatives from; 0 is all (tuned: twice the batch, paper: 0)"),
  chunk: preset("chunk", count, "the most positives of one user that are trained on together"),
  rate: preset("rate", positive, "Adagrad's learning rate for the embeddings"),
  layerRate: preset("layerRate", positive, "Adagrad's learning rate for all other weights"),
  l2: z
    .number()
    .min(0)
    .optional()
    .describe(
      `a sample pays half of this times its vectors' squared lengths (${withLoss("l2")}, paper: ${presets.paper.l2})`,
    ),
  friendDropout: preset(
    "friendDropout",
    z.number().min(0).lt(1),
    "where friends are an input, the share left out of a step",
  ),
  friendSample: preset(
    "friendSample",
    z.int().min(0),
    "the most friends of a user that a step keeps, on average; 0 is no limit",
  ),
  mostFriends: z
    .int()
    .min(0)
    .optional()
    .describe("a longer list of friends is read at even steps, in training and scoring (default: 0, no limit)"),
  weights: preset("weights", z.enum(["averaged", "latest"]), "a running mean over the epochs, or the last step's"),
  spread: positive.default(0.01).describe("embeddings start within ± this"),
};

type Given = z.output<z.ZodObject<typeof sharedOptions>>;
/** As the training loop sees them, which is after `settle` has filled in the epochs and the patience. */
export type SharedOptions = Given & LoopOptions;
export type Settings = Required<Given>;

/** A larger data set takes more steps in an epoch and needs fewer epochs: 160 for 10,000 pairs, 16 for a million. */
function epochsFor({ train }: TrainingData): number {
  return Math.max(12, Math.min(400, Math.round(16_000 / Math.sqrt(train.indices.length))));
}

/** A step has a fixed cost, so it grows to a hundredth of an epoch, as long as its tensors stay small. */
function batchFor({ train }: TrainingData, floatsPerSample: number): number {
  const most = Math.min(2048, train.indices.length / 100, 2 ** 23 / floatsPerSample);
  return Math.max(256, 2 ** Math.floor(Math.log2(most)));
}

/** The options with none left open. */
export function settingsFor<Options extends Given>(data: TrainingData, options: Options): Options & Settings {
  const chosen = presets[options.preset];
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as Options;
  const epochs = epochsFor(data);
  const open = { epochs, patience: Math.ceil(epochs / 3), ...byLoss[options.loss ?? chosen.loss] };
  const batch = options.batch ?? batchFor(data, options.width * (options.negatives ?? open.negatives));
  // A pool smaller than this costs accuracy: each item is then a negative in few steps, and gets too large an update in those.
  return { ...open, batch, mostFriends: 0, pool: 2 * batch, ...chosen, ...given };
}
