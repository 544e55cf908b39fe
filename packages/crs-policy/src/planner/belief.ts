/** The most questions that a belief can follow: one bit of a word each. */
export const MAX_QUESTIONS = 32;

const shares = new Float64Array(MAX_QUESTIONS);

/**
 * A small stand-in for a posterior, on which the lookahead tries actions out. Entry j stands for `count[j]` items,
 * each with the chance `chance[j]`, that would answer the shortlisted questions as the bits of `truth[j]` say.
 * Entries are in descending order of chance. Beliefs are refilled, so that a search allocates no arrays.
 */
export class Belief {
  size = 0;
  /** Σ chance · count: the probability of the answers that lead here. Chances are not normalised again. */
  mass = 0;
  /** The bits of the questions that may still be asked. */
  open = 0;
  readonly chance: Float64Array;
  readonly count: Float64Array;
  readonly truth: Int32Array;

  constructor(capacity: number) {
    this.chance = new Float64Array(capacity);
    this.count = new Float64Array(capacity);
    this.truth = new Int32Array(capacity);
  }

  clear(open: number): void {
    this.size = 0;
    this.mass = 0;
    this.open = open;
  }

  append(chance: number, count: number, truth: number): void {
    const at = this.size++;
    this.chance[at] = chance;
    this.count[at] = count;
    this.truth[at] = truth;
    this.mass += chance * count;
  }

  massOfBest(items: number): number {
    let mass = 0;
    for (let j = 0, room = items; j < this.size && room > 0; room -= this.count[j++]) {
      mass += Math.min(room, this.count[j]) * this.chance[j];
    }
    return mass;
  }

  /** The open question whose true answer is nearest to even odds, with its chance of a yes. */
  leastSure(): { question: number; share: number } {
    const { size, chance, count, truth, open, mass } = this;
    let seen = 0;
    for (let j = 0; j < size; j++) {
      const weight = chance[j] * count[j];
      seen |= truth[j];
      for (let bits = truth[j] & open; bits !== 0; bits &= bits - 1) shares[31 - Math.clz32(bits & -bits)] += weight;
    }
    let question = 0;
    let yes = 0;
    for (let bits = seen & open; bits !== 0; bits &= bits - 1) {
      const other = 31 - Math.clz32(bits & -bits);
      if (Math.abs(2 * shares[other] - mass) < Math.abs(2 * yes - mass)) {
        question = other;
        yes = shares[other];
      }
      shares[other] = 0;
    }
    return { question, share: yes / mass };
  }

  /** Becomes the parent after a rejected list of its k likeliest items. */
  afterList(parent: Belief, k: number): this {
    const { size, chance, count, truth } = parent;
    this.clear(parent.open);
    for (let j = 0, room = k; j < size; room -= count[j++]) {
      if (room < count[j]) this.append(chance[j], room > 0 ? count[j] - room : count[j], truth[j]);
    }
    return this;
  }

  /**
   * Becomes the parent after a yes or a no. The entries that agree and those that do not each keep their order, so the
   * two are merged. Those that do not are first pooled into entries of at least the mass `grain`, or their number would
   * double with every question.
   */
  afterAnswer(parent: Belief, question: number, yes: boolean, wrong: number, grain: number): void {
    const { size, chance, count, truth } = parent;
    const bit = 1 << question;
    const agreeing = yes ? bit : 0;
    this.clear(parent.open & ~bit);
    let pooled = 0;
    let last = 0;
    for (let j = 0, other = 0; j <= size; j++) {
      if (j < size && (truth[j] & bit) !== agreeing) continue;
      const next = j < size ? chance[j] * (1 - wrong) : 0;
      for (; other < j && chance[other] * wrong > next; other++) {
        if ((truth[other] & bit) === agreeing) continue;
        last = other;
        pooled += chance[other] * count[other];
        if (pooled * wrong < grain) continue;
        this.append(chance[other] * wrong, pooled / chance[other], truth[other]);
        pooled = 0;
      }
      if (j < size) this.append(next, count[j], truth[j]);
    }
    if (pooled === 0) return;
    const lowest = Math.min(chance[last] * wrong, this.size > 0 ? this.chance[this.size - 1] : 1);
    this.append(lowest, (pooled * wrong) / lowest, truth[last]);
  }
}
