import { rowOf } from "@socialrec/graph-data";
import { inverseRoots, spread, strongest } from "../community";
import type { SignalDefinition } from "../signal";
import { eachPerson } from "./each-person";

const ITEMS_NAMED = 5;

/** Two hops: users with the person's items vote for their others. Sharing a rare item counts for more. */
export const neighbours: SignalDefinition = {
  weight: 0.3,
  create({ community }) {
    const { owners, data, tallies } = community;
    const [rarity, focus] = [inverseRoots(owners), inverseRoots(data.train)];
    return {
      ...eachPerson((person) => {
        for (const item of person.items) tallies.users.add(owners, item, rarity[item]);
        return community.poll(person, tallies.users.take(), focus, (similarity) => similarity ** 2);
      }),
      explain(person, item) {
        const others = rowOf(owners, item).filter((user) => user !== person.user);
        const shared = new Float32Array(rarity.length);
        for (const user of others) spread(data.train, user, focus[user], shared);
        return { items: strongest(person.items, (own) => (own === item ? 0 : shared[own] * rarity[own]), ITEMS_NAMED) };
      },
    };
  },
};
