// The one schema of a request. The library, the commands, HTTP and the OpenAPI document are all made from it.
// An unknown key is refused everywhere: a call that ignored a mistyped `deny` would give a wrong answer in silence.
import { rulesSchema } from "@socialrec/crs-policy";
import { type Changes, type Id, INTERACTION_TYPES, type InteractionRow, whereSchema } from "@socialrec/graph-data";
import { z } from "zod";

export const MAX_EVENTS = 1000;
const MAX_OPTIONS = 100;
/** Over all events. Each takes a pass over the catalogue, as a want does. */
const MAX_OPTIONS_IN_ALL = 1000;

export const SEARCH_KINDS = ["items", "attributes", "users"] as const;
export type SearchKind = (typeof SEARCH_KINDS)[number];

/** An item with what the person did, and when. */
export type HistoryEntry = Pick<InteractionRow, "item" | "type" | "time">;

function isId(value: unknown): boolean {
  return typeof value === "string" || typeof value === "bigint" || Number.isSafeInteger(value);
}

const ID: z.core.JSONSchema.JSONSchema = { anyOf: [{ type: "string" }, { type: "integer" }] };
const id = z.unknown().refine(isId, "Expected an id: a string or a whole number").meta(ID) as z.ZodType<Id, Id>;

/** Checked as a whole, since a report on each of 100,000 bad entries would take longer than any real request. */
function listOf<Entry>(
  fits: (entry: unknown) => boolean,
  expected: string,
  items: object,
): z.ZodType<readonly Entry[], readonly Entry[]> {
  const message = `Expected a list of ${expected}`;
  return z
    .array(z.unknown(), message)
    .refine((list) => list.every(fits), message)
    .meta({ items }) as unknown as z.ZodType<readonly Entry[], readonly Entry[]>;
}

const ids = listOf<Id>(isId, "ids: strings or whole numbers", ID);

const ENTRY_KEYS = {
  item: ID,
  type: { enum: INTERACTION_TYPES },
  time: { type: ["string", "number"], description: "ISO text, or milliseconds since 1970" },
};

function isHistoryEntry(entry: unknown): boolean {
  if (typeof entry !== "object" || entry === null) return isId(entry);
  return "item" in entry && isId(entry.item) && Object.keys(entry).every((key) => Object.hasOwn(ENTRY_KEYS, key));
}

const history = listOf<Id | HistoryEntry>(isHistoryEntry, "item ids, or of { item, type, time }", {
  anyOf: [ID, { type: "object", properties: ENTRY_KEYS, required: ["item"], additionalProperties: false }],
});

const options = ids.refine((list) => list.length <= MAX_OPTIONS, `A question has at most ${MAX_OPTIONS} options`);

const event = z.discriminatedUnion(
  "type",
  [
    z.strictObject({ type: z.literal("want"), attribute: id }).describe("strong evidence, but no filter"),
    z.strictObject({ type: z.literal("require"), where: whereSchema }).describe("a hard limit, never relaxed"),
    z.strictObject({ type: z.literal("like"), item: id }).describe("more like this"),
    z.strictObject({ type: z.literal("answer"), attribute: id, answer: z.enum(["yes", "no", "unsure"]) }),
    z.strictObject({
      type: z.literal("choose"),
      options,
      picked: options.describe("the options that fit; the others count as a no"),
      unsure: z.boolean().optional(),
      rejected: ids.optional().describe("the list that stood beside the question"),
    }),
    z.strictObject({ type: z.literal("reject"), items: ids }),
  ],
  "The type of an event is want, require, like, answer, choose or reject",
);

/** One thing that the person said. */
export type Event = z.output<typeof event>;

/** A list that is too long is cut first, so that refusing it takes no longer than accepting one. */
const events = z.preprocess(
  (list) => (Array.isArray(list) ? list.slice(0, MAX_EVENTS + 1) : list),
  z
    .array(event)
    .max(MAX_EVENTS)
    .refine(
      (list) =>
        list.reduce((sum, one) => sum + (one.type === "choose" ? one.options.length : 0), 0) <= MAX_OPTIONS_IN_ALL,
      `The events have at most ${MAX_OPTIONS_IN_ALL} options in all`,
    )
    .readonly(),
);

const strict = z.boolean().optional().describe("refuse an item that the run does not know, and do not skip it");

const person = z.strictObject({
  /** A user of the run. Without one, or with one that the run does not know, the person is a guest. */
  user: id.nullish().describe("a user of the run; without one that it knows, the person is a guest"),
  /** Oldest first. With `user`, it adds to what is known of them. */
  history: history.optional().describe("the person's items, oldest first; they add to what is known of a user"),
  /** With `user`, they add to the known ones. */
  friends: ids.optional().describe("users who are the person's friends; they add to a user's own"),
  /** Makes an unknown item an error. Otherwise it is skipped. */
  strict,
});

