import { areDates, type Period, type TrainingData, TYPE } from "@socialrec/graph-data";
import { sharesOrder } from "../../../time/steps";
import { MANY_ITEMS, type Need, type SignalDefinition } from "../signal";
import { attributeFit, likeness, likenessTo } from "./attributes";
import { factors, nearIn, orderFactors, tastes, windowFactors } from "./factors";
import {
  activity,
  age,
  attributeAppeal,
  attributeCount,
  audience,
  audienceTaste,
  friendCount,
  lastSize,
  mainstream,
  pause,
  popularity,
  reach,
  trend,
} from "./facts";
import { mostRelated, related, relatedHops } from "./related";
import { circle, followers, friends, neighbours, recentNeighbours } from "./votes";
import { followsIn, interest, sharedOrders, twoHops } from "./walks";

/** Saved runs hold weights for these by name: to change what a signal computes, give it a new name. */
export const signals = {
  factors,
  tastes,
  neighbours,
  related,
  mostRelated,
  relatedHops,
  friends,
  followers,
  circle,
  attributeFit,
  likeness,
  popularity,
  audience,
  audienceTaste,
  attributeCount,
  attributeAppeal,
  activity,
  mainstream,
  reach,
  friendCount,
  lastFactors: nearIn("factors", "last", 0.5),
  recentFactors: nearIn("factors", "fading", 0.5),
  recentTastes: nearIn("tastes", "fading", 0.5),
  recentNeighbours,
  lastLikeness: likenessTo("last", 0.5),
  recentLikeness: likenessTo("fading", 0.5),
  afterLast: followsIn("next", "last", 0.7),
  afterRecent: followsIn("next", "fading", 0.5),
  beforeLast: followsIn("previous", "last", 0),
  beforeRecent: followsIn("previous", "fading", 0.1),
  lastHops: twoHops("last", 0.2),
  recentHops: twoHops("fading", 0.2),
  windowFactors,
  lastWindows: nearIn("windowFactors", "last", 0.5),
  recentWindows: nearIn("windowFactors", "fading", 0.5),
  orderFactors,
  lastOrderFactors: nearIn("orderFactors", "last", 0),
  recentOrderFactors: nearIn("orderFactors", "fading", 0.5),
  lastOrders: sharedOrders("last", Infinity, 0.3),
  lastOrdersLately: sharedOrders("last", 20, 0.2),
  recentOrdersLately: sharedOrders("fading", 20, 0.2),
  lastSize,
  viewed: interest("viewed"),
  carted: interest("carted"),
  trend6Hours: trend(0.25, 0),
  trend2Days: trend(2, 0.3),
  trend10Days: trend(10, 0.3),
  trend40Days: trend(40, 0.1),
  trend200Days: trend(200, 0),
  age,
  pause,
} satisfies Record<string, SignalDefinition>;

export type SignalName = keyof typeof signals;

export const signalNames = Object.keys(signals) as SignalName[];

/** A catalogue without interactions gives these nothing to be estimated from. */
const LEARNED: readonly SignalName[] = ["factors", "tastes", "related", "attributeFit"];

/** The share of rows that are in one order with the row before. */
function shareInOrders({ interactions }: TrainingData): number {
  const { offsets, item } = interactions;
  let count = 0;
  for (let user = 0; user + 1 < offsets.length; user++) {
    for (let row = offsets[user] + 1; row < offsets[user + 1]; row++) count += Number(sharesOrder(interactions, row));
  }
  return count / item.length;
}

/** Between these shares, data has both orders and sequences. */
const IN_ORDERS = { fewest: 0.2, most: 0.7 };

/**
 * The signals that have something to say about this data.
 * @param period validation's, if it follows training in time
 */
export function signalsFor(data: TrainingData, without: readonly SignalName[], period?: Period): SignalName[] {
  const { friends, directed, itemAttributes } = data;
  const inOrders = period ? shareInOrders(data) : Number.NaN;
  const has: Record<Need, boolean> = {
    friends: friends.indices.length > 0,
    "directed friends": directed && friends.indices.length > 0,
    attributes: itemAttributes.indices.length > 0,
    order: period !== undefined,
    "no order": period === undefined,
    "worth its cost": data.items.size < MANY_ITEMS || period !== undefined || without.includes("related"),
    dates: period?.by === "time" && areDates(data.interactions.time),
    orders: inOrders >= IN_ORDERS.fewest,
    sequences: inOrders <= IN_ORDERS.most,
    interest: period !== undefined && data.interactions.type.some((type) => type === TYPE.view || type === TYPE.cart),
  };
  const names: SignalName[] = [];
  for (const name of signalNames) {
    if (data.train.indices.length === 0 && LEARNED.includes(name)) continue;
    const { needs = [], uses }: SignalDefinition = signals[name];
    const fed = [needs].flat().every((need) => has[need]) && (uses === undefined || names.includes(uses as SignalName));
    if (fed && !without.includes(name)) names.push(name);
  }
  return names;
}
