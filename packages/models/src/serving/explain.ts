// Why an item is offered: the model's own reasons, and in a conversation what the person said.
import { namedOption } from "@socialrec/crs-policy";
import { degreeOf, itemsWhere, queryOf } from "@socialrec/graph-data";
import type { LiveConversation } from "./conversation";
import { type Named, type NamedItem, namedAttribute, namedItem } from "./ids";
import { owns, type Resolved } from "./people";
import type { Served } from "./served";

export interface FriendReason {
  readonly id: string;
  /** The friend's share of the person's social signal for this item. */
  readonly weight: number;
  readonly hasItem: boolean;
  /** The friend's weight on each latent aspect (SAMN Eq. 3), if the model has aspects. */
  readonly aspects?: readonly number[];
}

/** Why an item is offered, strongest reason first in each list. */
export interface Explanation {
  readonly friends: readonly FriendReason[];
  /** The person's own items that speak for this one. */
  readonly items: readonly NamedItem[];
  /** The item's attributes that fit the person. */
  readonly attributes: readonly Named[];
  /** The same in a person's terms. They quote ids and names from the data, so escape them like any other text. */
  readonly sentences: readonly string[];
}

export interface Said {
  /** An attribute, or a range. */
  readonly attribute: Named;
  /** A want and a picked option count as a yes, and an option that was passed over as a no. */
  readonly answer: "yes" | "no";
  /** Whether the item agrees with the answer. */
  readonly fits: boolean;
}

export interface ConversationExplanation extends Explanation {
  readonly answers: readonly Said[];
}

const NAMED_IN_A_SENTENCE = 3;

function inWords(names: readonly string[], rest?: (count: number) => string): string {
  const shown = names.slice(0, NAMED_IN_A_SENTENCE);
  if (rest && names.length > shown.length) shown.push(rest(names.length - shown.length));
  return new Intl.ListFormat("en-GB").format(shown);
}

/** @param had for each of `items`, whether the person has it, or has only viewed or carted it */
function sentencesOf(
  { friends, items, attributes }: Omit<Explanation, "sentences">,
  had: readonly boolean[],
): string[] {
  const owners = friends.filter(({ hasItem }) => hasItem).map(({ id }) => id);
  const because = (verb: string, has: boolean): string[] => {
    const names = items.filter((_, at) => had[at] === has).map(({ name }) => name);
    return names.length > 0 ? [`Because you ${verb} ${inWords(names)}.`] : [];
  };
  const sentences = [...because("have", true), ...because("looked at", false)];
  if (owners.length === 1) sentences.push(`Your friend ${owners[0]} has it.`);
  else if (owners.length > 1) sentences.push(`Your friends ${inWords(owners, (count) => `${count} more`)} have it.`);
  else if (friends.length > 0) sentences.push(`Among your friends, ${friends[0].id}'s taste counted most.`);
  if (attributes.length > 0) sentences.push(`It is tagged ${inWords(attributes.map(({ name }) => name))}.`);
  return sentences;
}

/** One spelling of each attribute, less those that would mean nothing to a person, such as codes. */
function tellable(served: Served, attributes: readonly number[]): number[] {
  const canonical = new Set(attributes.map((attribute) => served.questions.canonicalOf(attribute)));
  return [...canonical].filter((attribute) => served.questions.isAsked(attribute));
}

export function explanationOf(
  served: Served,
  { person, history }: Resolved,
  item: number,
  withFriends = true,
): Explanation {
  const { snapshot, model, data } = served;
  const { catalogue, users } = snapshot;
  const reasons = model.explain?.(queryOf(data, person), catalogue.representativeOf(item)) ?? {};
  const named = {
    friends: ((withFriends && reasons.friends) || []).map(({ friend, weight, aspects }) => ({
      id: users.ids[friend],
      weight,
      hasItem: owns(snapshot, friend, item),
      ...(aspects && { aspects }),
    })),
    items: (reasons.items ?? []).map((own) => namedItem(catalogue, own)),
    attributes: tellable(served, reasons.attributes ?? []).map((attribute) => namedAttribute(catalogue, attribute)),
  };
  const owned = new Set(history.owned);
  const had = (reasons.items ?? []).map((own) => owned.has(own));
  return { ...named, sentences: sentencesOf(named, had) };
}

function popularityInWords(owners: number, interested: number): string {
  const count = owners || interested;
  if (count === 0) return "It is a new find: nobody is known to have it yet.";
  const who = count === 1 ? "One person has" : `${count.toLocaleString("en-US")} people have`;
  return `${who} ${owners > 0 ? "it" : "looked at it"}.`;
}

