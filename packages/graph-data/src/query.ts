// Who is asking, over dense indices. Users, newcomers and guests are all one shape.

import { rowOf } from "./relation";
import { type Interactions, interactionsOf, NO_INTERACTIONS, TYPE, withInteractions } from "./snapshot/interactions";
import type { TrainingData } from "./training-data";

/** What a person has done. Each list of items is distinct and ascending. */
export interface History {
  /** The items that they have or showed interest in. */
  readonly items: Int32Array;
  readonly disliked: Int32Array;
  /** The rows behind both lists, oldest first. */
  readonly interactions: Interactions;
}

/** All that is known now of one person. With no user, history or friends, a guest. */
export interface Query {
  /** A user of the training data. `history` and `friends` then hold what was trained on, and whatever is new. */
  readonly user?: number;
  readonly history: History;
  /** The users who influence the person, distinct and ascending. */
  readonly friends: Int32Array;
  /** When the query is made, in the unit of the data's times. */
  readonly time?: number;
}

/** A query, or a user's index, which stands for that user exactly as trained. */
export type Person = number | Query;

const NONE = new Int32Array(0);

export const GUEST: Query = { history: { items: NONE, disliked: NONE, interactions: NO_INTERACTIONS }, friends: NONE };

/** The person's index among the users, if they have one. */
export function userOf(person: Person): number | undefined {
  return typeof person === "number" ? person : person.user;
}

/** Most models never read the interactions, so they are looked up on demand. */
class TrainedHistory implements History {
  readonly items: Int32Array;
  readonly disliked: Int32Array;
  readonly #data: TrainingData;
  readonly #user: number;

  constructor(data: TrainingData, user: number) {
    this.items = rowOf(data.train, user);
    this.disliked = rowOf(data.disliked, user);
    this.#data = data;
    this.#user = user;
  }

  get interactions(): Interactions {
    return interactionsOf(this.#data.interactions, this.#user);
  }
}

/**
 * Expands a user's index into their query. A query comes back as it is.
 * @param data what the model was trained on
 */
export function queryOf(data: TrainingData, person: Person): Query {
  if (typeof person !== "number") return person;
  return { user: person, history: new TrainedHistory(data, person), friends: rowOf(data.friends, person) };
}

/**
 * A query with more items and friends. Start from `GUEST` to describe a newcomer.
 * @param added indices, which may repeat or be in the query already. The items count as the latest likes.
 */
export function extendQuery(
  query: Query,
  added: { readonly items?: Iterable<number>; readonly friends?: Iterable<number> },
): Query {
  const merged = (known: Int32Array, more: Iterable<number> = []): Int32Array =>
    Int32Array.from(new Set([...known, ...more])).sort();
  const { items, disliked, interactions } = query.history;
  const likes = Array.from(added.items ?? [], (item) => ({ item, type: TYPE.like }));
  const history = {
    items: merged(
      items,
      likes.map(({ item }) => item),
    ),
    disliked,
    interactions: withInteractions(interactions, likes),
  };
  return { ...query, history, friends: merged(query.friends, added.friends) };
}
