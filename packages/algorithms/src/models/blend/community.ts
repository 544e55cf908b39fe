// The training data as the signals read it, and the sparse sums that they share.
import { degreeOf, type Query, type Relation, rowOf, type TrainingData, transpose } from "@socialrec/graph-data";
import { peek, tf, topK } from "@socialrec/tensor";
import { type Sparse, Tally } from "./tally";

/** All that a signal knows of a person. Users and newcomers differ only in `user`. */
export interface Profile {
  readonly query: Query;
  /** The query's user, or the user who plays this newcomer while the weights are fitted. They never vote for themselves. */
  readonly user?: number;
  readonly items: Int32Array;
  /** Who influences the person. */
  readonly friends: Int32Array;
  /** Whom the person influences. */
  readonly followers: Int32Array;
  /** The attributes that the data states for the person. */
  readonly attributes: Int32Array;
}

const NONE = new Int32Array(0);

/** At most this many of the most similar users vote, which bounds the work for any shape of data. */
const MOST_VOTERS = 500;

/**
 * The positions of the positive values. While they are too many, those not above their mean drop out: that takes no
 * sort, and never parts equals.
 * @param kept has room for every position
 */
function leaders(values: Float32Array, kept: Int32Array): Int32Array {
  let count = values.length;
  for (let at = 0; at < count; at++) kept[at] = at;
  let bar = 0;
  do {
    const before = count;
    let sum = 0;
    count = 0;
    // Without a branch, which would go either way as often.
    for (let at = 0; at < before; at++) {
      const value = values[kept[at]];
      const stays = +(value > bar);
      kept[count] = kept[at];
      sum += stays * value;
      count += stays;
    }
    bar = (1.0001 * sum) / count;
  } while (count > MOST_VOTERS);
  return kept.subarray(0, count);
}

/** Adds an amount to every column of a row. */
export function spread({ offsets, indices }: Relation, row: number, amount: number, out: Float32Array): void {
  for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) out[indices[at]] += amount;
}

export class Community {
  /** items × users. */
  readonly owners: Relation;
  /** The transpose of `data.friends`. */
  readonly followers: Relation;
  /** attributes × items. */
  readonly tagged: Relation;
  /** Shared by the signals, each of which takes its sums before the next one adds. */
  readonly tallies: { readonly users: Tally; readonly items: Tally };
  private readonly positions: Int32Array;

  constructor(readonly data: TrainingData) {
    this.owners = transpose(data.train);
    this.followers = data.directed ? transpose(data.friends) : data.friends;
    this.tagged = transpose(data.itemAttributes);
    this.tallies = { users: new Tally(data.users.size), items: new Tally(data.items.size) };
    this.positions = new Int32Array(data.users.size);
  }

  profileOf(query: Query): Profile {
    const { user, history, friends } = query;
    const ofUser = (pairs: Relation): Int32Array => (user === undefined ? NONE : rowOf(pairs, user));
    const followers = this.data.directed ? ofUser(this.followers) : friends;
    return { query, user, items: history.items, friends, followers, attributes: ofUser(this.data.userAttributes) };
  }

  /** How many users have the item. */
  popularity(item: number): number {
    return degreeOf(this.owners, item);
  }

  /** How many items the user has. */
  activity(user: number): number {
    return degreeOf(this.data.train, user);
  }

  /**
   * The users most like a person vote for their items. An item's value is ln(1 + its votes over the mean item's).
   * @param similar the users' similarities, each of which is multiplied by the user's entry of `scales`
   * @param vote what a user of some similarity gives to each of their items
   */
  poll(
    { user: self }: Profile,
    { indices: users, values: similarities }: Sparse,
    scales: Float32Array,
    vote: (similarity: number, user: number) => number,
  ): Sparse {
    const { train } = this.data;
    for (let at = 0; at < users.length; at++) {
      const user = users[at];
      similarities[at] *= user === self || train.offsets[user] === train.offsets[user + 1] ? 0 : scales[user];
    }
    let total = 0;
    for (const at of leaders(similarities, this.positions)) {
      const amount = vote(similarities[at], users[at]);
      this.tallies.items.add(train, users[at], amount);
      total += amount * this.activity(users[at]);
    }
    const { indices, values } = this.tallies.items.take();
    const scale = train.columns / total;
    for (let at = 0; at < values.length; at++) values[at] = 1 + scale * values[at];
    // The back end's logarithm is several times as fast as `Math.log`.
    tf.tidy(() => values.set(peek(tf.log(tf.tensor1d(values)))));
    return { indices, values };
  }
}

/** One over the square root of each row's length, or of 1 for an empty row. */
export function inverseRoots(relation: Relation): Float32Array {
  return new Float32Array(relation.rows).map((_, row) => 1 / Math.sqrt(Math.max(1, degreeOf(relation, row))));
}

/** The candidates with a positive strength, strongest first. */
export function strongest(candidates: Int32Array, strength: (candidate: number) => number, most: number): number[] {
  const strengths = Float64Array.from(candidates, strength);
  return Array.from(topK(strengths, most))
    .filter((at) => strengths[at] > 0)
    .map((at) => candidates[at]);
}
