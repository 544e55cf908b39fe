// From a request to a conversation over indices, and from a policy's action back to a reply.
import {
  type Action,
  answersIn,
  bestItems,
  Conversation,
  type ConversationEvent,
  type Rules as ConversationRules,
  fits,
  type LikelyItem,
  namedOption,
  type Option,
  type Policy,
  rangeOf,
} from "@socialrec/crs-policy";
import type { Id, KnownHistory, Where } from "@socialrec/graph-data";
import type { Event, TurnRequest } from "../requests";
import { ItemIds, type Named, type NamedItem, namedAttribute, namedItem } from "./ids";
import type { ConversationData } from "./live-data";
import { Order } from "./order";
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

type Answered = readonly [option: Option, answer: "yes" | "no"];

/** One request of a live conversation. */
export class LiveConversation {
  readonly state: Conversation;
  readonly items: ItemIds;
  readonly history: KnownHistory;
  /** The limits that the person has set. */
  readonly required: readonly Where[];
  private readonly rules: Rules;
  /** Whether a `where` or a `require` limits it. */
  private readonly limited: boolean;
  #answers?: Answered[];

  constructor(
    private readonly served: Served,
    private readonly request: TurnRequest,
    conversationRules: ConversationRules,
    readonly on: ConversationData,
  ) {
    const { snapshot } = served;
    const { events = [] } = request;
    this.items = new ItemIds(snapshot.catalogue, request.strict);
    const { person, history } = resolve(served, request, this.items);
    this.history = history;
    this.required = events.flatMap((event) => (event.type === "require" ? [event.where] : []));
    this.rules = new Rules(snapshot.catalogue, this.items, request, this.required);
    this.limited = this.required.length > 0 || request.where !== undefined;
    const available = this.rules.open().subarray(0, on.data.items.size);
    const deny = this.within(hiddenFrom(history, request.repeat));
    const byIndex = events.flatMap((event) => (event.type === "require" ? [] : this.byIndex(event)));
    this.state = new Conversation(
      on.data,
      { ...conversationRules, person: on.within(person), available, deny },
      byIndex,
    );
  }

  /** @param planner orders a list that has boosts or variety, whichever policy leads */
  moveOf(action: Action, planner: () => Policy): Move {
    const [{ snapshot }, { data }] = [this.served, this.on];
    const { boost = [], diversity = 0 } = this.request;
    const listed = (items: readonly number[]): Listed =>
      this.listed(boost.length + diversity > 0 ? this.ordered(planner(), items.length).map(({ item }) => item) : items);
    switch (action.action) {
      case "ask":
        return { action: "ask", attribute: namedAttribute(snapshot.catalogue, action.attribute) };
      case "choose": {
        const { items, options, ...question } = action;
        const named = options.map((option) => namedOption(data, option));
        return { ...question, options: named, ...(items && listed(items)) };
      }
      case "recommend":
        return { action: "recommend", ...listed(action.items) };
      case "stop":
        return this.limited && this.state.offerable.size === 0 ? { action: "stop", reason: "no-match" } : action;
    }
  }

  likeliest(planner: Policy, count: number): Likely[] {
    return this.ordered(planner, count).map(({ item, probability }) => ({
      ...namedItem(this.served.snapshot.catalogue, this.variantOf(item)),
      probability,
    }));
  }

  chances(planner: Policy, ids: readonly Id[]): number[] {
    const { state } = this;
    const [{ data }, { questions }] = [this.on, this.served];
    const probabilities = planner.probabilities?.(state) ?? new Float64Array(0);
    return ids.map((id) => {
      const option = this.optionOf(id);
      const spellings = typeof option === "number" ? questions.spellingsOf(option) : [option];
      return probabilities.reduce(
        (sum, chance, item) => (chance > 0 && spellings.some((one) => fits(data, item, one)) ? sum + chance : sum),
        0,
      );
    });
  }

  /** Whether the catalogue gives this very variant the attribute in any spelling, or a value in the range. */
  has(item: number, option: Option): boolean {
    const [{ snapshot, questions }, { data }] = [this.served, this.on];
    const { catalogue } = snapshot;
    if (typeof option === "number")
      return questions.spellingsOf(option).some((one) => catalogue.hasAttribute(item, one));
    const value = catalogue.fields.get(data.fields[option.field].name)?.values;
    return Array.isArray(value) && Number(value[item]) >= option.from && Number(value[item]) < option.to;
  }

