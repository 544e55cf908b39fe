// Who is asking, over dense indices. Users, newcomers and guests are all one shape.
import type { TrainingData } from "./dataset";
import { rowOf } from "./relation";

/** What a person has done. Each list is distinct and ascending. */
export interface History {
  /** The items that they have or showed interest in. */
  readonly items: Int32Array;
  readonly disliked: Int32Array;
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

export const GUEST: Query = { history: { items: NONE, disliked: NONE }, friends: NONE };

/** The person's index among the users, if they have one. */
export function userOf(person: Person): number | undefined {
  return typeof person === "number" ? person : person.user;
}

/**
 * Expands a user's index into their query. A query comes back as it is.
 * @param data what the model was trained on
 */
export function queryOf(data: Pick<TrainingData, "train" | "disliked" | "friends">, person: Person): Query {
  if (typeof person !== "number") return person;
  const history = { items: rowOf(data.train, person), disliked: rowOf(data.disliked, person) };
  return { user: person, history, friends: rowOf(data.friends, person) };
}

/**
 * A query with more items and friends. Start from `GUEST` to describe a newcomer.
 * @param added indices in any order, which may repeat or be in the query already
 */
export function extendQuery(
  query: Query,
  added: { readonly items?: Iterable<number>; readonly friends?: Iterable<number> },
): Query {
  const merged = (known: Int32Array, more: Iterable<number> = []): Int32Array =>
    Int32Array.from(new Set([...known, ...more])).sort();
  const history = { ...query.history, items: merged(query.history.items, added.items) };
  return { ...query, history, friends: merged(query.friends, added.friends) };
}
