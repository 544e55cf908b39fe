// Facts about an item, the same for everyone, and about a person, the same for every item.

import { isDate, rowOf } from "@socialrec/graph-data";
import { DAY, grown } from "../../../time/steps";
import type { HalfLife } from "../../../time/trends";
import type { InteractionGraph, Profile } from "../graph";
import type { SignalDefinition } from "../signal";

/** A fact about an item, the same for everyone. It is worked out again for an item that changes. */
function itemFact(value: (graph: InteractionGraph, item: number) => number, timed = false): SignalDefinition["create"] {
  return ({ graph }) => {
    let values: Float32Array = new Float32Array(0);
    let now: number | undefined;
    const update = (items?: Iterable<number>): void => {
      values = grown(values, graph.size);
      if (items && (!timed || now === graph.timeline?.trends.now))
        for (const item of items) values[item] = value(graph, item);
      else for (let item = 0; item < graph.size; item++) values[item] = value(graph, item);
      now = graph.timeline?.trends.now;
    };
    update();
    return { of: "item", values: () => values, update };
  };
}

/** An item fact whose best items are candidates for everyone. */
function proposing(create: SignalDefinition["create"], proposes = true): SignalDefinition["create"] {
  return (context) => ({ ...create(context), proposes });
}

/** A fact about the users who had an item in training: the mean of a number for each. It would cost too much to keep up. */
function ownersFact(ofUser: (graph: InteractionGraph) => (user: number) => number): SignalDefinition["create"] {
  return (context) => {
    const { graph } = context;
    const value = ofUser(graph);
    const byUser = new Float64Array(graph.data.users.size).map((_, user) => value(user));
    const byItem = new Float32Array(graph.size).map((_, item) =>
      meanOver(graph.ownersOf(item), (user) => byUser[user]),
    );
    return itemFact((_, item) => byItem[item] ?? 0)(context);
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
  create: proposing(itemFact((graph, item) => Math.log1p(graph.popularity(item)))),
};

/** How active those users are: some items are for beginners, and some for collectors. */
export const audience: SignalDefinition = {
  weight: 0,
  create: ownersFact((graph) => (user) => Math.log1p(graph.activity(user))),
};

/** How popular their other items are: whether its owners keep to the hits or dig deeper. */
export const audienceTaste: SignalDefinition = {
  weight: 0,
  create: ownersFact((graph) => {
    const logPopularity = new Float32Array(graph.size).map((_, item) => Math.log1p(graph.popularity(item)));
    return (user) => Math.fround(meanOver(graph.itemsOf(user), (item) => logPopularity[item]));
  }),
};

export const attributeCount: SignalDefinition = {
  weight: 0,
  needs: "attributes",
  create: itemFact((graph, item) => Math.log1p(graph.attributesOf(item).length)),
};

/** How popular the items with its attributes are: a guess at the appeal of an item with no history. */
export const attributeAppeal: SignalDefinition = {
  weight: 0,
  needs: "attributes",
  create(context) {
    const { graph } = context;
    const appeals = Float32Array.from({ length: graph.data.attributeItems.rows }, (_, attribute) =>
      Math.log1p(meanOver(rowOf(graph.data.attributeItems, attribute), (item) => graph.popularity(item))),
    );
    return itemFact((_, item) => meanOver(graph.attributesOf(item), (one) => appeals[one]))(context);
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

/** How much it has been taken, an interaction counting half as much with every so many days. */
export function trend(halfLife: HalfLife, weight: number): SignalDefinition {
  const value = ({ timeline }: InteractionGraph, item: number): number =>
    Math.log1p(timeline?.trends.popularity(halfLife, item) ?? 0);
  return { weight, needs: "dates", rising: halfLife <= 10, create: proposing(itemFact(value, true), halfLife === 2) };
}

/** Ages and pauses past this many days are alike, so that they do not drift out of what the network was fitted on. */
const LONG_AGO = 120;

/** ln(1 + the days from one time to another). */
function logDays(from: number, until: number): number {
  return Math.log1p(Math.min(LONG_AGO, Math.max(0, until - from) / DAY || 0));
}

/** How long ago someone first took it. */
export const age: SignalDefinition = {
  weight: 0,
  needs: "dates",
  create: itemFact(
    ({ timeline }, item) => (timeline ? logDays(timeline.firstTimeOf(item), timeline.trends.now) : 0),
    true,
  ),
};

/** How long ago the person last took something: whether their last order is a cart that they are still filling. */
export const pause: SignalDefinition = {
  weight: 0,
  needs: "dates",
  create: personFact(({ timeline }, person) => {
    const { time } = person.recent();
    return isDate(time) ? logDays(time, person.query.time ?? timeline?.trends.now ?? time) : 0;
  }),
};

export const lastSize: SignalDefinition = {
  weight: 0,
  needs: "orders",
  create: personFact((_, person) => Math.log1p(person.recent().last.size)),
};