/** The latest yes or no on each attribute and range, and whether the item agrees with it. */
function answersOn(served: Served, conversation: LiveConversation, item: number): Said[] {
  const { snapshot, questions, catalogueData: data } = served;
  const said = conversation.answers.map(([option, answer]) => {
    const isRange = typeof option !== "number";
    const attribute = isRange ? namedOption(data, option) : namedAttribute(snapshot.catalogue, option);
    const field = data.fields[isRange ? option.field : data.attributeFields[questions.canonicalOf(option)]];
    return { field, attribute, answer, fits: conversation.has(item, option) === (answer === "yes") };
  });
  // An item has one price and one brand. If it is one that was picked, the answers about the others say nothing more.
  const isMet = ({ answer, fits }: Said): boolean => answer === "yes" && fits;
  const settled = new Set(said.filter((one) => isMet(one) && one.field?.kind !== "several").map(({ field }) => field));
  return said.filter((one) => isMet(one) || !settled.has(one.field)).map(({ field: _field, ...one }) => one);
}

/** How much each attribute that a person would know says about a product: its count times its rarity (TF-IDF). */
function salience({ catalogueData: data, questions }: Served, product: number): Map<number, number> {
  const { offsets, indices } = data.itemAttributes;
  const weights = new Map<number, number>();
  for (let at = offsets[product]; at < offsets[product + 1]; at++) {
    const attribute = questions.canonicalOf(indices[at]);
    if (!questions.isAsked(attribute)) continue;
    const rarity = Math.log(1 + data.items.size / degreeOf(data.attributeItems, attribute));
    weights.set(attribute, Math.max(weights.get(attribute) ?? 0, (data.attributeCounts?.[at] ?? 1) * rarity));
  }
  return weights;
}

/** What the item has in common with each of the latest items of which the person wanted more. */
function likenessInWords(served: Served, { state }: LiveConversation, item: number): string[] {
  const { catalogue } = served.snapshot;
  const product = catalogue.representativeOf(item);
  const own = salience(served, product);
  const liked = new Set(
    state.events.flatMap((event) => (event.type === "like" && event.item !== product ? [event.item] : [])),
  );
  return [...liked].slice(-NAMED_IN_A_SENTENCE).flatMap((other) => {
    const theirs = salience(served, other);
    const weight = (attribute: number): number => Math.min(own.get(attribute) ?? 0, theirs.get(attribute) ?? 0);
    const shared = [...own.keys()].filter((one) => theirs.has(one)).sort((a, b) => weight(b) - weight(a));
    const names = inWords(shared.map((one) => catalogue.attributeName(one)));
    return shared.length > 0 ? [`It shares ${names} with ${catalogue.nameOf(other)}.`] : [];
  });
}

function limitsInWords({ snapshot }: Served, { required }: LiveConversation, item: number): string[] {
  if (required.length === 0) return [];
  const within = itemsWhere(snapshot.catalogue, { $and: [...required] })[item] === 1;
  return [within ? "It is within your limits." : "It is outside your limits, so it is never offered."];
}

export function explanationIn(
  served: Served,
  conversation: LiveConversation,
  item: number,
  withFriends: boolean,
): ConversationExplanation {
  const { snapshot, data } = served;
  const explanation = explanationOf(
    served,
    { person: conversation.state.person, history: conversation.history },
    item,
    withFriends,
  );
  const answers = answersOn(served, conversation, item);
  const sentence = (answer: Said["answer"], fits: boolean, phrase: (names: string) => string): string[] => {
    const names = answers.filter((one) => one.answer === answer && one.fits === fits).map((one) => one.attribute.name);
    return names.length > 0 ? [phrase(inWords(names, (count) => `${count} more`))] : [];
  };
  const popularity = snapshot.popularityOf(item);
  const sentences = [
    ...sentence("yes", true, (names) => `It has what you asked for: ${names}.`),
    ...likenessInWords(served, conversation, item),
    ...limitsInWords(served, conversation, item),
    ...sentence("no", true, (names) => `It avoids what you turned down: ${names}.`),
    ...explanation.sentences,
    // In a catalogue without interactions, that nobody has an item says nothing about it.
    ...(popularity > 0 || data.train.indices.length > 0
      ? [popularityInWords(snapshot.popularityOf(item, "owned"), popularity)]
      : []),
    ...sentence("yes", false, (names) => `Against it: it lacks ${names}.`),
    ...sentence("no", false, (names) => `Against it: it has ${names}, which you turned down.`),
  ];
  return {
    ...explanation,
    answers,
    sentences: sentences.length > 0 ? sentences : ["Nothing yet speaks for it or against it."],
  };
}
