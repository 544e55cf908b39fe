import { z } from "zod";
import { InputError, quoted, shown } from "./errors";

export const seedOption = z.number().int().default(1).describe("seed of every random choice");
const share = z.number().min(0).lt(1);
const minimum = z.number().int().min(0).default(0);

/** How rows become a data set. */
export const datasetOptions = z.strictObject({
  seed: seedOption,
  splitBy: z
    .enum(["random", "per-user", "leave-last-out", "time"])
    .optional()
    .describe(
      "how to hold pairs out (default: the data's own split, else time for dates, leave-last-out for positions, else random)",
    ),
  /** The papers' pipelines and studies give "random", as their protocols take no notice of time. */
  defaultSplit: z.enum(["time", "random"]).optional().meta({ flag: false }),
  /** Rows of one time stay as the file has them. Otherwise they are sorted, so that the order of rows changes nothing. */
  keepLineOrder: z.boolean().optional().meta({ flag: false }),
  validShare: share.default(0.2).describe("share of the liked pairs held out for validation"),
  testShare: share.default(0.1).describe("share of the liked pairs held out for testing"),
  minRating: z.number().optional().describe("lowest rating that is a like (default: the middle of the scale)"),
  ratingScale: z
    .string()
    .regex(/^-?\d+(?:\.\d+)?\.\.\d+(?:\.\d+)?$/, "Write the lowest and the highest rating, as in 1..5")
    .optional()
    .describe("the lowest and highest rating, as in 1..5; a number outside counts as no rating")
    .meta({ placeholder: "range" }),
  allRatings: z.boolean().default(false).describe("count every rating as a like, as the papers do"),
  minUserCount: minimum.describe("drop users with fewer liked items than this"),
  minItemCount: minimum.describe("drop items liked by fewer users than this"),
  minAttributeCount: minimum.describe("drop attributes that fewer items have than this"),
  nameWords: z.boolean().default(true).describe("where no item has an attribute, describe items by their names' words"),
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
  eventColumn: text("column", "column that says what happened: a view, a purchase, a dislike"),
  eventTypes: text(
    "pairs",
    "what its values mean, as in seen=view,won=purchase; also cart, like, dislike, return, none",
  ),
  orderColumn: text("column", "column of order ids"),
  statusColumns: text("columns", "columns that say whether an order was cancelled or refunded"),
  guestIds: text("ids", 'user ids that stand for all guests, separated by commas, or "none"'),
  exactIds: z.boolean().default(false).describe("never take two spellings for one id or attribute"),
  nameColumn: text("column", "column of item names"),
  availableColumn: text("column", "column that says whether an item can be recommended"),
  attributeColumns: text("columns", "columns of attributes, separated by commas"),
  fieldColumns: text("columns", "columns of the items' other fields, such as brand and price"),
  productColumn: text("column", "column of the items table that the variants of a product share"),
  attributeSeparator: text("text", 'what stands between attributes in one cell, or "none"'),
  header: z.boolean().optional().describe("the interactions begin with a header row"),
  delimiter: text("text", 'what stands between the cells of text files: "tab", "space" or the characters'),
  encoding: text("name", "encoding of text files that are not UTF-8: NAME for all, or FILE=NAME,FILE=NAME"),
  decimal: z.enum(["point", "comma"]).optional().describe("the decimal mark, where 1,234 could be either"),
  dateOrder: z.enum(["dmy", "mdy"]).optional().describe("day or month first, where 01/02/2024 could be either"),
});

export type ReadOptions = z.input<typeof readOptions>;
export type ReadSettings = z.output<typeof readOptions>;

/** The flag that stands for an option in commands and messages: `splitBy` is `--split-by`, and `k` is `-k`. */
export function flagOf(key: string): string {
  return key.length === 1 ? `-${key}` : `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/**
 * The options with their defaults filled in. An unknown key or a bad value is an `InputError` that names it.
 * @param owner the call or the model that takes them, as messages should name it
 */
export function parseOptions<Options>(
  owner: string,
  schema: z.ZodType<Options> & z.ZodObject,
  given: unknown,
): Options {
  const keys = Object.keys(schema.shape);
  const known = (): string => keys.join(", ") || "none";
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new InputError(`${owner} takes an object, not ${shown(given)}. Its keys are: ${known()}.`);
  }
  const unknown = Object.keys(given).find((key) => !keys.includes(key));
  if (unknown !== undefined) throw new InputError(`${owner} has no option ${quoted(unknown)}. It has: ${known()}.`);
  const result = (schema as z.ZodType<Options>).safeParse(given, { reportInput: true });
  if (result.success) return result.data;
  const [{ path, input, message }] = result.error.issues;
  const subject = path.length > 0 ? `${path.join(".")} cannot be ${shown(input)}. ` : "";
  throw new InputError(`${owner}: ${subject}${message}.`);
}
