// From the person of a request to a query.
import {
  detailsOf,
  type Id,
  type Interaction,
  interactionOf,
  interactionsOf,
  isPerson,
  type KnownHistory,
  type Person,
  parseOptions,
  type Snapshot,
} from "@socialrec/graph-data";
import { requestSchemas, type Visitor, type Who } from "../requests";
import type { ItemIds } from "./ids";
import type { Served } from "./served";

export interface Resolved {
  /** What the model is asked about. */
  readonly person: Person;
  /** All that the snapshot and the request say of them, whichever split it fell in. */
  readonly history: KnownHistory;
}

/** The user's index, or nothing for a guest. */
export function findUser({ users }: Snapshot, id: Id | null | undefined): number | undefined {
  return id === undefined || id === null || !isPerson(String(id)) ? undefined : users.find(String(id));
}

/** A bare id must be a known user. In a `Visitor`, an unknown one is a newcomer. */
export function visitorOf({ users }: Snapshot, who: Who): Visitor {
  if (typeof who === "object" && who !== null) return parseOptions("A person", requestSchemas.person, who);
  return { user: users.ids[users.indexOf(String(who))] };
}

export function addedBy({ history = [] }: Visitor, items: ItemIds): Interaction[] {
  return history.flatMap((entry) => {
    const { item: id, ...details } = typeof entry === "object" ? entry : { item: entry };
    const row = interactionOf(detailsOf(details));
    return items
      .of(id)
      .slice(0, 1)
      .map((item) => ({ ...row, item }));
  });
}

export function resolve({ snapshot, data }: Served, visitor: Visitor, items: ItemIds): Resolved {
  const user = findUser(snapshot, visitor.user);
  const added = addedBy(visitor, items);
  const history = snapshot.historyOf(user, added);
  const given = (visitor.friends ?? []).map((friend) => snapshot.users.indexOf(String(friend)));
  if (user !== undefined && added.length + given.length === 0 && !snapshot.hasChanged(user))
    return { person: user, history };
  const friends = new Set([...(user === undefined ? [] : snapshot.friendsOf(user)), ...given]);
  if (user !== undefined) friends.delete(user);
  // A model that was not refitted would take a user's held-out items for fresh ones.
  const asTrained = user !== undefined && !snapshot.hasChanged(user);
  const scored = asTrained ? snapshot.historyFrom(interactionsOf(data.interactions, user), added) : history;
  return { person: { user, history: scored, friends: Int32Array.from(friends).sort() }, history };
}

/** A user as they are now: their index if the model was trained on just that. */
export function personOf(snapshot: Snapshot, user: number): Person {
  return snapshot.hasChanged(user)
    ? { user, history: snapshot.historyOf(user), friends: snapshot.friendsOf(user) }
    : user;
}

/** Whether the user has the item's product. */
export function owns(snapshot: Snapshot, user: number, item: number): boolean {
  return snapshot.historyOf(user).owned.includes(snapshot.catalogue.representativeOf(item));
}
