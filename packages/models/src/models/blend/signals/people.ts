// Facts about a person, the same for every item.
import { meanOver, personFact, type SignalDefinition } from "../signal";

export const activity: SignalDefinition = {
  weight: 0,
  create: personFact((_, { items }) => Math.log1p(items.length)),
};

/** How popular the person's items are. */
export const mainstream: SignalDefinition = {
  weight: 0,
  create: personFact((community, { items }) => meanOver(items, (item) => Math.log1p(community.popularity(item)))),
};

export const friendCount: SignalDefinition = {
  weight: 0,
  needs: "friends",
  create: personFact((_, { friends }) => Math.log1p(friends.length)),
};
