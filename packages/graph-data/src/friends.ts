import { type Dataset, datasetOf, splitOf } from "./dataset";
import type { Random } from "./random";
import { emptyRelation, filterPairs, pairRows, type Relation, relationOf, transpose, union } from "./relation";
import { Snapshot } from "./snapshot/snapshot";
import type { TrainingData } from "./training-data";

export type FriendsVariant = "real" | "shuffled" | "none";

const SWAPS_PER_LINK = 10;

/** Distinct links under change, in one open-addressed table: a `Set` ends at 2²⁴ entries. */
class LinkSet {
  private readonly slots: Float64Array;

  constructor(
    private readonly users: number,
    private readonly directed: boolean,
    links: number,
  ) {
    // A swap round adds at most two keys a link to those it began with.
    this.slots = new Float64Array(4 * links + 1);
  }

  private keyOf(a: number, b: number): number {
    return 1 + (this.directed || a < b ? a * this.users + b : b * this.users + a);
  }

  private slotOf(key: number): number {
    let slot = Math.floor((Math.imul(key % 2 ** 32, 0x9e3779b1) >>> 0) * (this.slots.length / 2 ** 32));
    while (this.slots[slot] !== 0 && Math.abs(this.slots[slot]) !== key) slot = (slot + 1) % this.slots.length;
    return slot;
  }

  has(a: number, b: number): boolean {
    return this.slots[this.slotOf(this.keyOf(a, b))] > 0;
  }

  /** A removed link keeps its slot, negated. */
  set(a: number, b: number, present: boolean): void {
    const key = this.keyOf(a, b);
    this.slots[this.slotOf(key)] = present ? key : -key;
  }
}

/**
 * Maslov and Sneppen's rewiring: links a→b and c→d become a→d and c→b, unless that makes a loop or a repeat.
 * Every user keeps their number of links, in and out.
 */
function rewire({ friends, directed }: TrainingData, random: Random): Relation {
  const links = directed ? friends : filterPairs(friends, (user, friend) => user < friend);
  const [from, to] = [pairRows(links), links.indices.slice()];
  for (let round = 0; round < SWAPS_PER_LINK; round++) {
    const present = new LinkSet(friends.rows, directed, from.length);
    for (let link = 0; link < from.length; link++) present.set(from[link], to[link], true);
    for (let first = 0; first < from.length; first++) {
      const second = random.int(from.length);
      if (!directed && random.int(2) === 1) [from[second], to[second]] = [to[second], from[second]];
      const [a, b, c, d] = [from[first], to[first], from[second], to[second]];
      if (a === d || c === b || present.has(a, d) || present.has(c, b)) continue;
      present.set(a, b, false);
      present.set(c, d, false);
      present.set(a, d, true);
      present.set(c, b, true);
      [to[first], to[second]] = [d, b];
    }
  }
  const rewired = relationOf(friends.rows, friends.rows, from, to);
  return directed ? rewired : union(rewired, transpose(rewired));
}

/** The same data with its own friends, with random ones in the same numbers, or with none: to measure their worth. */
export function withFriends(dataset: Dataset, variant: FriendsVariant, random: Random): Dataset {
  if (variant === "real") return dataset;
  const { training } = dataset;
  const friends =
    variant === "none" ? emptyRelation(training.users.size, training.users.size) : rewire(training, random);
  return { ...dataset, ...datasetOf(new Snapshot({ ...dataset.snapshot.toData(), friends }), splitOf(dataset)) };
}
