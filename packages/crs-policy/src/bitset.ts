/** A set of the integers below a bound, one bit each. */
export class Bitset {
  private constructor(
    private readonly words: Int32Array,
    private count: number,
  ) {}

  static empty(bound: number): Bitset {
    return new Bitset(new Int32Array(Math.ceil(bound / 32)), 0);
  }

  /** The places at which the flags, each 0 or 1, are 1. */
  static of(flags: Uint8Array): Bitset {
    const set = Bitset.empty(flags.length);
    let count = 0;
    for (let at = 0; at < set.words.length; at++) {
      let word = 0;
      for (let value = 32 * at, end = Math.min(flags.length, value + 32); value < end; value++) {
        word |= flags[value] << value;
        count += flags[value];
      }
      set.words[at] = word;
    }
    set.count = count;
    return set;
  }

  get size(): number {
    return this.count;
  }

  clone(): Bitset {
    return new Bitset(this.words.slice(), this.count);
  }

  has(value: number): boolean {
    return (this.words[value >>> 5] & (1 << value)) !== 0;
  }

  add(value: number): void {
    if (this.has(value)) return;
    this.words[value >>> 5] |= 1 << value;
    this.count++;
  }

  /** A new set of the members that are among the values. */
  among(values: ArrayLike<number>): Bitset {
    const result = Bitset.empty(this.words.length * 32);
    for (let i = 0; i < values.length; i++) if (this.has(values[i])) result.add(values[i]);
    return result;
  }

  /** A new set of the members that are not among the values. */
  without(values: ArrayLike<number>): Bitset {
    const result = this.clone();
    for (let i = 0; i < values.length; i++) {
      if (!result.has(values[i])) continue;
      result.words[values[i] >>> 5] ^= 1 << values[i];
      result.count--;
    }
    return result;
  }

  /** The members, ascending. */
  toArray(): Int32Array {
    const members = new Int32Array(this.count);
    for (let at = 0, found = 0; at < this.words.length; at++) {
      for (let word = this.words[at]; word !== 0; word &= word - 1) {
        members[found++] = at * 32 + 31 - Math.clz32(word & -word);
      }
    }
    return members;
  }
}
