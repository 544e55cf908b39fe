// Why an item is offered: the model's own reasons, and in a conversation what the person said.
import type { Conversation } from "@socialrec/crs-policy";
import { type Person, queryOf } from "@socialrec/graph-data";
import { type Named, type NamedItem, namedAttribute, namedItem } from "./ids";
import { owns } from "./people";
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
  readonly attribute: Named;
  /** A want counts as a yes. */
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

function sentencesOf({ friends, items, attributes }: Omit<Explanation, "sentences">): string[] {
  const owners = friends.filter(({ hasItem }) => hasItem).map(({ id }) => id);
  const sentences: string[] = [];
  if (items.length > 0) sentences.push(`Because you have ${inWords(items.map(({ name }) => name))}.`);
  if (owners.length === 1) sentences.push(`Your friend ${owners[0]} has it.`);
  else if (owners.length > 1) sentences.push(`Your friends ${inWords(owners, (count) => `${count} more`)} have it.`);
  else if (friends.length > 0) sentences.push(`Among your friends, ${friends[0].id}'s taste counted most.`);
  if (attributes.length > 0) sentences.push(`It is tagged ${inWords(attributes.map(({ name }) => name))}.`);
  return sentences;
}

export function explanationOf({ snapshot, model, data }: Served, person: Person, item: number): Explanation {
  const { catalogue, users } = snapshot;
  const reasons = model.explain?.(queryOf(data, person), catalogue.representativeOf(item)) ?? {};
  const named = {
    friends: (reasons.friends ?? []).map(({ friend, weight, aspects }) => ({
      id: users.ids[friend],
      weight,
      hasItem: owns(snapshot, friend, item),
      ...(aspects && { aspects }),
    })),
    items: (reasons.items ?? []).map((own) => namedItem(catalogue, own)),
    attributes: (reasons.attributes ?? []).map((attribute) => namedAttribute(catalogue, attribute)),
  };
  return { ...named, sentences: sentencesOf(named) };
}

function popularityInWords(count: number): string {
  if (count === 0) return "It is a new find: nobody is known to have it yet.";
  return count === 1 ? "One person has it." : `${count.toLocaleString("en-US")} people have it.`;
}

export function explanationIn(served: Served, conversation: Conversation, item: number): ConversationExplanation {
  const { snapshot } = served;
  const explanation = explanationOf(served, conversation.person, item);
  const answers = [...conversation.answers].flatMap(([attribute, answer]): Said[] => {
    if (answer === "unsure") return [];
    const fits = snapshot.catalogue.hasAttribute(item, attribute) === (answer === "yes");
    return [{ attribute: namedAttribute(snapshot.catalogue, attribute), answer, fits }];
  });
  const sentence = (answer: Said["answer"], fits: boolean, phrase: (names: string) => string): string[] => {
    const names = answers.filter((one) => one.answer === answer && one.fits === fits).map((one) => one.attribute.name);
    return names.length > 0 ? [phrase(inWords(names, (count) => `${count} more`))] : [];
  };
  const sentences = [
    ...sentence("yes", true, (names) => `It has what you asked for: ${names}.`),
    ...sentence("no", true, (names) => `It avoids what you turned down: ${names}.`),
    ...explanation.sentences,
    popularityInWords(snapshot.popularityOf(item)),
    ...sentence("yes", false, (names) => `Against it: it lacks ${names}.`),
    ...sentence("no", false, (names) => `Against it: it has ${names}, which you turned down.`),
  ];
  return { ...explanation, answers, sentences };
}
