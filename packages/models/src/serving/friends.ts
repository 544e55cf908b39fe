// A person's friends, weighted by their influence.
import { type Person, queryOf } from "@socialrec/graph-data";
import { owns, personOf } from "./people";
import type { Served } from "./served";

export interface Friend {
  readonly id: string;
  /** The weights of all the person's friends add up to 1, unless all are 0. */
  readonly weight: number;
  /** How many of the person's items the friend has too. */
  readonly sharedItems: number;
  /** Present if one item was asked about. */
  readonly hasItem?: boolean;
}

export interface Friends {
  /** "model" if the weights are the model's own. Otherwise they are the cosine of the two people's items. */
  readonly basis: "model" | "shared-items";
  /** How many friends the person has. */
  readonly total: number;
  /** The most influential of them, in that order. */
  readonly friends: readonly Friend[];
  /** The pairs of those who know each other, each pair once. */
  readonly links: readonly (readonly [string, string])[];
}

/** @param about an item, or a list: the model's weights may depend on the item, and are then averaged over it */
export function friendsOf(
  { snapshot, data, model }: Served,
  person: Person,
  about: number | readonly number[],
  limit: number,
): Friends {
  const query = queryOf(data, person);
  const own = new Set(query.history.items);
  const influence = new Map<number, number>();
  for (const item of [about].flat()) {
    for (const { friend, weight } of model.explain?.(query, snapshot.catalogue.representativeOf(item)).friends ?? []) {
      if (weight > 0) influence.set(friend, (influence.get(friend) ?? 0) + weight);
    }
  }
  const all = Array.from(query.friends, (friend) => {
    const { items } = queryOf(data, personOf(snapshot, friend)).history;
    const sharedItems = items.filter((item) => own.has(item)).length;
    const likeness = sharedItems / Math.sqrt(items.length || 1);
    return { friend, sharedItems, weight: influence.size > 0 ? (influence.get(friend) ?? 0) : likeness };
  });
  const sum = all.reduce((total, { weight }) => total + weight, 0) || 1;
  const shown = all.sort((a, b) => b.weight - a.weight || b.sharedItems - a.sharedItems).slice(0, limit);
  const { ids } = snapshot.users;
  return {
    basis: influence.size > 0 ? "model" : "shared-items",
    total: all.length,
    friends: shown.map(({ friend, weight, sharedItems }) => ({
      id: ids[friend],
      weight: weight / sum,
      sharedItems,
      ...(typeof about === "number" && { hasItem: owns(snapshot, friend, about) }),
    })),
    links: shown.flatMap(({ friend: one }, at) =>
      shown
        .slice(at + 1)
        .filter(
          ({ friend: other }) => snapshot.friendsOf(one).includes(other) || snapshot.friendsOf(other).includes(one),
        )
        .map(({ friend: other }) => [ids[one], ids[other]] as const),
    ),
  };
}
