import { hasPair } from "@socialrec/graph-data";
import type { Community } from "../community";
import type { SignalDefinition } from "../signal";
import type { Sparse } from "../tally";
import { eachPerson } from "./each-person";

/** Someone who has everything says little about any one item. */
function voteOf(community: Community, user: number): number {
  return 1 / Math.sqrt(community.activity(user));
}

function votesOf(community: Community, users: Int32Array): Sparse {
  for (const user of users) community.tallies.items.add(community.data.train, user, voteOf(community, user));
  const { indices, values } = community.tallies.items.take();
  for (let at = 0; at < values.length; at++) values[at] = Math.sqrt(values[at]);
  return { indices, values };
}

/** How many of the person's friends have the item. */
export const friends: SignalDefinition = {
  weight: 0.5,
  needs: "friends",
  create: ({ community }) => ({
    ...eachPerson((person) => votesOf(community, person.friends)),
    explain(person, item) {
      const owners = Array.from(person.friends).filter((friend) => hasPair(community.data.train, friend, item));
      const total = owners.reduce((sum, friend) => sum + voteOf(community, friend), 0);
      const shares = owners.map((friend) => ({ friend, weight: voteOf(community, friend) / total }));
      return { friends: shares.sort((a, b) => b.weight - a.weight) };
    },
  }),
};

/** How many of those who follow or trust the person have the item. */
export const followers: SignalDefinition = {
  weight: 0.2,
  needs: "directed friends",
  create: ({ community }) => eachPerson((person) => votesOf(community, person.followers)),
};
