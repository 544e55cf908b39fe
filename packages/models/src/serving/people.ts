// From the caller's ids to indices, and back.
import {
  type Dataset,
  extendQuery,
  GUEST,
  hasPair,
  type Id,
  InputError,
  type Person,
  queryOf,
  type Relation,
  rowOf,
  type TrainingData,
  type Vocabulary,
} from "@socialrec/graph-data";
import { checkCall } from "../calls";

/** A user of the data, or someone new described by a few items and friends. With nothing at all, a guest. */
export interface Visitor {
  readonly user?: Id;
  /** Items that the person has. They add to what is known of a user. */
  readonly history?: readonly Id[];
  readonly friends?: readonly Id[];
}

/** A user's id, or a description. */
export type Who = Id | Visitor;

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Resolved {
  readonly person: Person;
  /** The items that the person is known to have, in any split. */
  readonly owned: readonly ArrayLike<number>[];
  readonly disliked: readonly ArrayLike<number>[];
}

export function indexOf(vocabulary: Vocabulary, id: Id): number {
  return vocabulary.indexOf(String(id));
}

/** Distinct indices, in the order given. */
export function indicesOf(vocabulary: Vocabulary, ids: readonly Id[] = []): number[] {
  // A lone string would otherwise be read letter by letter.
  if (!Array.isArray(ids)) throw new InputError(`Expected a list of ${vocabulary.kind} ids, but got ${String(ids)}.`);
  return [...new Set(ids.map((id) => indexOf(vocabulary, id)))];
}

export function namedItem({ training }: Dataset, item: number): Named {
  return { id: training.items.ids[item], name: training.itemNames[item] };
}

export function namedAttribute({ training }: Dataset, attribute: number): Named {
  return { id: training.attributes.ids[attribute], name: training.attributes.ids[attribute] };
}

function ownedPairs({ training, valid, test }: Dataset): Relation[] {
  return [training.train, valid.pairs, test.pairs];
}

function dislikedPairs({ training, heldOutDisliked }: Dataset): Relation[] {
  return [training.disliked, heldOutDisliked];
}

function resolveUser(dataset: Dataset, user: number): Resolved {
  return {
    person: user,
    owned: ownedPairs(dataset).map((pairs) => rowOf(pairs, user)),
    disliked: dislikedPairs(dataset).map((pairs) => rowOf(pairs, user)),
  };
}

/** Whether the user has the item, in any split. */
export function owns(dataset: Dataset, user: number, item: number): boolean {
  return ownedPairs(dataset).some((pairs) => hasPair(pairs, user, item));
}

/** A bare id must be a known user. In a `Visitor`, an unknown one is a newcomer. `data` is what the model was trained on. */
export function resolve(dataset: Dataset, data: TrainingData, who: Who): Resolved {
  const { users, items } = dataset.training;
  if (typeof who !== "object" || who === null) return resolveUser(dataset, indexOf(users, who));
  checkCall("A person", who);
  const history = indicesOf(items, who.history);
  const friends = indicesOf(users, who.friends);
  const user = who.user === undefined || who.user === null ? undefined : users.find(String(who.user));
  const added = { items: history, friends };
  if (user === undefined) return { person: extendQuery(GUEST, added), owned: [history], disliked: [] };
  const known = resolveUser(dataset, user);
  if (history.length + friends.length === 0) return known;
  return { ...known, person: extendQuery(queryOf(data, user), added), owned: [...known.owned, history] };
}

/** What must not be offered to the person. */
export function hiddenFrom({ owned, disliked }: Resolved, repeat = false): readonly ArrayLike<number>[] {
  return repeat ? disliked : [...owned, ...disliked];
}

/** The same for every user at once. */
export function hiddenPairs(dataset: Dataset, repeat = false): Relation[] {
  return [...(repeat ? [] : ownedPairs(dataset)), ...dislikedPairs(dataset)];
}
