import { scramble } from "../random";

const MOST_CHARACTERS = 12;
/** Three words of characters, and the id's number plus one. */
const SLOT = 4;
/** A table of up to 1 MiB stays in the cache by itself. */
const CACHED_WORDS = 2 ** 18;

/**
 * Numbers by id, for ids of up to twelve Latin-1 characters, which most are. The characters stand in the table itself,
 * so a look-up touches one cache line where a `Map` follows several pointers: on rows in no order, most of the reading time.
 */
export class ShortIds {
  private slots = new Int32Array(SLOT * 1024);
  private size = 0;
  private readonly key = new Int32Array(3);
  /** Unknown to whoever made the file, so that no file can make its ids collide. It affects no result. */
  private readonly salt = (Math.random() * 2 ** 32) | 0;

  /** Makes the id the one that `get` and `set` are about. False if it does not fit. */
  select(id: string): boolean {
    if (id.length > MOST_CHARACTERS) return false;
    const { key } = this;
    key[0] = key[1] = key[2] = 0;
    for (let at = 0; at < id.length; at++) {
      const code = id.charCodeAt(at);
      if (code === 0 || code > 255) return false;
      key[at >> 2] |= code << (8 * (at & 3));
    }
    return true;
  }

  get(): number | undefined {
    const stored = this.slots[this.slotOf(this.key, 0) + 3];
    return stored === 0 ? undefined : stored - 1;
  }

  set(number: number): void {
    const slot = this.slotOf(this.key, 0);
    this.slots.set(this.key, slot);
    this.slots[slot + 3] = number + 1;
    if (++this.size * SLOT * 2 < this.slots.length) return;
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += SLOT) {
      if (old[at + 3] !== 0) this.slots.set(old.subarray(at, at + SLOT), this.slotOf(old, at));
    }
  }

  /**
   * Brings the slots of a column's ids into the processor's cache. In a loop of their own many are fetched at once,
   * whereas between other work each look-up waits for memory alone.
   */
  prefetch(rows: readonly (readonly string[])[], column: number): void {
    if (this.slots.length < CACHED_WORDS) return;
    const { slots, key } = this;
    const homes = new Int32Array(rows.length);
    for (let row = 0; row < rows.length; row++) {
      if (this.select(rows[row][column] ?? "")) homes[row] = this.homeOf(key[0], key[1], key[2]);
    }
    // The result is stored only so that the compiler keeps the loads.
    for (let row = 0; row < homes.length; row++) homes[row] = slots[homes[row]];
  }

  private homeOf(a: number, b: number, c: number): number {
    return Math.imul(scramble(scramble(scramble(a ^ this.salt) ^ b) ^ c), SLOT) & (this.slots.length - 1);
  }

  /** The slot that holds the three words at `at`, or the empty one where they belong. */
  private slotOf(words: Int32Array, at: number): number {
    const { slots } = this;
    const a = words[at];
    const b = words[at + 1];
    const c = words[at + 2];
    let slot = this.homeOf(a, b, c);
    while (slots[slot + 3] !== 0 && (slots[slot] !== a || slots[slot + 1] !== b || slots[slot + 2] !== c)) {
      slot = (slot + SLOT) & (slots.length - 1);
    }
    return slot;
  }
}
