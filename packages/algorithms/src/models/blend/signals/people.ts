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

const RARE_END = 0.15;

/** How far into the long tail they go: the popularity near the rare end of their items. */
export const reach: SignalDefinition = {
  weight: 0,
  create: personFact((community, { items }) => {
    const popularities = items.map((item) => community.popularity(item)).sort();
    return Math.log1p(popularities[Math.floor(RARE_END * items.length)] ?? 0);
  }),
};

export const friendCount: SignalDefinition = {
  weight: 0,
  needs: "friends",
  create: personFact((_, { friends }) => Math.log1p(friends.length)),
};
