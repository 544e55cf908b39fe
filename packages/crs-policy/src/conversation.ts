import {
  GUEST,
  hasPair,
  InputError,
  type Person,
  queryOf,
  Random,
  rowOf,
  scramble,
  type TrainingData,
  userOf,
  type Vocabulary,
} from "@socialrec/graph-data";
import { Bitset } from "./bitset";
import { countAttributes } from "./catalogue";
import { type Answer, answersIn, type ConversationEvent, costsTurn, sameOption } from "./events";
import { valuesOf } from "./options";
import { pickOptions, type Rules, rulesSchema } from "./protocol";
import type { Feedback } from "./scorer";

export interface ConversationOptions extends Partial<Rules> {
  /** A guest if left out. */
  readonly person?: Person;
  /** By item: 1 if it is available to this conversation. By default, what the data says. */
  readonly available?: Uint8Array;
  /** Only these items may be offered. */
  readonly allow?: ArrayLike<number>;
  /** These items are never offered. A live conversation lists here what the person already has. */
  readonly deny?: ArrayLike<number>;
  /** Orders equal scores and drives a policy's random choices. */
  readonly seed?: number;
}

const EVENTS: readonly ConversationEvent["type"][] = ["want", "like", "answer", "choose", "reject"];
const ANSWERS: readonly Answer[] = ["yes", "no", "unsure"];

/** The state that a list of events leads to. It never holds a target, so it is all that a policy may see. */
export class Conversation implements Feedback {
  readonly person: Person;
  readonly rules: Rules;
  readonly events: ConversationEvent[] = [];
  /** The latest word on each attribute, in which a "want" is a yes. A later one replaces an earlier one. */
  readonly answers = new Map<number, Answer>();
  readonly rejectedItems: number[] = [];
  /** Questions answered and lists rejected. A "want" or a "like" costs no turn. */
  turnsUsed = 0;
  /** A hash of the seed, the person and the events, so that a replay makes the same random choices. */
  key: number;
  /** The items that may still be offered, whatever their attributes. */
  offerable: Bitset;
  private filtered?: Bitset;
  private counts?: Int32Array;

  constructor(
    readonly data: TrainingData,
    options: ConversationOptions = {},
    events: readonly ConversationEvent[] = [],
  ) {
    const { person = GUEST, available = data.available, allow, deny, seed = 0 } = options;
    const user = userOf(person);
    this.person = person;
    this.rules = pickOptions("Conversation", rulesSchema, options);
    this.key = scramble(scramble(seed) + (user ?? -1) + 1);
    if (user !== undefined) checkIndices(data.users, [user]);
    if (typeof person !== "number") {
      checkIndices(data.items, person.history.items);
      checkIndices(data.users, person.friends);
    }
    if (available.length !== data.available.length) throw new InputError("available must have a flag for each item.");
    this.offerable = Bitset.of(available).without(queryOf(data, person).history.disliked);
    if (allow) this.offerable = this.offerable.among(checkIndices(data.items, allow));
    if (deny) this.offerable = this.offerable.without(checkIndices(data.items, deny));
    for (const event of events) this.apply(event);
  }

  apply(event: ConversationEvent): void {
    if (!EVENTS.includes(event?.type))
      throw new InputError(
        `An event is a want, a like, an answer, a choose or a reject, not ${JSON.stringify(event)}.`,
      );
    if (event.type === "choose" && !event.picked.every((one) => event.options.some((other) => sameOption(one, other))))
      throw new InputError("What a choose event has picked must be among its options.");
    for (const [option, answer] of answersIn(event)) {
      if (typeof option === "number") this.hear(option, answer);
      else if (!valuesOf(this.data, option.field))
        throw new InputError(`No number or date field has the index ${option.field}.`);
    }
    if (event.type === "reject") this.reject(event.items);
    else if (event.type === "choose" && event.rejected) this.reject(event.rejected);
    else if (event.type === "like") this.withdraw([event.item]);
    if (costsTurn(event)) this.turnsUsed++;
    this.events.push(event);
  }

  /** The attributes that the person asked for and has not taken back, oldest first. */
  get wants(): number[] {
    const wants = this.events.flatMap((event) => (event.type === "want" ? [event.attribute] : []));
    return [...new Set(wants)].filter((attribute) => this.answers.get(attribute) === "yes");
  }

  /** The wants that none of the items is known to have. */
  unmet(items: readonly number[]): number[] {
    return this.wants.filter((want) => !items.some((item) => hasPair(this.data.itemAttributes, item, want)));
  }

  get turnsLeft(): number {
    return Math.max(0, this.rules.maxTurns - this.turnsUsed);
  }

  get acceptedAttributes(): number[] {
    return this.answered("yes");
  }

  get rejectedAttributes(): number[] {
    return this.answered("no");
  }

  /** The offerable items with every accepted attribute and, when a "no" drops items, with no rejected one. */
  get candidates(): Bitset {
    this.filtered ??= [...this.answers].reduce(
      (items, [one, answer]) => this.narrow(items, one, answer),
      this.offerable,
    );
    return this.filtered;
  }

  /** For each attribute, how many candidates have it. */
  get attributeCounts(): Int32Array {
    this.counts ??= countAttributes(this.data, this.candidates.toArray());
    return this.counts;
  }

  /** The same stream whenever the conversation is in this state. */
  random(): Random {
    return new Random(this.key);
  }

  private answered(answer: Answer): number[] {
    const attributes: number[] = [];
    for (const [attribute, given] of this.answers) if (given === answer) attributes.push(attribute);
    return attributes;
  }

  private narrow(items: Bitset, attribute: number, answer: Answer): Bitset {
    const having = rowOf(this.data.attributeItems, attribute);
    if (answer === "yes") return items.among(having);
    return answer === "no" && this.rules.onNo === "drop" ? items.without(having) : items;
  }

  private hear(attribute: number, answer: Answer): void {
    checkIndices(this.data.attributes, [attribute]);
    if (!ANSWERS.includes(answer))
      throw new InputError(`An answer is yes, no or unsure, not ${JSON.stringify(answer)}.`);
    const before = this.filtered;
    this.filtered = before && !this.answers.has(attribute) ? this.narrow(before, attribute, answer) : undefined;
    if (this.filtered !== before) this.counts = undefined;
    this.answers.set(attribute, answer);
    this.key = scramble(this.key + 1 + 3 * attribute + ANSWERS.indexOf(answer));
  }

  private reject(items: readonly number[]): void {
    const offered = [...new Set(items)].filter((item) => this.offerable.has(item));
    this.withdraw(items);
    for (const item of offered) this.rejectedItems.push(item);
  }

  /** Takes items off offer. */
  private withdraw(items: readonly number[]): void {
    checkIndices(this.data.items, items);
    for (const item of new Set(items)) {
      if (this.counts && this.candidates.has(item)) {
        for (const attribute of rowOf(this.data.itemAttributes, item)) this.counts[attribute]--;
      }
    }
    this.offerable = this.offerable.without(items);
    this.filtered = this.filtered?.without(items);
    this.key = scramble(~this.key);
  }
}

function checkIndices(vocabulary: Vocabulary, indices: ArrayLike<number>): ArrayLike<number> {
  for (let i = 0; i < indices.length; i++) {
    if (Number.isInteger(indices[i]) && indices[i] >= 0 && indices[i] < vocabulary.size) continue;
    throw new InputError(`No ${vocabulary.kind} has the index ${indices[i]}: there are ${vocabulary.size}.`);
  }
  return indices;
}