  /** The latest answer on each attribute and range, unless it is "unsure". */
  get answers(): readonly Answered[] {
    const keyOf = (option: Option): number | string =>
      typeof option === "number" ? this.served.questions.canonicalOf(option) : namedOption(this.on.data, option).id;
    this.#answers ??= [
      ...new Map(this.state.events.flatMap(answersIn).map((one) => [keyOf(one[0]), one])).values(),
    ].flatMap(([option, answer]) => (answer === "unsure" ? [] : [[option, answer] as const]));
    return this.#answers;
  }

  /** The variant that agrees best with the answers. A yes counts twice, since a no may be only an option passed over. */
  private variantOf(product: number): number {
    return this.rules.variantOf(product, (item) =>
      this.answers.reduce(
        (fit, [option, answer]) => fit + (this.has(item, option) ? (answer === "yes" ? 2 : -1) : 0),
        0,
      ),
    );
  }

  private optionOf(id: Id): Option {
    const [{ snapshot }, { data }] = [this.served, this.on];
    const { catalogue } = snapshot;
    return catalogue.attributes.find(String(id)) ?? rangeOf(data, String(id)) ?? catalogue.attributeIndex(String(id));
  }

  /** The likeliest items, after the request's boosts and variety. */
  private ordered(planner: Policy, k: number): LikelyItem[] {
    const { state, request } = this;
    const order = new Order(this.served.snapshot.catalogue, this.rules, { ...request, k });
    const { logBoosts, depth } = order;
    if (state.offerable.size === 0) return [];
    const likeliest = logBoosts ? this.boosted(planner, logBoosts, depth) : (planner.likeliest?.(state, depth) ?? []);
    const logs = likeliest.map(({ probability }) => Math.log(probability + Number.MIN_VALUE));
    return order
      .positions(
        likeliest.map(({ item }) => item),
        logs,
      )
      .map((at) => likeliest[at]);
  }

  private boosted(planner: Policy, logBoosts: ArrayLike<number>, count: number): LikelyItem[] {
    const { state } = this;
    const weights = planner.probabilities?.(state) ?? new Float64Array(0);
    let total = 0;
    for (let item = 0; item < weights.length; item++) {
      if (logBoosts[item] !== 0) weights[item] *= Math.exp(logBoosts[item]);
      total += weights[item];
    }
    const best = bestItems(state.offerable.toArray(), weights, count, state.key);
    return best.map((item) => ({ item, probability: weights[item] / total }));
  }

  /** A learned policy knows only the items that it was trained on. */
  private within(items: readonly number[]): number[] {
    return items.filter((item) => item < this.on.data.items.size);
  }

  private listed(products: readonly number[]): Listed {
    const { catalogue } = this.served.snapshot;
    const shown = products.map((product) => this.variantOf(product));
    const unmet = this.state.wants.filter((want) => !shown.some((item) => this.has(item, want)));
    return {
      items: shown.map((item) => namedItem(catalogue, item)),
      ...(unmet.length > 0 && { unmet: unmet.map((want) => catalogue.attributes.ids[want]) }),
    };
  }

  /** Nothing for an event about an item or attribute that is newer than a learned policy. */
  private byIndex(event: Exclude<Event, { type: "require" }>): ConversationEvent[] {
    const [{ catalogue }, { data }] = [this.served.snapshot, this.on];
    const products = (items: number[]): number[] => this.within(items.map((item) => catalogue.representativeOf(item)));
    const options = (ids: readonly Id[]): Option[] =>
      ids
        .map((id) => this.optionOf(id))
        .filter((option) => typeof option !== "number" || option < data.attributes.size);
    switch (event.type) {
      case "reject":
        return [{ ...event, items: products(this.items.all(event.items)) }];
      case "like":
        return products([this.items.one(event.item)]).map((item) => ({ ...event, item }));
      case "choose": {
        const rejected = event.rejected && products(this.items.all(event.rejected));
        return [{ ...event, options: options(event.options), picked: options(event.picked), rejected }];
      }
      default: {
        const attribute = catalogue.attributeIndex(String(event.attribute));
        return attribute < data.attributes.size ? [{ ...event, attribute }] : [];
      }
    }
  }
}
