// The shapes of requests and replies. They validate the one, type the other, and make the OpenAPI document.
import { rulesSchema } from "@socialrec/crs-policy";
import { SEARCH_KINDS } from "@socialrec/models";
import { z } from "zod";

export const LIMITS = {
  bodyBytes: 2 ** 20,
  events: 1000,
  /** Ids in one list of a request. */
  ids: 100_000,
  /** Items in one reply. */
  items: 1000,
  /** Friends or search results in one reply. */
  names: 100,
  searchLength: 200,
} as const;

const id = z.union([z.string(), z.int()], "Expected an id: a string or a whole number");

/** Checked as a whole, since a report on each of 100,000 bad entries would take longer than any real request. */
const ids = z
  .array(z.unknown())
  .max(LIMITS.ids)
  .refine(
    (list) => list.every((entry) => typeof entry === "string" || Number.isSafeInteger(entry)),
    "Expected a list of ids: strings or whole numbers",
  )
  .meta({ items: { type: ["string", "integer"] } }) as z.ZodType<z.output<typeof id>[]>;

const event = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("want"), attribute: id }),
  z.strictObject({ type: z.literal("answer"), attribute: id, answer: z.enum(["yes", "no", "unsure"]) }),
  z.strictObject({ type: z.literal("reject"), items: ids }),
]);

/** A list that is too long is cut first, so that refusing it takes no longer than accepting one. */
const events = z
  .preprocess(
    (list) => (Array.isArray(list) ? list.slice(0, LIMITS.events + 1) : list),
    z.array(event).max(LIMITS.events),
  )
  .optional()
  .describe("All that the person has said so far, in order.");

const visitor = {
  user: z
    .preprocess((given) => given ?? undefined, id.optional())
    .optional()
    .describe("A user of the run. Without one, or with one that the run does not know, the person is a guest."),
  history: ids.optional().describe("Items that the person has. They describe a guest, and are not offered."),
  friends: ids.optional().describe("Users who are a guest's friends."),
};
const filter = {
  allow: ids.optional().describe("Only these items may be offered."),
  deny: ids.optional().describe("These items are never offered."),
};
const repeat = z.boolean().optional().describe("Lets items that the person already has come back.");
const attributes = ids.optional().describe("Only items with all of these attributes.");
const howMany = (most: number): z.ZodOptional<z.ZodInt> => z.int().min(1).max(most).optional();
const k = howMany(LIMITS.items).describe("The length of a list. The service's own setting by default.");
const maxTurns = rulesSchema.shape.maxTurns.unwrap().optional().describe("Questions and lists before a stop.");

export const requests = {
  nothing: z.object({}),
  turn: z.strictObject({ ...visitor, events, k, maxTurns, ...filter, repeat }),
  recommendations: z.strictObject({ ...visitor, k, ...filter, attributes, repeat }),
  similar: z.strictObject({ item: id, k, ...filter, attributes }),
  explanation: z.strictObject({ ...visitor, item: id, events }),
  friends: z.strictObject({
    ...visitor,
    item: id.optional().describe("Weigh the friends for this item, and not for the person's whole list."),
    k: howMany(LIMITS.names).describe("How many friends, 10 by default."),
  }),
  search: z.strictObject({
    kind: z.enum(SEARCH_KINDS).default("items"),
    q: z.string().max(LIMITS.searchLength).default("").describe("Part of a name. Without it, the commonest."),
    k: z.coerce.number().int().min(1).max(LIMITS.names).default(10),
  }),
};

const list = <Entry extends z.ZodType>(entry: Entry): z.ZodReadonly<z.ZodArray<Entry>> => z.array(entry).readonly();
const named = z.object({ id: z.string(), name: z.string() });
const scored = list(named.extend({ score: z.number() }));
const stamp = { fingerprint: z.string().describe("Names the run that answered. It changes with a new run.") };
const personal = { guest: z.boolean().describe("Whether the person is not a user of the run."), ...stamp };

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
    z.object({ action: z.literal("recommend"), items: list(named), ...personal }),
    z.object({ action: z.literal("stop"), ...personal }),
  ]),
  likeliest: z.object({ items: list(named.extend({ probability: z.number() })), ...personal }),
  recommendations: z.object({ items: scored, ...personal }),
  similar: z.object({ items: scored, ...stamp }),
  explanation: z.object({
    sentences: list(z.string()).describe("They quote names from the data, so escape them like any other text."),
    answers: list(z.object({ attribute: named, answer: z.enum(["yes", "no"]), fits: z.boolean() })),
    friends: list(
      z.object({ id: z.string(), weight: z.number(), hasItem: z.boolean(), aspects: list(z.number()).optional() }),
    ),
    items: list(named).describe("The person's own items that speak for this one."),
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
  search: z.object({ results: list(named.extend({ count: z.int(), exact: z.boolean() })), ...stamp }),
  error: z.object({ error: z.string().describe("The name of the status."), message: z.string() }),
};

export type Reply<Name extends keyof typeof replies> = z.output<(typeof replies)[Name]>;
