// Facts about an item, the same for everyone, and about a person, the same for every item.

import { degreeOf, rowOf } from "@socialrec/graph-data";
import type { InteractionGraph, Profile } from "../graph";
import type { SignalDefinition } from "../signal";

/** A fact about an item, the same for everyone. */
function itemFact(value: (graph: InteractionGraph, item: number) => number): SignalDefinition["create"] {
  return ({ graph }) => {
    const values = new Float32Array(graph.data.items.size);
    for (let item = 0; item < values.length; item++) values[item] = value(graph, item);
    return { of: "item", values };
  };
}

/** A fact about a person. Alone it moves no item, but it tells the network how far to trust the other signals. */
function personFact(value: (graph: InteractionGraph, person: Profile) => number): SignalDefinition["create"] {
  return ({ graph }) => ({ of: "person", value: (person) => value(graph, person) });
}

/** The mean of a value over some indices, or zero if there are none. */
function meanOver(indices: Int32Array, value: (index: number) => number): number {
  let sum = 0;
  for (let i = 0; i < indices.length; i++) sum += value(indices[i]);
  return sum / Math.max(1, indices.length);
}

/** How many users have it. The network bends this, so it also covers items that nobody has yet. */
export const popularity: SignalDefinition = {
  weight: 0.2,
  create: itemFact((graph, item) => Math.log1p(graph.popularity(item))),
};

/** How active those users are: some items are for beginners, and some for collectors. */
export const audience: SignalDefinition = {
  weight: 0,
  create: itemFact((graph, item) => meanOver(rowOf(graph.owners, item), (user) => Math.log1p(graph.activity(user)))),
};

/** How popular their other items are: whether its owners keep to the hits or dig deeper. */
export const audienceTaste: SignalDefinition = {
  weight: 0,
  create(context) {
    const { graph } = context;
    const { train } = graph.data;
    const logPopularity = new Float32Array(train.columns).map((_, item) => Math.log1p(graph.popularity(item)));
    const tastes = new Float32Array(train.rows).map((_, user) =>
      meanOver(rowOf(train, user), (item) => logPopularity[item]),
    );
    return itemFact(({ owners }, item) => meanOver(rowOf(owners, item), (user) => tastes[user]))(context);
  },
};

export const attributeCount: SignalDefinition = {
  weight: 0,
  needs: "attributes",
  create: itemFact(({ data }, item) => Math.log1p(degreeOf(data.itemAttributes, item))),
};

/** How popular the items with its attributes are: a guess at the appeal of an item with no history. */
export const attributeAppeal: SignalDefinition = {
  weight: 0,
  needs: "attributes",
  create(context) {
    const { graph } = context;
    const appeals = Float32Array.from({ length: graph.attributeItems.rows }, (_, attribute) =>
      Math.log1p(meanOver(rowOf(graph.attributeItems, attribute), (item) => graph.popularity(item))),
    );
    return itemFact(({ data }, item) => meanOver(rowOf(data.itemAttributes, item), (one) => appeals[one]))(context);
  },
};

export const activity: SignalDefinition = {
  weight: 0,
  create: personFact((_, { items }) => Math.log1p(items.length)),
};

/** How popular the person's items are. */
export const mainstream: SignalDefinition = {
  weight: 0,
  create: personFact((graph, { items }) => meanOver(items, (item) => Math.log1p(graph.popularity(item)))),
};

const RARE_END = 0.15;

/** How far into the long tail they go: the popularity near the rare end of their items. */
export const reach: SignalDefinition = {
  weight: 0,
  create: personFact((graph, { items }) => {
    const popularities = items.map((item) => graph.popularity(item)).sort();
    return Math.log1p(popularities[Math.floor(RARE_END * items.length)] ?? 0);
  }),
};

export const friendCount: SignalDefinition = {
  weight: 0,
  needs: "friends",
  create: personFact((_, { friends }) => Math.log1p(friends.length)),
};
