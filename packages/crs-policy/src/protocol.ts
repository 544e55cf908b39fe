import { InputError } from "@socialrec/graph-data";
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

/** Fills in defaults. A bad value is an `InputError` that names it. */
export function checked<Value>(what: string, schema: z.ZodType<Value>, given: unknown): Value {
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  throw new InputError(`Bad ${what}:\n${z.prettifyError(result.error)}`);
}

export function protocolOf(given: Partial<Protocol> = {}): Protocol {
  return checked("conversation rules", protocolSchema, given);
}
