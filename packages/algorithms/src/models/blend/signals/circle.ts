import { union } from "@socialrec/graph-data";
import { inverseRoots } from "../community";
import type { SignalDefinition } from "../signal";
import { eachPerson } from "./each-person";

/** Users who have friends in common with the person vote for their items. A link counts in either direction. */
export const circle: SignalDefinition = {
  weight: 0.2,
  needs: "friends",
  create({ community }) {
    const { data, followers, tallies } = community;
    const links = data.directed ? union(data.friends, followers) : data.friends;
    const closeness = inverseRoots(links);
    const vote = (similarity: number, user: number): number => similarity / Math.sqrt(community.activity(user));
    return eachPerson((person) => {
      const known = data.directed ? new Set([...person.friends, ...person.followers]) : person.friends;
      for (const friend of known) tallies.users.add(links, friend, closeness[friend]);
      return community.poll(person, tallies.users.take(), closeness, vote);
    });
  },
};
