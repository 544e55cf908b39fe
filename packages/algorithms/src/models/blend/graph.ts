// The data as the signals read it: what was trained on, and on top of that what has changed since.
import {
  type Catalogue,
  columnCounts,
  degreeOf,
  type History,
  type Query,
  type Relation,
  rowOf,
  type TrainingData,
  transpose,
} from "@socialrec/graph-data";
import { type CompressedRows, compressRows, peek, type Span, tf } from "@socialrec/tensor";
import { alikeIn } from "../../cold-start/new-items";
import { grown } from "../../time/steps";
import type { Timeline } from "../../time/timeline";
import { type Recent, recentOf } from "./recent";
import { type Sparse, SparseAccumulator, topVoters } from "./sparse";

/** All that a signal knows of a person. Users and newcomers are read alike. */
export interface Profile {
  readonly query: Query;
  /** The query's user, or the user who plays this newcomer while the weights are fitted. They never vote for themselves. */
  readonly user?: number;
  readonly items: Int32Array;
  /** The same with each later item replaced by its nearest trained ones, so that each has factors and `owners`. */
  readonly trainedItems: Int32Array;
  /** Who influences the person. */
  readonly friends: Int32Array;
  /** Whom the person influences. */
  readonly followers: Int32Array;
  /** The attributes that the data states for the person. */
  readonly attributes: Int32Array;
  /** Worked out on first use. */
  recent(): Recent;
}

const NEAREST_TRAINED = 4;
const NONE = new Int32Array(0);

export class InteractionGraph {
  /** items × users, as trained. */
  readonly owners: Relation;
  /** The transpose of `data.friends`. */
  readonly followers: Relation;
  /** Shared by the signals, so each must call `take` before it returns. */
  readonly accumulators: { readonly users: SparseAccumulator; readonly items: SparseAccumulator };
  /** How many items there are now. */
  size: number;
  private readonly positions: Int32Array;
  private counts: Int32Array;
  /** The items of each user who has changed. */
  private readonly changed = new Map<number, Int32Array>();
  /** The attributes of each item that is new or amended. */
  private readonly amended = new Map<number, Int32Array>();
  private readonly nearest = new Map<number, number[]>();
  /** `attributesOf` for the trained items and for the later ones. One that is out of date is absent. */
  private readonly attributeTables: [trained?: Relation, later?: Relation];

  /**
   * @param timeline only if a signal reads it
   * @param inOrders whether people take several items at once, so that items without a time are one cart
   */
  constructor(
    readonly data: TrainingData,
    readonly timeline: Timeline | undefined,
    readonly inOrders: boolean,
  ) {
    this.owners = transpose(data.train);
    this.followers = data.directed ? transpose(data.friends) : data.friends;
    this.accumulators = {
      users: new SparseAccumulator(data.users.size),
      items: new SparseAccumulator(data.items.size),
    };
    this.size = data.items.size;
    this.positions = new Int32Array(data.users.size);
    this.counts = columnCounts(data.train);
    this.attributeTables = [data.itemAttributes];
  }

  profileOf(query: Query): Profile {
    const { user, history, friends } = query;
    const ofUser = (pairs: Relation): Int32Array => (user === undefined ? NONE : rowOf(pairs, user));
    const [{ items }, trained] = [history, this.data.items.size];
    let recent: Recent | undefined;
    return {
      query,
      user,
      items,
      trainedItems:
        this.size === trained
          ? items
          : Int32Array.from(new Set([...items].flatMap((item) => this.nearestTrained(item)))).sort(),
      friends,
      followers: this.data.directed ? ofUser(this.followers) : friends,
      attributes: ofUser(this.data.userAttributes),
      recent: () => {
        recent ??= recentOf(history, this.inOrders);
        return recent;
      },
    };
  }

  /** How many users have the item. */
  popularity(item: number): number {
    return this.counts[item];
  }

  /** How many items the user has. */
  activity(user: number): number {
    return this.changedItems(user)?.length ?? degreeOf(this.data.train, user);
  }

  itemsOf(user: number): Int32Array {
    return this.changed.get(user) ?? (user < this.data.users.size ? rowOf(this.data.train, user) : NONE);
  }

  /** The users who had the item in training. */
  ownersOf(item: number): Int32Array {
    return item < this.owners.rows ? rowOf(this.owners, item) : NONE;
  }

