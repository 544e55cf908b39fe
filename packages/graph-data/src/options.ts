import { z } from "zod";
import { InputError } from "./errors";

export const seedOption = z.number().int().default(1).describe("seed of every random choice");
const share = z.number().min(0).lt(1);
const minimum = z.number().int().min(0).default(0);

/** How rows become a data set. */
export const datasetOptions = z.strictObject({
  seed: seedOption,
  splitBy: z
    .enum(["random", "per-user", "leave-last-out", "time"])
    .optional()
    .describe("how to hold pairs out (default: the data's own split, else random)"),
  validShare: share.default(0.2).describe("share of the liked pairs held out for validation"),
  testShare: share.default(0.1).describe("share of the liked pairs held out for testing"),
  minRating: z.number().optional().describe("lowest rating that is a like (default: the middle of the scale)"),
  allRatings: z.boolean().default(false).describe("count every rating as a like, as the papers do"),
  minUserCount: minimum.describe("drop users with fewer liked items than this"),
  minItemCount: minimum.describe("drop items liked by fewer users than this"),
  minAttributeCount: minimum.describe("drop attributes that fewer items have than this"),
});

export type DatasetOptions = z.input<typeof datasetOptions>;
export type DatasetSettings = z.output<typeof datasetOptions>;

function text(placeholder: string, help: string): z.ZodOptional<z.ZodString> {
  return z.string().min(1).optional().describe(help).meta({ placeholder });
}

/** How files become a data set. Each option settles something that is otherwise recognised. */
export const readOptions = datasetOptions.extend({
  interactionsFile: text("file", 'who has what; every file option also takes "book.xlsx#Sheet" or "none"'),
  trainFile: text("file", "training pairs of your own split"),
  validFile: text("file", "validation pairs of your own split"),
  testFile: text("file", "test pairs of your own split"),
  friendsFile: text("file", "mutual links between users"),
  followsFile: text("file", "directed links: the first user is influenced by the second"),
  itemsFile: text("file", "the items that can be recommended, with names and attributes"),
  itemAttributesFile: text("file", "items and their attributes"),
  userAttributesFile: text("file", "users and the attributes they prefer"),
  userColumn: text("column", 'column of user ids; every column option takes a header, a position from 1 or "none"'),
  itemColumn: text("column", "column of item ids"),
  friendColumn: text("column", "column of the user who is followed or trusted"),
  timeColumn: text("column", "column of times"),
  ratingColumn: text("column", "column of ratings"),
  quantityColumn: text("column", "column of quantities, negative for returns"),
  nameColumn: text("column", "column of item names"),
  availableColumn: text("column", "column that says whether an item can be recommended"),
  attributeColumns: text("columns", "columns of attributes, separated by commas"),
  attributeSeparator: text("text", 'what stands between attributes in one cell, or "none"'),
  header: z.boolean().optional().describe("the interactions begin with a header row"),
  delimiter: text("text", 'what stands between the cells of text files: "tab", "space" or the characters'),
  encoding: text("name", "encoding of text files that are not UTF-8: NAME for all, or FILE=NAME,FILE=NAME"),
  decimal: z.enum(["point", "comma"]).optional().describe("the decimal mark, where 1,234 could be either"),
  dateOrder: z.enum(["dmy", "mdy"]).optional().describe("day or month first, where 01/02/2024 could be either"),
});

export type ReadOptions = z.input<typeof readOptions>;
export type ReadSettings = z.output<typeof readOptions>;

/** The options with their defaults, or an `InputError` that names the bad one. */
export function checkOptions<Schema extends z.ZodType>(schema: Schema, options: unknown): z.output<Schema> {
  const result = schema.safeParse(options);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new InputError(`Bad option${path.length > 0 ? ` ${path.join(".")}` : ""}: ${message}.`);
}
