// With --public: what a visitor may ask. A route or a key that is not listed here is closed to them.
import { type Run, requestSchemas, type TurnRequest } from "@socialrec/models";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import type { LiveRules } from "../live";
import { checkRequest } from "./requests";
import type { Route } from "./routes";
import type { Reply } from "./schemas";
import type { Visitor } from "./visitors";

/** Well above what a person does, and low enough that no request costs much more than an ordinary one. */
export const VISITOR_LIMITS = {
  bodyBytes: 2 ** 15,
  k: 50,
  offset: 200,
  maxTurns: 50,
  history: 100,
  items: 100,
  attributes: 20,
  boost: 3,
  events: 100,
  /** Options, wants and likes in all the events. Each takes a pass over the catalogue. */
  answers: 200,
  /** Keys and values in all the filters. They do too. */
  conditions: 150,
  views: 20,
} as const;

const CAPPED = ["k", "offset", "maxTurns", "history", "items", "attributes", "boost", "events"] as const;
const OPEN_KEYS: ReadonlySet<string> = new Set([
  ...CAPPED,
  ...["user", "item", "allow", "deny", "where", "diversity", "repeat", "strict", "choices", "withList", "details"],
  ...["text", "labels", "kind", "q"],
]);

type Request = Record<string, unknown>;

interface Call {
  readonly run: Run;
  readonly request: Request;
  readonly visitor: Visitor;
  /** Has the route answer a request. */
  answer(request: Request): unknown;
}

function forbid(message: string): never {
  throw new HTTPException(403, { message });
}

function checkAtMost(what: string, amount: number, most: number): void {
  if (amount > most) throw new HTTPException(400, { message: `${what}: a visitor's limit is ${most}.` });
}

function checkOwn(user: unknown, visitor: Visitor): void {
  if (user !== undefined && user !== null && String(user) !== visitor.user) {
    forbid("A visitor is a guest, or the user in their token. They cannot name another.");
  }
}

function checkCost({ events = [], where, boost = [] }: TurnRequest): void {
  const answers = events.map((event) =>
    event.type === "choose" ? Math.max(event.options.length, event.picked.length) : 1,
  );
  checkAtMost(
    "Options, wants and likes",
    answers.reduce((sum, count) => sum + count, 0),
    VISITOR_LIMITS.answers,
  );
  const parts: unknown[] = [...boost, ...events].flatMap((one) => ("where" in one ? [one.where] : []));
  if (where) parts.push(where);
  // The list grows as it is walked, so deep nesting needs no recursion.
  for (const part of parts) {
    if (typeof part === "object" && part !== null) parts.push(...Object.values(part));
    checkAtMost("Parts of filters", parts.length, VISITOR_LIMITS.conditions);
  }
}

function checkReading(request: Request, visitor: Visitor): void {
  const closed = Object.keys(request).find((key) => !OPEN_KEYS.has(key));
  if (closed !== undefined) forbid(`A visitor cannot pass "${closed}".`);
  checkOwn(request.user, visitor);
  for (const key of CAPPED) {
    const value = request[key] ?? 0;
    checkAtMost(key, Array.isArray(value) ? value.length : Number(value), VISITOR_LIMITS[key]);
  }
  checkCost(request);
}

function impersonal({ request, visitor, answer }: Call): unknown {
  checkReading(request, visitor);
  return answer(request);
}

function personal(call: Call): unknown {
  checkReading(call.request, call.visitor);
  return call.answer({ ...call.request, user: call.visitor.user });
}

function explanation(call: Call): unknown {
  const { run, visitor } = call;
  if (visitor.friends) return personal(call);
  const answer = ({ item, ...request }: Request): Reply<"explanation"> => ({
    ...run.why(request, String(item), { friends: false }),
    ...run.servedAs(request),
  });
  return personal({ ...call, answer });
}

function friends(call: Call): unknown {
  return call.visitor.friends ? personal(call) : forbid("That needs a token that allows friends.");
}

/** An item that is not on offer may be a draft. */
function search(call: Call): Reply<"search"> {
  const { kind } = call.request;
  if (kind !== "items" && kind !== "attributes") forbid("A visitor can search only items and attributes.");
  const { catalogue } = call.run.snapshot;
  const onOffer = ({ id }: { id: string }): boolean =>
    catalogue.variantsOf(catalogue.items.indexOf(id)).some((item) => catalogue.availability[item] === 1);
  const reply = impersonal(call) as Reply<"search">;
  return kind === "items" ? { ...reply, results: reply.results.filter(onOffer) } : reply;
}

const { id, person, turn } = requestSchemas;

/** No `time`, which could move the shop's clock, and no `id`, which could take one that the back end is yet to use. */
const ownChanges = z.strictObject({
  interactions: z
    .array(z.strictObject({ user: person.shape.user, item: id, type: z.literal("view") }))
    .max(VISITOR_LIMITS.views)
    .default([]),
  conversations: z
    .array(z.strictObject({ user: person.shape.user, events: turn.shape.events.unwrap(), accepted: id.nullish() }))
    .max(1)
    .default([]),
});

async function changes({ run, request, visitor, answer }: Call): Promise<{ fingerprint: string }> {
  const { data, error } = ownChanges.safeParse(request);
  if (!data) {
    const [{ path, message }] = error.issues;
    forbid(`A visitor can send only their own views and one conversation. ${z.core.toDotPath(path)} ${message}`);
  }
  const { interactions, conversations } = data;
  const { user } = visitor;
  if (user === undefined && interactions.length > 0) forbid("A guest's views belong to no one. Send a token.");
  for (const row of [...interactions, ...conversations]) checkOwn(row.user, visitor);
  for (const { events } of conversations) checkReading({ events }, visitor);
  // An interaction would create an item that the run does not know, so this throws for one.
  for (const item of [...interactions.map(({ item }) => item), ...conversations.flatMap((one) => one.accepted ?? [])]) {
    run.snapshot.catalogue.items.indexOf(String(item));
  }
  const own = (rows: readonly object[]): object[] => rows.map((row) => ({ ...row, user }));
  const receipt = await answer({ interactions: own(interactions), conversations: own(conversations) });
  // The log's position would tell how much the shop sells.
  return { fingerprint: (receipt as { fingerprint: string }).fingerprint };
}

const OPEN_ROUTES: ReadonlyMap<string, (call: Call) => unknown> = new Map([
  ["/v1/conversation/next", personal],
  ["/v1/conversation/likeliest", personal],
  ["/v1/recommendations", personal],
  ["/v1/explanation", explanation],
  ["/v1/friends", friends],
  ["/v1/similar", impersonal],
  ["/v1/together", impersonal],
  ["/v1/trending", impersonal],
  ["/v1/understand", impersonal],
  ["/v1/search", search],
  ["/v1/changes", changes],
]);

/** A guest gets 401, so that the team's page asks for the service's token. */
export function openRoute(path: string, { user }: Visitor): (call: Call) => unknown {
  const open = OPEN_ROUTES.get(path);
  if (open) return open;
  const message = "This is closed to visitors. It needs the service's own token.";
  throw new HTTPException(user === undefined ? 401 : 403, { message });
}

export function answerVisitor(route: Route, run: Run, given: unknown, rules: LiveRules, visitor: Visitor): unknown {
  const answer = (request: Request): unknown => route.answer(run, request, rules);
  return openRoute(route.path, visitor)({ run, request: checkRequest(route.request, given), visitor, answer });
}
