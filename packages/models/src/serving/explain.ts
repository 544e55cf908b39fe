import type { Reasons } from "@socialrec/algorithms";
import type { Dataset } from "@socialrec/graph-data";
import { type Named, namedAttribute, namedItem, owns } from "./people";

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
  readonly items: readonly Named[];
  /** The item's attributes that fit the person. */
  readonly attributes: readonly Named[];
  /** The same in a person's terms. They quote ids and names from the data, so escape them like any other text. */
  readonly sentences: readonly string[];
}

const NAMED_IN_A_SENTENCE = 3;

export function inWords(names: readonly string[], rest?: (count: number) => string): string {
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

export function explanationOf(dataset: Dataset, item: number, reasons: Reasons): Explanation {
  const named = {
    friends: (reasons.friends ?? []).map(({ friend, weight, aspects }) => ({
      id: dataset.training.users.ids[friend],
      weight,
      hasItem: owns(dataset, friend, item),
      ...(aspects && { aspects }),
    })),
    items: (reasons.items ?? []).map((own) => namedItem(dataset, own)),
    attributes: (reasons.attributes ?? []).map((attribute) => namedAttribute(dataset, attribute)),
  };
  return { ...named, sentences: sentencesOf(named) };
}
