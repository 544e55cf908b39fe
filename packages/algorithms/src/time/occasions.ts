// Held-out interactions as they happened: each is to be found from all that came before it.
import {
  degreeOf,
  type HeldOut,
  type Interactions,
  type InteractionTable,
  interactionsOf,
  isPerson,
  type KnownHistory,
  PairReader,
  type Period,
  type Query,
  type Random,
  rowOf,
  sliceInteractions,
  type TrainingData,
  TYPE,
} from "@socialrec/graph-data";
import type { Observer } from "../model";
import { STRENGTHS, sharesOrder } from "./steps";

/** A moment at which someone chose items. */
export interface Occasion {
  readonly user: number;
  /** The user just before it. */
  readonly query: Query & { readonly history: KnownHistory };
  /** What they chose and did not have, ascending. A view counts only if the item is new to them. */
  readonly chosen: Int32Array;
  /** What they chose and had already. */
  readonly repeated: Int32Array;
}

export interface Walk {
  readonly data: TrainingData;
  readonly random: Random;
  /** With more occasions than this, a seeded sample is taken. */
  readonly most: number;
  /** Is told of everyone's interactions as their time passes. It must start with those of `data`. */
  readonly observe?: Observer;
  /** Whether orders that have no customer are occasions too. They always are where no order has one. */
  readonly anonymous?: boolean;
}

export interface Occasions {
  readonly count: number;
  readonly sampled: boolean;
  /** In time order. The observer has been told of nothing from a batch's first occasion on. */
  readonly batches: Iterable<Occasion[]>;
}

/** One user's rows from `start` up to `end`, which are one order. */
export interface Order {
  readonly user: number;
  readonly start: number;
  readonly end: number;
  readonly time: number;
}

const AT_ONCE = 32;
/** Scoring in batches leaves the observer behind by at most this share of the period. */
const MOST_LAG = 1 / 400;

/**
 * The orders of the rows that `earlier` lacks, oldest first.
 * @param singly whether each row is an order. Otherwise a user's rows of one time are one order, whatever their ids.
 */
export function ordersAfter(table: InteractionTable, earlier: InteractionTable, singly = false): Order[] {
  const { offsets, time } = table;
  const orders: Order[] = [];
  for (let user = 0; time && user + 1 < offsets.length; user++) {
    const first = offsets[user] + earlier.offsets[user + 1] - earlier.offsets[user];
    for (let start = first, end = start + 1; start < offsets[user + 1]; start = end++) {
      while (!singly && end < offsets[user + 1] && (time[end] === time[start] || sharesOrder(table, end))) end++;
      orders.push({ user, start, end, time: time[start] || 0 });
    }
  }
  return orders.sort((a, b) => a.time - b.time);
}

function sampleOf<One>(all: One[], { most, random }: Walk): One[] {
  if (all.length <= most) return all;
  return Array.from(random.permutation(all.length).subarray(0, most).sort(), (at) => all[at]);
}

function* inBatches<One>(all: readonly One[], size: number): Generator<One[]> {
  for (let first = 0; first < all.length; first += size) yield all.slice(first, first + size);
}

function choicesIn(
  { item, type }: Interactions,
  { items, owned, disliked }: KnownHistory,
): Pick<Occasion, "chosen" | "repeated"> {
  const [seen, had, refused] = [items, owned, disliked].map((some) => new Set(some));
  const wanted = item.filter(
    (one, row) => STRENGTHS[type[row]] > 0 && !refused.has(one) && !(type[row] === TYPE.view && seen.has(one)),
  );
  const distinct = Int32Array.from(new Set(wanted)).sort();
  return { chosen: distinct.filter((one) => !had.has(one)), repeated: distinct.filter((one) => had.has(one)) };
}

function byTime({ rows, from }: Extract<Period, { by: "time" }>, walk: Walk): Occasions {
  const { data, observe } = walk;
  const anonymous = walk.anonymous || !data.users.ids.some(isPerson);
  const reader = new PairReader(data.items.size);
  const upTo = (user: number, end: number): KnownHistory =>
    reader.historyOf(sliceInteractions(rows, rows.offsets[user], end));
  // Test comes after validation, whose rows the observer has not seen either.
  const everyOrder = ordersAfter(rows, data.interactions);
  const all = everyOrder.filter(
    ({ user, time, start, end }) =>
      time >= from &&
      (anonymous || isPerson(data.users.ids[user])) &&
      rows.type.subarray(start, end).some((type) => STRENGTHS[type] > 0),
  );
  const orders = sampleOf(all, walk);
  function* batches(): Generator<Occasion[]> {
    let passed = 0;
    for (const batch of inBatches(orders, Math.max(1, Math.min(AT_ONCE, Math.floor(MOST_LAG * orders.length))))) {
      const changed = new Map<number, number>();
      for (; everyOrder[passed].time < batch[0].time; passed++)
        changed.set(everyOrder[passed].user, everyOrder[passed].end);
      observe?.(changed.keys(), (user) => upTo(user, changed.get(user) ?? 0));
      yield batch.map(({ user, start, end, time }) => {
        const history = upTo(user, start);
        const query = { user, history, friends: rowOf(data.friends, user), time };
        return { user, query, ...choicesIn(sliceInteractions(rows, start, end), history) };
      });
    }
  }
  return { count: orders.length, sampled: orders.length < all.length, batches: batches() };
}

function byUser({ pairs }: HeldOut, rows: InteractionTable, walk: Walk): Occasions {
  const { data } = walk;
  const reader = new PairReader(data.items.size);
  const all = [...data.users.ids.keys()].filter((user) => degreeOf(pairs, user) > 0);
  const users = sampleOf(all, walk);
  function* batches(): Generator<Occasion[]> {
    for (const batch of inBatches(users, AT_ONCE)) {
      yield batch.map((user) => ({
        user,
        query: { user, history: reader.historyOf(interactionsOf(rows, user)), friends: rowOf(data.friends, user) },
        chosen: rowOf(pairs, user),
        repeated: new Int32Array(0),
      }));
    }
  }
  return { count: users.length, sampled: users.length < all.length, batches: batches() };
}

/**
 * The occasions of a split that follows time. Under one cut for everyone they are its orders, and the observer follows
 * along. Under a cut for each user they are the users' held-out items, and no one's rows but their own are added.
 */
export function occasionsOf(heldOut: HeldOut, period: Period, walk: Walk): Occasions {
  return period.by === "time" ? byTime(period, walk) : byUser(heldOut, period.rows, walk);
}