  /** A trained item itself, and for a later one the trained items nearest to it by attributes. */
  nearestTrained(item: number): readonly number[] {
    if (item < this.owners.rows) return [item];
    let found = this.nearest.get(item);
    if (!found) {
      const alike = alikeIn(this.data, [...this.attributesOf(item)], (other) => degreeOf(this.owners, other) > 0);
      found = [...alike]
        .sort((a, b) => b[1] - a[1] || a[0] - b[0])
        .slice(0, NEAREST_TRAINED)
        .map(([other]) => other);
      this.nearest.set(item, found);
    }
    return found;
  }

  /** One row of `nearestTrained` for each item of a span. */
  nearestTrainedIn({ start, end }: Span): CompressedRows {
    const rows = Array.from({ length: end - start }, (_, at) => this.nearestTrained(start + at));
    return compressRows(rows, this.owners.rows);
  }

  /** An attribute that training did not see is left out. */
  attributesOf(item: number): Int32Array {
    return this.amended.get(item) ?? rowOf(this.data.itemAttributes, item);
  }

  /** items × attributes, for the trained items or for those that came later. It is the same object until they change. */
  attributeTable(later: boolean): Relation {
    const [first, rows] = later ? [this.data.items.size, this.size - this.data.items.size] : [0, this.data.items.size];
    const table = this.attributeTables[Number(later)] ?? {
      rows,
      ...compressRows(
        Array.from({ length: rows }, (_, row) => this.attributesOf(first + row)),
        this.data.attributes.size,
      ),
    };
    this.attributeTables[Number(later)] = table;
    return table;
  }

  /** Adds an amount for each of the user's items to `accumulators.items`. */
  addItemsOf(user: number, amount: number): void {
    const items = this.changedItems(user);
    if (items) this.accumulators.items.addAll(items, amount);
    else this.accumulators.items.add(this.data.train, user, amount);
  }

  /** Takes in an item's attributes as they are now. Call it for each new item, in order, before a history names one. */
  amend(item: number, catalogue: Catalogue): void {
    const all = catalogue.representativeOf(item) === item ? catalogue.attributesOf(item) : [];
    const attributes = Int32Array.from(all.filter((attribute) => attribute < this.data.attributes.size)).sort();
    if (item < this.size && String(attributes) === String(this.attributesOf(item))) return;
    this.size = Math.max(this.size, item + 1);
    this.counts = grown(this.counts, this.size);
    this.accumulators.items.reserve(this.size);
    this.amended.set(item, attributes);
    this.nearest.delete(item);
    this.attributeTables[Number(item >= this.data.items.size)] = undefined;
  }

  /** @param touched gains the items whose popularity may have changed */
  setHistory(user: number, { items, interactions }: History, touched: Set<number>): void {
    const before = this.itemsOf(user);
    for (let was = 0, is = 0; was < before.length || is < items.length; ) {
      const lost = is === items.length || (was < before.length && before[was] < items[is]);
      if (!lost && was < before.length && before[was] === items[is]) {
        was++;
        is++;
        continue;
      }
      const item = lost ? before[was++] : items[is++];
      this.counts[item] += lost ? -1 : 1;
      touched.add(item);
    }
    this.changed.set(user, items);
    this.timeline?.set(user, interactions, touched);
  }

  private changedItems(user: number): Int32Array | undefined {
    return this.changed.size > 0 ? this.changed.get(user) : undefined;
  }

  /**
   * The users most like a person vote for their items.
   * @param similar the users' similarities, each of which is multiplied by the user's entry of `scales`
   * @param vote what a user of some similarity gives to each of their items
   */
  neighbourVotes(
    { user: self }: Profile,
    { indices: users, values: similarities }: Sparse,
    scales: Float32Array,
    vote: (similarity: number, user: number) => number,
  ): Sparse {
    for (let at = 0; at < users.length; at++) {
      const user = users[at];
      similarities[at] *= user === self || this.activity(user) === 0 ? 0 : scales[user];
    }
    let total = 0;
    for (const at of topVoters(similarities, this.positions)) {
      const amount = vote(similarities[at], users[at]);
      this.addItemsOf(users[at], amount);
      total += amount * this.activity(users[at]);
    }
    return this.takeVotes(total);
  }

  /** ln(1 + an item's votes over the mean item's), from the votes that have been added up, which come to `total`. */
  takeVotes(total: number): Sparse {
    const { indices, values } = this.accumulators.items.take();
    const scale = this.data.items.size / total;
    for (let at = 0; at < values.length; at++) values[at] = 1 + scale * values[at];
    // The back end's logarithm is several times as fast as `Math.log`.
    tf.tidy(() => values.set(peek(tf.log(tf.tensor1d(values)))));
    return { indices, values };
  }
}
