// From a request to a conversation over indices, and from a policy's action back to a reply.
import {
  type Action,
  Conversation,
  type ConversationEvent,
  type Rules as ConversationRules,
  namedOption,
  type Option,
  type Policy,
} from "@socialrec/crs-policy";
import type { Id } from "@socialrec/graph-data";
import type { Event, TurnRequest } from "../requests";
import { ItemIds, type Named, type NamedItem, namedAttribute, namedItem } from "./ids";
import { resolve } from "./people";
import { hiddenFrom, Rules } from "./rules";
import type { Served } from "./served";

interface Listed {
  readonly items: readonly NamedItem[];
  /** The ids of the wants that none of the listed items is known to have. Absent if there are none. */
  readonly unmet?: readonly string[];
}

export type Move =
  | { readonly action: "ask"; readonly attribute: Named }
  | ({ readonly action: "choose"; readonly field?: string; readonly options: readonly Named[] } & Partial<Listed>)
  | ({ readonly action: "recommend" } & Listed)
  | { readonly action: "stop"; readonly reason?: "no-match" };

export interface Likely extends NamedItem {
  readonly probability: number;
}

/** One request of a live conversation. */
export class LiveConversation {
  readonly state: Conversation;
  readonly items: ItemIds;
  private readonly rules: Rules;
  /** Whether a `where` or a `require` limits it. */
  private readonly limited: boolean;

  constructor(
    private readonly served: Served,
    request: TurnRequest,
    conversationRules: ConversationRules,
  ) {
    const { snapshot, data } = served;
    const { events = [] } = request;
    this.items = new ItemIds(snapshot.catalogue, request.strict);
    const { person, history } = resolve(snapshot, request, this.items);
    const required = events.flatMap((event) => (event.type === "require" ? [event.where] : []));
    this.rules = new Rules(snapshot.catalogue, this.items, request, required);
    this.limited = required.length > 0 || request.where !== undefined;
    const deny = [...this.rules.closed(), ...hiddenFrom(history, request.repeat)];
    const byIndex = events.flatMap((event) => (event.type === "require" ? [] : this.byIndex(event)));
    this.state = new Conversation(data, { ...conversationRules, person, deny }, byIndex);
  }

  moveOf(action: Action): Move {
    const { snapshot, data } = this.served;
    switch (action.action) {
      case "ask":
        return { action: "ask", attribute: namedAttribute(snapshot.catalogue, action.attribute) };
      case "choose": {
        const { items, options, ...question } = action;
        const named = options.map((option) => namedOption(data, option));
        return { ...question, options: named, ...(items && this.listed(items)) };
      }
      case "recommend":
        return { action: "recommend", ...this.listed(action.items) };
      case "stop":
        return this.limited && this.state.offerable.size === 0 ? { action: "stop", reason: "no-match" } : action;
    }
  }

  likeliest(planner: Policy, count: number): Likely[] {
    const { state } = this;
    const likeliest = (state.offerable.size > 0 && planner.likeliest?.(state, count)) || [];
    return likeliest.map(({ item, probability }) => ({
      ...this.rules.named(item, state.acceptedAttributes),
      probability,
    }));
  }

  private listed(products: readonly number[]): Listed {
    const { catalogue } = this.served.snapshot;
    const { acceptedAttributes: wanted, wants } = this.state;
    const shown = products.map((product) => this.rules.variantOf(product, wanted));
    const unmet = wants.filter((want) => !shown.some((item) => catalogue.hasAttribute(item, want)));
    return {
      items: shown.map((item) => namedItem(catalogue, item)),
      ...(unmet.length > 0 && { unmet: unmet.map((want) => catalogue.attributes.ids[want]) }),
    };
  }

  private byIndex(event: Exclude<Event, { type: "require" }>): ConversationEvent {
    const { catalogue } = this.served.snapshot;
    const products = (ids?: readonly Id[]): number[] =>
      this.items.all(ids).map((item) => catalogue.representativeOf(item));
    const options = (ids: readonly Id[]): Option[] => ids.map(String).map((id) => catalogue.attributeIndex(id));
    switch (event.type) {
      case "reject":
        return { ...event, items: products(event.items) };
      case "like":
        return { ...event, item: catalogue.representativeOf(this.items.one(event.item)) };
      case "choose": {
        const rejected = event.rejected && products(event.rejected);
        return { ...event, options: options(event.options), picked: options(event.picked), rejected };
      }
      default:
        return { ...event, attribute: catalogue.attributeIndex(String(event.attribute)) };
    }
  }
}
