import { z } from "zod";
import { InputError } from "./errors";

export const seedOption = z.number().int().default(0).describe("Seed of every random choice");
const share = z.number().min(0).lt(1);
const minimum = z.number().int().min(0).default(0);

/** How rows become a data set. */
export const datasetOptions = z.strictObject({
  seed: seedOption,
  splitBy: z
    .enum(["random", "per-user", "leave-last-out", "time"])
    .optional()
    .describe("How to hold pairs out (default: the data's own split, else random)"),
  validShare: share.default(0.2).describe("Share of the liked pairs held out for validation"),
  testShare: share.default(0.1).describe("Share of the liked pairs held out for testing"),
  minRating: z.number().optional().describe("Lowest rating that is a like (default: the middle of the scale)"),
  allRatings: z.boolean().default(false).describe("Count every rating as a like, as the papers do"),
  minUserCount: minimum.describe("Drop users with fewer liked items than this"),
  minItemCount: minimum.describe("Drop items liked by fewer users than this"),
  minAttributeCount: minimum.describe("Drop attributes that fewer items have than this"),
});

export type DatasetOptions = z.input<typeof datasetOptions>;
export type DatasetSettings = z.output<typeof datasetOptions>;

/** How files become a data set. */
export const readOptions = datasetOptions.extend({});

export type ReadOptions = z.input<typeof readOptions>;
export type ReadSettings = z.output<typeof readOptions>;

/** The options with their defaults, or an `InputError` that names the bad one. */
export function checkOptions<Schema extends z.ZodType>(schema: Schema, options: unknown): z.output<Schema> {
  const result = schema.safeParse(options);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new InputError(`Bad option${path.length > 0 ? ` ${path.join(".")}` : ""}: ${message}.`);
}
