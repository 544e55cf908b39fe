// Signals in which other users vote for their own items.

import { union } from "@socialrec/graph-data";
import { type Span, tf } from "@socialrec/tensor";
import type { InteractionGraph, Profile } from "../graph";
import { atCells, ITEMS_NAMED, type PairValues, type Reader, type SignalDefinition } from "../signal";
import { addToColumns, inverseRoots, type Sparse, topPositive } from "../sparse";

/** A copy of a vector, in the arrays of `room` if they are long enough. */
function copyOf({ indices, values }: Sparse, room?: Sparse): Sparse {
  const { length } = indices;
  const fits = room !== undefined && room.indices.buffer.byteLength >= 4 * length;
  const buffer = (array?: Int32Array | Float32Array): ArrayBufferLike =>
    fits && array ? array.buffer : new ArrayBuffer(6 * length);
  const copy = {
    indices: new Int32Array(buffer(room?.indices), 0, length),
    values: new Float32Array(buffer(room?.values), 0, length),
  };
  copy.indices.set(indices);
  copy.values.set(values);
  return copy;
}

/** Writes out the entries from position `first` on that lie in the span, and returns the position after them. */
function place({ indices, values }: Sparse, first: number, { start, end }: Span, out: Float32Array): number {
  let at = first;
  for (; at < indices.length && indices[at] < end; at++)
    if (indices[at] >= start) out[indices[at] - start] = values[at];
  return at;
}

/** Writes out the entries of some items, which ascend. */
function pick({ indices, values }: Sparse, items: Int32Array, out: Float32Array): void {
  for (let at = 0, entry = 0; at < items.length && entry < indices.length; at++) {
    while (entry < indices.length && indices[entry] < items[at]) entry++;
    if (entry < indices.length && indices[entry] === items[at]) out[at] = values[entry];
  }
}

/**
 * A signal that reads each person on their own, and is zero for most items. Its arrays serve one batch after another,
 * since allocating and garbage-collecting them would take as long as filling them.
 */
export function eachPerson(valuesOf: (person: Profile) => Sparse): PairValues {
  const rows: Sparse[] = [];
  let buffer = new Float32Array(0);
  return {
    of: "pair",
    read(people) {
      for (const [row, person] of people.entries()) rows[row] = copyOf(valuesOf(person), rows[row]);
      const cursors = new Int32Array(people.length);
      const read: Reader = (span) => {
        if ("offsets" in span) return atCells(span, (row, items, out) => pick(rows[row], items, out));
        const width = span.end - span.start;
        if (buffer.length < people.length * width) buffer = new Float32Array(people.length * width);
        const cells = buffer.subarray(0, people.length * width).fill(0);
        for (const row of people.keys())
          cursors[row] = place(rows[row], cursors[row], span, cells.subarray(row * width));
        return tf.tensor2d(cells, [people.length, width]);
      };
      read.propose = () => (row) => rows[row];
      return read;
    },
  };
}

/** Two hops: users with the person's items vote for their others. Sharing a rare item counts for more. */
export const neighbours: SignalDefinition = {
  weight: 0.3,
  create({ graph }) {
    const { owners, data, accumulators } = graph;
    const [rarity, focus] = [inverseRoots(owners), inverseRoots(data.train)];
    return {
      ...eachPerson((person) => {
        for (const item of person.trainedItems) accumulators.users.add(owners, item, rarity[item]);
        return graph.neighbourVotes(person, accumulators.users.take(), focus, (similarity) => similarity ** 2);
      }),
      explain(person, item) {
        const others = graph.ownersOf(item).filter((user) => user !== person.user && graph.activity(user) > 0);
        const shared = new Float32Array(rarity.length);
        for (const user of others) addToColumns(data.train, user, focus[user], shared);
        return {
          items: topPositive(
            person.items,
            (own) => (own === item || own >= shared.length ? 0 : shared[own] * rarity[own]),
            ITEMS_NAMED,
          ),
        };
      },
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
