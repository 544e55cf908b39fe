import { type Action, Conversation, type ConversationEvent, type Rules } from "@socialrec/crs-policy";
import { type Dataset, type Id, InputError, type TrainingData } from "@socialrec/graph-data";
import { checkCall } from "../calls";
import { hiddenFrom, indexOf, indicesOf, type Named, namedAttribute, namedItem, resolve, type Visitor } from "./people";
import type { RecommendOptions } from "./recommend";

/** A whole conversation so far. Nothing is kept between turns, so it can be stored, undone and replayed. */
export interface TurnRequest extends Visitor, Partial<Rules>, Pick<RecommendOptions, "allow" | "deny" | "repeat"> {
  readonly events?: readonly ConversationEvent<Id>[];
  /** "planner" by default. */
  readonly policy?: string;
}

export type Move =
  | { readonly action: "ask"; readonly attribute: Named }
  | { readonly action: "recommend"; readonly items: readonly Named[] }
  | { readonly action: "stop" };

export type Turn = Move & {
  /** Whether the person was served without being a user of the run. */
  readonly guest: boolean;
  readonly fingerprint: string;
};

export interface Likely extends Named {
  readonly probability: number;
}

function eventByIndex({ items, attributes }: TrainingData, event: ConversationEvent<Id>): ConversationEvent {
  switch (event?.type) {
    case "reject":
      return { type: event.type, items: indicesOf(items, event.items) };
    case "want":
    case "answer":
      return { ...event, attribute: indexOf(attributes, event.attribute) };
    default:
      throw new InputError('The type of an event is "want", "answer" or "reject".');
  }
}

/** @param data what the serving model was trained on */
export function conversationOf(dataset: Dataset, data: TrainingData, request: TurnRequest, rules: Rules): Conversation {
  checkCall("A conversation", request);
  const { user, history, friends, events = [] } = request;
  const resolved = resolve(dataset, data, { user, history, friends });
  const hidden = hiddenFrom(resolved, request.repeat).flatMap((items) => Array.from(items));
  const allow = request.allow && indicesOf(data.items, request.allow);
  const deny = hidden.concat(indicesOf(data.items, request.deny));
  const byIndex = events.map((event) => eventByIndex(data, event));
  return new Conversation(data, { ...rules, person: resolved.person, allow, deny }, byIndex);
}

export function moveOf(dataset: Dataset, action: Action): Move {
  if (action.action === "ask") return { action: "ask", attribute: namedAttribute(dataset, action.attribute) };
  if (action.action === "stop") return action;
  return { action: "recommend", items: (action.items ?? []).map((item) => namedItem(dataset, item)) };
}
