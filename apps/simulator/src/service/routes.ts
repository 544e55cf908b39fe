import type { Synonyms } from "@socialrec/crs-policy";
import type { Run } from "@socialrec/models";
import { z } from "zod";
import { canConverse, type LiveRules } from "../live";
import type { Permission } from "./access";
import { detailsOf } from "./details";
import { LIMITS, replies, requests } from "./schemas";

export interface Route<Request extends z.ZodObject = z.ZodObject, Reply extends z.ZodType = z.ZodType> {
  /** A GET takes its request from the query, and a POST from a JSON body. */
  readonly method: "GET" | "POST";
  readonly path: string;
  readonly summary: string;
  /** What the caller must be allowed to do. By default, to read. */
  readonly needs?: Permission;
  readonly request: Request;
  readonly reply: Reply;
  /** The run must not be used after an `await`, since another may have taken its place. */
  answer(run: Run, request: z.output<Request>, rules: LiveRules): z.output<Reply> | Promise<z.output<Reply>>;
}

function route<Request extends z.ZodObject, Reply extends z.ZodType>(definition: Route<Request, Reply>): Route {
  return definition;
}

/** A route whose reply may have `items`, and whose request may therefore ask for their details. */
function listing<Request extends z.ZodObject, Reply extends z.ZodType>(definition: Route<Request, Reply>): Route {
  const plain = route(definition);
  const details = z.boolean().optional().describe("Give each item its image, link and price.");
  return {
    ...plain,
    request: plain.request.extend({ details }),
    answer(run, { details, ...request }, rules) {
      const reply = plain.answer(run, request, rules) as { items?: readonly { id: string }[] };
      if (!details || !reply.items) return reply;
      return {
        ...reply,
        items: reply.items.map((item) => ({ ...item, ...detailsOf(run.snapshot.catalogue, item.id) })),
      };
    },
  };
}

export const routes: Readonly<Record<string, Route>> = {
  health: route({
    method: "GET",
    path: "/healthz",
    summary: "Whether the service is up, and with which run",
    needs: "nothing",
    request: requests.nothing,
    reply: replies.health,
    answer: ({ fingerprint }) => ({ status: "ok" as const, fingerprint }),
  }),
  run: route({
    method: "GET",
    path: "/v1/run",
    summary: "The run's model and size, and the rules of a conversation",
    request: requests.nothing,
    reply: replies.run,
    answer(run, _, { policy, k, maxTurns }) {
      const { items, attributes } = run.snapshot.catalogue;
      const users = run.snapshot.users.ids.filter((id) => id !== "").length;
      const sizes = { users, items: items.size, attributes: attributes.size };
      const { manifest, fingerprint } = run;
      return { model: manifest.model, policy, k, maxTurns, ...sizes, converses: canConverse(run), fingerprint };
    },
  }),
  next: listing({
    method: "POST",
    path: "/v1/conversation/next",
    summary: "What to do next in a conversation: ask, recommend or stop",
    request: requests.turn,
    reply: replies.turn,
    answer: (run, request, rules) => run.next({ ...rules, ...request }),
  }),
  likeliest: listing({
    method: "POST",
    path: "/v1/conversation/likeliest",
    summary: "The k items that the person most likely wants, with their probabilities",
    request: requests.turn,
    reply: replies.likeliest,
    answer: (run, { k, ...request }, rules) => ({
      items: run.likeliest({ ...rules, ...request }, k ?? rules.k),
      ...run.servedAs(request),
    }),
  }),
  recommendations: listing({
    method: "POST",
    path: "/v1/recommendations",
    summary: "The best items for a person",
    request: requests.recommendations,
    reply: replies.recommendations,
    answer: (run, { user, history, friends, ...options }, { k }) => ({
      items: run.recommend({ user, history, friends }, { k, ...options }),
      ...run.servedAs({ user, history, ...options }),
    }),
  }),
  similar: listing({
    method: "POST",
    path: "/v1/similar",
    summary: "The items most like an item",
    request: requests.similar,
    reply: replies.similar,
    answer(run, { item, ...options }, { k }) {
      const { guest: _, ...served } = run.servedAs(options);
      return { items: run.similarItems(item, { k, ...options }), ...served };
    },
  }),
  together: listing({
    method: "POST",
    path: "/v1/together",
    summary: "What goes with a cart, or with the item on a page",
    request: requests.together,
    reply: replies.similar,
    answer(run, { items, ...options }, { k }) {
      const { guest: _, ...served } = run.servedAs({ history: items, ...options });
      return { items: run.together(items, { k, ...options }), ...served };
    },
  }),
  trending: listing({
    method: "POST",
    path: "/v1/trending",
    summary: "What is rising now",
    request: requests.trending,
    reply: replies.similar,
    answer(run, options, { k }) {
      const { guest: _, ...served } = run.servedAs(options);
      return { items: run.trending({ k, ...options }), ...served };
    },
  }),
  explanation: route({
    method: "POST",
    path: "/v1/explanation",
    summary: "Why an item is offered. It names friends and what they have",
    request: requests.explanation,
    reply: replies.explanation,
    answer(run, { item, ...request }) {
      const explanation = run.why(request, item);
      return { ...explanation, friends: explanation.friends.slice(0, LIMITS.names), ...run.servedAs(request) };
    },
  }),
  friends: route({
    method: "POST",
    path: "/v1/friends",
    summary: "A person's friends, weighted by influence",
    request: requests.friends,
    reply: replies.friends,
    answer: (run, { item, k, ...person }) => ({ ...run.friends(person, { item, k }), ...run.servedAs(person) }),
  }),
  search: route({
    method: "GET",
    path: "/v1/search",
    summary: "Items, attributes or users by name",
    request: requests.search,
    reply: replies.search,
    answer: (run, { kind, q, k }) => ({ results: run.search(kind, q, { k }), fingerprint: run.fingerprint }),
  }),
};

export function understandRoute(synonyms?: Synonyms): Route {
  return route({
    method: "POST",
    path: "/v1/understand",
    summary: "Typed words as the events of a conversation",
    request: requests.understand,
    reply: replies.understand,
    answer: (run, { text, labels }) => ({
      ...run.understand(text, { synonyms, labels }),
      fingerprint: run.fingerprint,
    }),
  });
}
