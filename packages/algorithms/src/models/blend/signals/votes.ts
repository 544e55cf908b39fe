// Signals in which other users vote for their own items.

import { union } from "@socialrec/graph-data";
import type { InteractionGraph } from "../graph";
import { ITEMS_NAMED, type Signal, type SignalDefinition } from "../signal";
import { addToColumns, inverseRoots, type Sparse, topPositive } from "../sparse";
import { eachPerson } from "../sparse-rows";

/** Explains an item by the person's items that its owners have too. */
export function bySharedOwners(graph: InteractionGraph): Signal["explain"] {
  const { owners, data } = graph;
  const [rarity, focus] = [inverseRoots(owners), inverseRoots(data.train)];
  return (person, item) => {
    const others = graph.ownersOf(item).filter((user) => user !== person.user && graph.activity(user) > 0);
    const shared = new Float32Array(rarity.length);
    for (const user of others) addToColumns(data.train, user, focus[user], shared);
    const strength = (own: number): number => (own === item || own >= shared.length ? 0 : shared[own] * rarity[own]);
    return { items: topPositive(person.items, strength, ITEMS_NAMED) };
  };
}

/** Two hops: users with the person's items vote for their others. Sharing a rare item counts for more. */
export const neighbours: SignalDefinition = {
  weight: 0.3,
  needs: "worth its cost",
  create({ graph }) {
    const { owners, data, accumulators } = graph;
    const [rarity, focus] = [inverseRoots(owners), inverseRoots(data.train)];
    return {
      ...eachPerson((person) => {
        for (const item of person.trainedItems) accumulators.users.add(owners, item, rarity[item]);
        return graph.neighbourVotes(person, accumulators.users.take(), focus, (similarity) => similarity ** 2);
      }),
      explain: bySharedOwners(graph),
    };
  },
};

/** `neighbours`, from the person's latest items. */
export const recentNeighbours: SignalDefinition = {
  weight: 0.1,
  needs: "order",
  create({ graph }) {
    const { owners, data, accumulators } = graph;
    const [rarity, focus] = [inverseRoots(owners), inverseRoots(data.train)];
    return eachPerson((person) => {
      for (const [item, weight] of person.recent().fading)
        if (item < owners.rows) accumulators.users.add(owners, item, weight * rarity[item]);
      return graph.neighbourVotes(person, accumulators.users.take(), focus, (similarity) => similarity ** 2);
    });
  },
};

/** Someone who has everything says little about any one item. */
function voteOf(graph: InteractionGraph, user: number): number {
  return 1 / Math.sqrt(graph.activity(user));
}

function votesOf(graph: InteractionGraph, users: Int32Array): Sparse {
  for (const user of users) graph.addItemsOf(user, voteOf(graph, user));
  const { indices, values } = graph.accumulators.items.take();
  for (let at = 0; at < values.length; at++) values[at] = Math.sqrt(values[at]);
  return { indices, values };
}

/** How many of the person's friends have the item. */
export const friends: SignalDefinition = {
  weight: 0.5,
  needs: "friends",
  create: ({ graph }) => ({
    ...eachPerson((person) => votesOf(graph, person.friends)),
    explain(person, item) {
      const owners = Array.from(person.friends).filter((friend) => graph.itemsOf(friend).includes(item));
      const total = owners.reduce((sum, friend) => sum + voteOf(graph, friend), 0);
      const shares = owners.map((friend) => ({ friend, weight: voteOf(graph, friend) / total }));
      return { friends: shares.sort((a, b) => b.weight - a.weight) };
    },
  }),
};

/** How many of those who follow or trust the person have the item. */
export const followers: SignalDefinition = {
  weight: 0.2,
  needs: "directed friends",
  create: ({ graph }) => eachPerson((person) => votesOf(graph, person.followers)),
};

/** Users who have friends in common with the person vote for their items. A link counts in either direction. */
export const circle: SignalDefinition = {
  weight: 0.2,
  needs: "friends",
  create({ graph }) {
    const { data, followers, accumulators } = graph;
    const links = data.directed ? union(data.friends, followers) : data.friends;
    const closeness = inverseRoots(links);
    const vote = (similarity: number, user: number): number => similarity / Math.sqrt(graph.activity(user));
    return eachPerson((person) => {
      const known = data.directed ? new Set([...person.friends, ...person.followers]) : person.friends;
      for (const friend of known) accumulators.users.add(links, friend, closeness[friend]);
      return graph.neighbourVotes(person, accumulators.users.take(), closeness, vote);
    });
  },
};
