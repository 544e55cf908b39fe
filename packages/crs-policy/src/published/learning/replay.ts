// Schaul et al., "Prioritized Experience Replay", ICLR 2016.
import type { Random } from "@socialrec/graph-data";

/** Added to every error, so that no entry becomes impossible to draw. */
const LEAST_ERROR = 0.01;
/** What the first entries are assumed to miss by. */
const FIRST_ERROR = 0.1;

export interface ReplaySample<Entry> {
  readonly entries: Entry[];
  /** Where the entries are held, for `update`. */
  readonly slots: Int32Array;
  /** Importance weights, one an entry, the greatest being 1. */
  readonly weights: Float32Array;
}

/** The latest entries, each drawn in proportion to (|error| + 0.01)^exponent. An exponent of 0 is uniform replay. */
export class Replay<Entry> {
  private readonly entries: Entry[] = [];
  /** A binary tree of sums: node n has the children 2n and 2n + 1, and slot s is the leaf `leaves + s`. */
  private readonly sums: Float64Array;
  private readonly leaves: number;
  private added = 0;
  private greatestError = FIRST_ERROR;

  constructor(
    private readonly capacity: number,
    private readonly exponent: number,
  ) {
    if (!Number.isInteger(capacity) || capacity < 1 || !(exponent >= 0))
      throw new RangeError(
        `Replay: the capacity ${capacity} must be 1 or more, and the exponent ${exponent} 0 or more.`,
      );
    this.leaves = 2 ** Math.ceil(Math.log2(capacity));
    this.sums = new Float64Array(2 * this.leaves);
  }

  get size(): number {
    return this.entries.length;
  }

  /** Takes the oldest entry's place once the replay is full. It starts at the greatest error so far, to be seen soon. */
  add(entry: Entry): void {
    const slot = this.added++ % this.capacity;
    this.entries[slot] = entry;
    this.prioritise(slot, this.greatestError);
  }

  /**
   * One draw from each of `count` equal parts of the total priority.
   * @param correction β: at 1 the weights wholly undo the bias of the draws
   */
  sample(count: number, correction: number, random: Random): ReplaySample<Entry> {
    if (this.size === 0) throw new RangeError("Replay.sample: nothing has been added.");
    const slots = new Int32Array(count).map((_, part) => this.find(((part + random.float()) / count) * this.sums[1]));
    const priorities = Array.from(slots, (slot) => this.sums[this.leaves + slot]);
    const least = priorities.reduce((a, b) => Math.min(a, b));
    const weights = Float32Array.from(priorities, (priority) => (least / priority) ** correction);
    return { entries: Array.from(slots, (slot) => this.entries[slot]), slots, weights };
  }

  /** Records how far the entries of a sample were off. */
  update(slots: Int32Array, errors: ArrayLike<number>): void {
    for (const [at, slot] of slots.entries()) {
      const error = Math.abs(errors[at]);
      this.greatestError = Math.max(this.greatestError, error);
      this.prioritise(slot, error);
    }
  }

  private prioritise(slot: number, error: number): void {
    const { sums } = this;
    sums[this.leaves + slot] = (error + LEAST_ERROR) ** this.exponent;
    for (let node = (this.leaves + slot) >> 1; node >= 1; node >>= 1) sums[node] = sums[2 * node] + sums[2 * node + 1];
  }

  /** The slot in which the running total of priorities passes `mass`. */
  private find(mass: number): number {
    let node = 1;
    for (let left = mass; node < this.leaves; ) {
      node *= 2;
      if (left >= this.sums[node]) left -= this.sums[node++];
    }
    // Rounding can carry a draw past the last entry.
    return Math.min(node - this.leaves, this.size - 1);
  }
}