const rules = z.strictObject({
  /** Only these items, or variants of these products, may be offered. */
  allow: ids.optional().describe("offer only these items"),
  /** These items, or variants of these products, are never offered. */
  deny: ids.optional().describe("never offer these items"),
  /** A hard filter on fields, such as `{ price: { $lt: 30 } }`. */
  where: whereSchema.optional(),
  /** Makes an unknown item an error. Otherwise it is skipped. */
  strict,
});

const MAX_BOOSTS = 20;

const order = z.strictObject({
  /** Each multiplies the probability of the items that pass its `where`. */
  boost: z
    .array(z.strictObject({ where: whereSchema, factor: z.number().min(1e-9).max(1e9) }))
    .max(MAX_BOOSTS)
    .readonly()
    .optional()
    .describe('multiply the probability of some items, as in [{"where": {"brand": "Acme"}, "factor": 2}]'),
  /** From 0 to 1: how far an item's likeness to those above it counts against it. */
  diversity: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe("from 0 to 1: how far likeness to the items above counts against an item"),
});

const K = "k must be a whole number of at least 1";
const k = z.int(K).min(1, K).optional().describe("the length of a list");
const repeat = z.boolean().optional().describe("let items that the person already has come back");

const similar = rules.extend({
  /** The length of a list, 10 by default. It is shorter when fewer items may be offered. */
  k,
  /** How many items to skip, for the pages after the first. */
  offset: z.int().min(0).optional().describe("skip this many items, for the pages after the first"),
  ...order.shape,
  /** Only items that have every one of these attributes. */
  attributes: ids.optional().describe("offer only items that have all of these attributes"),
});

const together = similar.extend({ items: ids.describe("the items in the cart, or the one on the page") });

const list = similar.extend({
  /** Lets items that the person already has come back. Disliked items never do. */
  repeat,
});

const { k: listLength, maxTurns, onNo, choices, withList } = rulesSchema.shape;

const turn = person.extend({
  /** All that the person has said so far. Nothing is kept between turns, so it can be stored, undone and replayed. */
  events: events.optional().describe("all that the person has said so far, in order"),
  /** "planner" by default. */
  policy: z.string().optional().describe("the policy that leads the conversation"),
  k: listLength.unwrap().optional().describe("the length of a list"),
  maxTurns: maxTurns.unwrap().optional().describe("questions and lists before a stop"),
  onNo: onNo.unwrap().optional(),
  choices,
  withList,
  ...rules.shape,
  ...order.shape,
  repeat,
});

const typed = z.strictObject({
  /** A shop's own words for what its catalogue calls something else, such as `{ trainers: "sneakers" }`. */
  synonyms: z.record(z.string(), z.string()).optional(),
  /** Adds `labels`: each event in a few words, to show to the person. */
  labels: z.boolean().optional().describe("also give each event in a few words, to show to the person"),
});

const why = z.strictObject({
  /** With false, no friend is named. */
  friends: z.boolean().optional(),
});

/** A finished conversation: one line of a log. */
const logged = z.looseObject({
  user: person.shape.user,
  events,
  accepted: z
    .union([id, z.looseObject({ id })])
    .nullish()
    .describe("the item that the person took, if any"),
  time: z.unknown().optional().describe("when, in milliseconds since 1970"),
});

/** The parts of which every request is made. */
export const requestSchemas = {
  id,
  person,
  rules,
  similar,
  together,
  list,
  turn,
  typed,
  logged,
  count: z.strictObject({ k }),
  chances: z.strictObject({ options: ids }),
  friends: z.strictObject({ item: id.optional(), k }),
  why,
};

/** A user of the data, someone new described by a few items and friends, or both. With nothing at all, a guest. */
export type Visitor = Readonly<z.output<typeof person>>;
/** A user's id, or a description. */
export type Who = Id | Visitor;
export type SimilarOptions = Readonly<z.output<typeof similar>>;
export type RecommendOptions = Readonly<z.output<typeof list>>;
/** A whole conversation so far. */
export type TurnRequest = Readonly<z.output<typeof turn>>;
export type UnderstandOptions = Readonly<z.output<typeof typed>>;
export type WhyOptions = Readonly<z.output<typeof why>>;
export type LoggedConversation = Readonly<z.output<typeof logged>>;

/** What `run.update` takes. */
export interface RunChanges extends Changes {
  /** An item that a known person accepted becomes a like. The rest is for retraining, which reads it from a log. */
  readonly conversations?: readonly LoggedConversation[];
}
