/** MurmurHash3's finaliser: a bijection of 32-bit words in which every input bit affects every output bit. */
export function scramble(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return (x ^ (x >>> 16)) >>> 0;
}

function absorb(hash: number, key: number | string): number {
  if (typeof key === "number") return scramble(scramble(hash + 0x9e3779b9 + Math.floor(key / 2 ** 32)) ^ key);
  let result = absorb(hash, key.length);
  for (let i = 0; i < key.length; i++) result = absorb(result, key.charCodeAt(i));
  return result;
}

/** 32 bits that depend on every character of the text. */
export function hashOf(text: string): number {
  let hash = text.length;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193) ^ (hash >>> 15);
  return scramble(hash);
}

/** Seeded random numbers (the SFC32 generator). Every random choice in socialrec comes from one of these. */
export class Random {
  private readonly state = new Int32Array(4);
  private readonly path: readonly (number | string)[];

  /** The stream depends on the integer seed and on every key after it. */
  constructor(seed: number, ...keys: (number | string)[]) {
    this.path = [seed, ...keys];
    for (let word = 0; word < 3; word++) this.state[word] = this.path.reduce(absorb, word);
    for (let i = 0; i < 8; i++) this.uint32();
  }

  /** An independent stream that depends on the keys, but not on how much of this stream has been used. */
  derive(...keys: (number | string)[]): Random {
    return new Random(0, ...this.path, ...keys);
  }

  uint32(): number {
    const state = this.state;
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return result >>> 0;
  }

  /** Uniform in [0, 1). */
  float(): number {
    return this.uint32() / 2 ** 32;
  }

  /** Uniform in 0 … bound − 1. */
  int(bound: number): number {
    return Math.floor(this.float() * bound);
  }

  /** Standard normal, by Box and Muller's method. */
  normal(): number {
    return Math.sqrt(-2 * Math.log(1 - this.float())) * Math.cos(2 * Math.PI * this.float());
  }

  pick<T>(values: ArrayLike<T>): T {
    return values[this.int(values.length)];
  }

  /** Shuffles in place and returns its argument. */
  shuffle<T extends { length: number; [index: number]: unknown }>(values: T): T {
    for (let i = values.length - 1; i > 0; i--) {
      const j = this.int(i + 1);
      const held = values[i];
      values[i] = values[j];
      values[j] = held;
    }
    return values;
  }

  /** 0 … length − 1 in random order. */
  permutation(length: number): Int32Array {
    return this.shuffle(new Int32Array(length).map((_, index) => index));
  }
}
