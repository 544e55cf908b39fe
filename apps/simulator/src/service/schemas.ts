// The shapes of requests and replies. They validate the one, type the other, and make the OpenAPI document.
import { MAX_TEXT_LENGTH } from "@socialrec/crs-policy";
import { requestSchemas, SEARCH_KINDS } from "@socialrec/models";
import { z } from "zod";

export const LIMITS = {
  bodyBytes: 2 ** 20,
  /** Ids in one list of a request. */
  ids: 100_000,
  /** Items in one reply. */
  items: 1000,
  /** Items skipped before a page. */
  offset: 10_000,
  /** Friends or search results in one reply. */
  names: 100,
  searchLength: 200,
} as const;

const { id, person, similar, list: listOptions, turn } = requestSchemas;
const howMany = (most: number): z.ZodOptional<z.ZodInt> => z.int().min(1).max(most).optional();
const k = howMany(LIMITS.items).describe("The length of a list. The service's own setting by default.");
const offset = z
  .int()
  .min(0)
  .max(LIMITS.offset)
  .optional()
  .describe(similar.shape.offset.description ?? "");

/** The library's requests, with the service's limits. The policy is the service's to choose. */
export const requests = {
  nothing: z.object({}),
  turn: turn.omit({ policy: true, onNo: true }).extend({ k }),
  recommendations: person.extend({ ...listOptions.shape, k, offset }),
  similar: similar.extend({ item: id, k, offset }),
  together: requestSchemas.together.extend({ k, offset }),
  trending: similar.extend({ k, offset }),
  explanation: person.extend({ item: id, events: turn.shape.events }),
  friends: person.extend({
    item: id.optional().describe("Weigh the friends for this item, and not for the person's whole list."),
    k: howMany(LIMITS.names).describe("How many friends, 10 by default."),
  }),
  understand: z.strictObject({ text: z.string().max(MAX_TEXT_LENGTH), labels: requestSchemas.typed.shape.labels }),
  search: z.strictObject({
    kind: z.enum(SEARCH_KINDS).default("items"),
    q: z.string().max(LIMITS.searchLength).default("").describe("Part of a name. Without it, the commonest."),
    k: z.coerce.number().int().min(1).max(LIMITS.names).default(10),
  }),
};

const list = <Entry extends z.ZodType>(entry: Entry): z.ZodReadonly<z.ZodArray<Entry>> => z.array(entry).readonly();
const named = z.object({ id: z.string(), name: z.string() });
const item = named.extend({
  product: z.string().optional().describe("The product of which it is a variant."),
  image: z.string().optional().describe("With `details`, as are the link and the price. An http or https address."),
  link: z.string().optional(),
  price: z.number().optional(),
});
const scored = list(item.extend({ score: z.number() }));
const ignored = list(z.string()).optional().describe("The request's items that the run does not know.");
const unmet = list(z.string()).optional().describe("The wants that none of the listed items is known to have.");
const stamp = { fingerprint: z.string().describe("Names the run that answered. It changes with a new run.") };
const personal = { guest: z.boolean().describe("Whether the person is not a user of the run."), ...stamp, ignored };

export const replies = {
  health: z.object({ status: z.literal("ok"), ...stamp }),
  run: z.object({
    model: z.string(),
    policy: z.string(),
    k: z.int(),
    maxTurns: z.int(),
    users: z.int(),
    items: z.int(),
    attributes: z.int(),
    converses: z.boolean().describe("False if no item has an attribute to ask about."),
    ...stamp,
  }),
  turn: z.discriminatedUnion("action", [
    z.object({ action: z.literal("ask"), attribute: named, ...personal }),
    z.object({ action: z.literal("recommend"), items: list(item), unmet, ...personal }),
    z.object({
      action: z.literal("choose"),
      field: z.string().optional().describe("Present if all the options are values or ranges of one field."),
      options: list(named),
      items: list(item).optional(),
      unmet,
      ...personal,
    }),
    z.object({ action: z.literal("stop"), reason: z.literal("no-match").optional(), ...personal }),
  ]),
  likeliest: z.object({ items: list(item.extend({ probability: z.number() })), ...personal }),
  recommendations: z.object({ items: scored, ...personal }),
  similar: z.object({ items: scored, ...stamp, ignored }),
  explanation: z.object({
    sentences: list(z.string()).describe("They quote names from the data, so escape them like any other text."),
    answers: list(z.object({ attribute: named, answer: z.enum(["yes", "no"]), fits: z.boolean() })),
    friends: list(
      z.object({ id: z.string(), weight: z.number(), hasItem: z.boolean(), aspects: list(z.number()).optional() }),
    ),
    items: list(item).describe("The person's own items that speak for this one."),
    attributes: list(named).describe("The item's attributes that fit the person."),
    ...personal,
  }),
  friends: z.object({
    basis: z.enum(["model", "shared-items"]).describe("Where the weights come from."),
    total: z.int().describe("How many friends the person has."),
    friends: list(
      z.object({ id: z.string(), weight: z.number(), sharedItems: z.int(), hasItem: z.boolean().optional() }),
    ),
    links: list(z.tuple([z.string(), z.string()]).readonly()).describe("The listed friends who know each other."),
    ...personal,
  }),
  understand: z.object({
    events: turn.shape.events.unwrap().describe("They can be added to a conversation as they are."),
    unread: list(z.string()).describe("The words that meant nothing."),
    labels: list(z.string()).optional().describe("One for each event, if they were asked for."),
    ...stamp,
  }),
  search: z.object({ results: list(item.extend({ count: z.int(), exact: z.boolean() })), ...stamp }),
  error: z.object({ error: z.string().describe("The name of the status."), message: z.string() }),
};

export type Reply<Name extends keyof typeof replies> = z.output<(typeof replies)[Name]>;
