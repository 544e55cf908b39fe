import { hasPair } from "@socialrec/graph-data";
import { type Community, spread } from "../community";
import { eachPerson, type SignalDefinition } from "../signal";

/** Someone who has everything says little about any one item. */
function voteOf(community: Community, user: number): number {
  return 1 / Math.sqrt(community.activity(user));
}

function tally(community: Community, users: Int32Array, out: Float32Array): void {
  for (const user of users) spread(community.data.train, user, voteOf(community, user), out);
  for (let item = 0; item < out.length; item++) if (out[item] > 0) out[item] = Math.sqrt(out[item]);
}

/** How many of the person's friends have the item. */
export const friends: SignalDefinition = {
  weight: 0.5,
  needs: "friends",
  create: ({ community }) => ({
    ...eachPerson((person, out) => tally(community, person.friends, out)),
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
  create: ({ community }) => eachPerson((person, out) => tally(community, person.followers, out)),
};
