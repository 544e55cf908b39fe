import { union } from "@socialrec/graph-data";
import { inverseRoots, spread } from "../community";
import { eachPerson, type SignalDefinition } from "../signal";

/** Users who have friends in common with the person vote for their items. A link counts in either direction. */
export const circle: SignalDefinition = {
  weight: 0.2,
  needs: "friends",
  create({ community }) {
    const { data, followers } = community;
    const links = data.directed ? union(data.friends, followers) : data.friends;
    const closeness = inverseRoots(links);
    return eachPerson((person, out) => {
      const resemble = (similarities: Float32Array): void => {
        for (const friend of new Set([...person.friends, ...person.followers])) {
          spread(links, friend, closeness[friend], similarities);
        }
        for (let user = 0; user < closeness.length; user++) similarities[user] *= closeness[user];
      };
      community.poll(person, resemble, (similarity, user) => similarity / Math.sqrt(community.activity(user)), out);
    });
  },
};
