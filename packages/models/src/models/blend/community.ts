// The training data as the signals read it, and the sparse sums that they share.
import { degreeOf, type Person, type Relation, rowOf, type TrainingData, transpose } from "@socialrec/graph-data";
import { topK } from "@socialrec/tensor";

/** All that a signal knows of a person. Users and newcomers differ only in `user`. */
export interface Profile {
  /** Absent for a newcomer. */
  readonly user?: number;
  /** Set where a user plays a newcomer, to fit the weights: then `user` only keeps them from voting for themselves. */
  readonly unseen?: boolean;
  readonly items: Int32Array;
  /** Who influences the person. */
  readonly friends: Int32Array;
  /** Whom the person influences. */
  readonly followers: Int32Array;
  /** The attributes that the data states for the person. */
  readonly attributes: Int32Array;
}

export const NONE = new Int32Array(0);

/** At most this many of the most similar users vote, which bounds the work for any shape of data. */
const MOST_VOTERS = 500;

/**
 * The candidates with a positive value. While they are too many, those not above their mean drop out: that takes no
 * sort, and never parts equals.
 */
function leaders(values: Float32Array, candidates: Int32Array): Int32Array {
  const kept = candidates.slice();
  let count = kept.length;
  let bar = 0;
  do {
    const before = count;
    let sum = 0;
    count = 0;
    for (let at = 0; at < before; at++) {
      if (values[kept[at]] <= bar) continue;
      sum += values[kept[at]];
      kept[count++] = kept[at];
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
  /** The users who have an item to vote for. */
  private readonly voters: Int32Array;
  private readonly similarities: Float32Array;

  constructor(readonly data: TrainingData) {
    this.owners = transpose(data.train);
    this.followers = data.directed ? transpose(data.friends) : data.friends;
    this.tagged = transpose(data.itemAttributes);
    this.voters = new Int32Array(data.users.size).map((_, user) => user).filter((user) => this.activity(user) > 0);
    this.similarities = new Float32Array(data.users.size);
  }

  profileOf(person: Person): Profile {
    if (typeof person !== "number") {
      const [items, friends] = [person.items, person.friends].map((list) => Int32Array.from(new Set(list)).sort());
      return { items, friends, followers: this.data.directed ? NONE : friends, attributes: NONE };
    }
    const { train, friends, userAttributes } = this.data;
    return {
      user: person,
      items: rowOf(train, person),
      friends: rowOf(friends, person),
      followers: rowOf(this.followers, person),
      attributes: rowOf(userAttributes, person),
    };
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
   * @param resemble adds to each user's similarity, which starts at zero, and may then scale it
   * @param vote what a user of some similarity gives to each of their items
   */
  poll(
    { user: self }: Profile,
    resemble: (similarities: Float32Array) => void,
    vote: (similarity: number, user: number) => number,
    out: Float32Array,
  ): void {
    const { similarities } = this;
    resemble(similarities.fill(0));
    if (self !== undefined) similarities[self] = 0;
    let total = 0;
    for (const user of leaders(similarities, this.voters)) {
      const amount = vote(similarities[user], user);
      spread(this.data.train, user, amount, out);
      total += amount * this.activity(user);
    }
    const scale = out.length / total;
    for (let item = 0; item < out.length; item++) if (out[item] > 0) out[item] = Math.log(1 + scale * out[item]);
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
