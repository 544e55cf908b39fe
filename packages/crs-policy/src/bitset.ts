/** A set of the integers below a bound, one bit each. */
export class Bitset {
  private constructor(
    /** Bit b of word w is set if 32w + b is a member. */
    readonly words: Int32Array,
    private count: number,
  ) {}

  static empty(bound: number): Bitset {
    return new Bitset(new Int32Array(Math.ceil(bound / 32)), 0);
  }

  /** The places at which the flags, each 0 or 1, are 1. */
  static of(flags: Uint8Array): Bitset {
    const set = Bitset.empty(flags.length);
    const bytes = new DataView(flags.buffer, flags.byteOffset, flags.length);
    const whole = flags.length >>> 5;
    let count = 0;
    for (let at = 0; at < whole; at++) {
      let word = 0;
      let sums = 0;
      for (let bit = 0; bit < 32; bit += 4) {
        // The products bring four bytes' lowest bits side by side, and add up four bytes.
        const four = bytes.getInt32(32 * at + bit, true);
        word |= (Math.imul(four, 0x10204080) >>> 28) << bit;
        sums += four;
      }
      set.words[at] = word;
      count += Math.imul(sums, 0x01010101) >>> 24;
    }
    set.count = count;
    for (let value = 32 * whole; value < flags.length; value++) if (flags[value]) set.add(value);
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
