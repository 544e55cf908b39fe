// The few hundred trained items that are worth ranking for a person: what the signals propose, and what is popular.
import { greatest } from "@socialrec/tensor";
import { grown } from "../../time/steps";
import type { Reader } from "./signal";
import type { SignalSet } from "./signal-set";
import { type Sparse, valuesAt } from "./sparse";

/**
 * How many items each kind of source proposes, times the breadth. The factors' index is slower than all the rest, and is
 * asked only for what the breadth is above 1. Someone for whom the sources find fewer than `spare` gets that many popular items.
 */
const PROPOSED = { factors: 30, votes: 150, popular: 30, spare: 150 };
/** If the rules leave no more items than this, all are ranked. */
const FEW = 4000;
/** Votes know nothing of the rules, so where those close most items the sources propose up to this many times more. */
const MOST_WIDENING = 8;

/** What is the same for everyone under one set of rules. */
export interface Opening {
  readonly closed: Int32Array;
  readonly version: number;
  /** By item: 1 if the rules let it be listed. */
  readonly open: Uint8Array;
  /** The trained items that are candidates for everyone. */
  readonly common: Int32Array;
  readonly spare: Int32Array;
  /** Zero if `common` holds every open item. */
  readonly breadth: number;
}

export class Candidates {
  private readonly everyItem: Int32Array;
  /** One person's candidates so far. Each is closed as it is added, so that no source brings it again. */
  private readonly found: Int32Array;
  private count = 0;
  private room: Float32Array = new Float32Array(0);
  private opening?: Opening;

  /**
   * @param breadth a whole number that multiplies how many items each source proposes
   * @param always items that are candidates for everyone
   */
  constructor(
    private readonly signalSet: SignalSet,
    private readonly breadth: number,
    private readonly always: Int32Array = new Int32Array(0),
  ) {
    const { size } = signalSet.graph.data.items;
    this.everyItem = new Int32Array(size).map((_, item) => item);
    this.found = new Int32Array(size + 1);
  }

  /** The last is kept, since finding it takes passes over the catalogue. */
  openingOf(forAll: ArrayLike<number>): Opening {
    const [{ signals, graph, version }, last] = [this.signalSet, this.opening];
    const same = last?.closed.length === forAll.length && last.closed.every((item, at) => item === forAll[at]);
    if (same && last.version === version) return last;
    const [closed, open] = [Int32Array.from(forAll), new Uint8Array(graph.size).fill(1)];
    for (let at = 0; at < closed.length; at++) open[closed[at]] = 0;
    const left = graph.size - closed.length;
    const breadth = left <= FEW ? 0 : this.breadth * Math.min(MOST_WIDENING, Math.floor(graph.size / left));
    const facts = signals.flatMap((signal) => (signal.of === "item" && signal.proposes ? [signal.values()] : []));
    const { everyItem } = this;
    const bestOf = (indices: Int32Array, count: number): Int32Array => {
      this.addAll(breadth === 0 ? everyItem : this.always, open);
      for (const all of facts) {
        const values = indices === everyItem ? all : valuesAt(all, indices, new Float32Array(indices.length));
        this.addBest({ indices, values }, breadth * count, open);
      }
      return this.take(open);
    };
    const spare = bestOf(everyItem, PROPOSED.spare);
    const common = bestOf(spare, PROPOSED.popular);
    this.opening = { closed, version, open, common, spare, breadth };
    return this.opening;
  }

  /**
   * Each person's candidates.
   * @param readers the signals, prepared for these people
   * @param hidden for each person, lists of the items that they may not be offered
   */
  gather(
    readers: readonly (Reader | undefined)[],
    { closed, open, common, spare, breadth }: Opening,
    hidden: readonly (readonly ArrayLike<number>[])[],
  ): Int32Array[] {
    const wanted = { k: (breadth - 1) * PROPOSED.factors, forAll: closed, forRow: (row: number) => hidden[row] };
    const sources = breadth === 0 ? [] : readers.flatMap((reader) => reader?.propose?.(wanted) ?? []);
    return hidden.map((own, row) => {
      // The person's hidden items are closed in the same way as their candidates, and opened again with them.
      for (const items of own) this.addAll(items, open);
      const first = this.count;
      for (const source of sources) this.addBest(source(row), breadth * PROPOSED.votes, open, first);
      this.addAll(this.count - first < PROPOSED.spare ? spare : common, open);
      return this.take(open, first);
    });
  }

  private addAll(items: ArrayLike<number>, open: Uint8Array): void {
    const [{ found }, trained] = [this, this.everyItem.length];
    for (let at = 0; at < items.length; at++) {
      if (items[at] >= trained) continue;
      found[this.count] = items[at];
      this.count += open[items[at]];
      open[items[at]] = 0;
    }
  }

  /**
   * Adds the open items with the greatest positive values.
   * @param first from here on, those that were found count among them
   */
  private addBest({ indices, values }: Sparse, most: number, open: Uint8Array, first = 0): void {
    const [{ found, count }, trained] = [this, this.everyItem.length];
    this.room = grown(this.room, indices.length);
    const shown = this.room.subarray(0, indices.length);
    for (let at = first; at < count; at++) open[found[at]] = 1;
    for (let at = 0; at < shown.length; at++) shown[at] = indices[at] < trained ? open[indices[at]] * values[at] : 0;
    for (let at = first; at < count; at++) open[found[at]] = 0;
    const best = greatest(shown, most);
    for (let at = 0; at < best.length; at++) best[at] = indices[best[at]];
    this.addAll(best, open);
  }

  /** Those found from a position on. All are opened again. */
  private take(open: Uint8Array, first = 0): Int32Array {
    const { found, count } = this;
    for (let at = 0; at < count; at++) open[found[at]] = 1;
    this.count = 0;
    return found.slice(first, count);
  }
}
