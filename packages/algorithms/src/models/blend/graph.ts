// The training data as the signals read it, and the sparse sums that they share.
import { degreeOf, type Query, type Relation, rowOf, type TrainingData, transpose } from "@socialrec/graph-data";
import { peek, tf, topK } from "@socialrec/tensor";

/** A vector by its entries that are not zero, in ascending order. */
export interface Sparse {
  readonly indices: Int32Array;
  readonly values: Float32Array;
}

/** Adds up rows of a relation, at a cost that follows the entries touched and hardly the number of columns. */
export class SparseAccumulator {
  private readonly sums: Float32Array;
  /** One bit for each column, from which the entries come back in order with no sort. */
  private readonly touched: Int32Array;
  private readonly found: Sparse;

  constructor(columns: number) {
    this.sums = new Float32Array(columns);
    this.touched = new Int32Array(Math.ceil(columns / 32));
    this.found = { indices: new Int32Array(columns), values: new Float32Array(columns) };
  }

  /** Adds an amount to every column of a row. */
  add({ offsets, indices }: Pick<Relation, "offsets" | "indices">, row: number, amount: number): void {
    const { sums, touched } = this;
    for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
      const column = indices[at];
      sums[column] += amount;
      touched[column >>> 5] |= 1 << column;
    }
  }

  /** The sums so far, which the next call overwrites. The accumulator starts again from zero. */
  take(): Sparse {
    const { sums, touched } = this;
    const { indices, values } = this.found;
    let count = 0;
    for (let at = 0; at < touched.length; at++) {
      for (let word = touched[at]; word !== 0; word &= word - 1) {
        const column = at * 32 + 31 - Math.clz32(word & -word);
        indices[count] = column;
        values[count++] = sums[column];
        sums[column] = 0;
      }
    }
    touched.fill(0);
    return { indices: indices.subarray(0, count), values: values.subarray(0, count) };
  }
}

/** All that a signal knows of a person. Users and newcomers are read alike. */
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
 * The positions of at most `MOST_VOTERS` of the greatest positive values. Each pass drops the values that are not above
 * the mean, which needs no sort and treats equal values alike.
 * @param kept has room for every position
 */
function topVoters(values: Float32Array, kept: Int32Array): Int32Array {
  let count = values.length;
  for (let at = 0; at < count; at++) kept[at] = at;
  let bar = 0;
  do {
    const before = count;
    let sum = 0;
    count = 0;
    // No `if` here: its outcome is close to random, so the processor would often mispredict it.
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
export function addToColumns({ offsets, indices }: Relation, row: number, amount: number, out: Float32Array): void {
  for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) out[indices[at]] += amount;
}

/** The training data with the transposes that the signals walk. */
export class InteractionGraph {
  /** items × users. */
  readonly owners: Relation;
  /** The transpose of `data.friends`. */
  readonly followers: Relation;
  /** attributes × items. */
  readonly attributeItems: Relation;
  /** Shared by the signals, so each must call `take` before it returns. */
  readonly accumulators: { readonly users: SparseAccumulator; readonly items: SparseAccumulator };
  private readonly positions: Int32Array;

  constructor(readonly data: TrainingData) {
    this.owners = transpose(data.train);
    this.followers = data.directed ? transpose(data.friends) : data.friends;
    this.attributeItems = transpose(data.itemAttributes);
    this.accumulators = {
      users: new SparseAccumulator(data.users.size),
      items: new SparseAccumulator(data.items.size),
    };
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
  neighbourVotes(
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
    for (const at of topVoters(similarities, this.positions)) {
      const amount = vote(similarities[at], users[at]);
      this.accumulators.items.add(train, users[at], amount);
      total += amount * this.activity(users[at]);
    }
    const { indices, values } = this.accumulators.items.take();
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
export function topPositive(candidates: Int32Array, strength: (candidate: number) => number, most: number): number[] {
  const strengths = Float64Array.from(candidates, strength);
  return Array.from(topK(strengths, most))
    .filter((at) => strengths[at] > 0)
    .map((at) => candidates[at]);
}
