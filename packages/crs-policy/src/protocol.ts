import { parseOptions } from "@socialrec/graph-data";
import { z } from "zod";

const chance = z.number().min(0).max(1).default(0);

/** The rules that a conversation is held under. */
export const rulesSchema = z.object({
  k: z.int().min(1).max(1000).default(10).describe("items in a list"),
  maxTurns: z.int().min(1).max(1000).default(15).describe("questions and lists before a conversation fails"),
  onNo: z
    .enum(["keep", "drop"])
    .default("keep")
    .describe('what the published agents do with items that have an attribute answered "no"'),
  // These two have no default filled in, so that the rules of a yes-or-no conversation are stored and hashed without them.
  choices: z
    .int()
    .min(1)
    .max(8)
    .optional()
    .describe("most options in a question of the planner; with 1, the default, it asks yes or no"),
  withList: z.boolean().optional().describe("offer a list beside every question that has options"),
});

/** The rules, and how reliably a simulated user answers. */
export const protocolSchema = rulesSchema
  .extend({
    wrong: chance.describe("chance that a simulated user answers a question wrongly"),
    unsure: chance.describe('chance that a simulated user answers "unsure"'),
  })
  .refine(({ wrong, unsure }) => wrong + unsure <= 1, "wrong and unsure must add up to at most 1");

export type Rules = Readonly<z.output<typeof rulesSchema>>;
export type Protocol = Readonly<z.output<typeof protocolSchema>>;

/** The schema's part of a larger set of options, with defaults filled in. A bad value is an `InputError`. */
export function pickOptions<Options>(owner: string, schema: z.ZodType<Options> & z.ZodObject, given: object): Options {
  return parseOptions(
    owner,
    schema,
    Object.fromEntries(Object.entries(given).filter(([key]) => Object.hasOwn(schema.shape, key))),
  );
}

export function protocolOf(given: Partial<Protocol> = {}): Protocol {
  return pickOptions("The conversation rules", protocolSchema, given);
}
