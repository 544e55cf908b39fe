// Lists from a large catalogue: the signals propose a few hundred items for each person, and the network ranks only those.
import { queryOf } from "@socialrec/graph-data";
import {
  type CompressedRows,
  compressRows,
  type Exclusions,
  emptyLists,
  exclude,
  greatest,
  peek,
  type TopLists,
  tf,
  topK,
} from "@socialrec/tensor";
import type { TuningContext, Wanted } from "../../model";
import { grown } from "../../time/steps";
import type { Aversion } from "./aversion";
import type { Profile } from "./graph";
import { logitsOf, type Weights } from "./network";
import { PEOPLE_AT_ONCE, scan } from "./scan";
import type { Reader, Where } from "./signal";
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
interface Opening {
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
  private readonly trained: number;
  /** One person's candidates so far. Each is closed as it is added, so that no source brings it again. */
  private readonly found: Int32Array;
  private count = 0;
  private room: Float32Array = new Float32Array(0);
  private table: Float32Array = new Float32Array(0);
  private opening?: Opening;

  /**
   * @param breadth a whole number that multiplies how many items each source proposes
   * @param always trained items that are candidates for everyone
   */
  constructor(
    private readonly signalSet: SignalSet,
    private readonly breadth: number,
    private readonly aversion?: Aversion,
    private readonly always: Int32Array = new Int32Array(0),
  ) {
    this.trained = signalSet.graph.data.items.size;
    this.found = new Int32Array(this.trained + 1);
  }

  /** Each person's best candidates. What may not be listed is left out before the cut, but a list may still be short. */
  lists(people: readonly Profile[], weights: Weights, wanted: Wanted): TopLists {
    const lists = emptyLists(people.length, wanted.k);
    this.forEach(people, weights, wanted, (row, items, logits) => {
      const best = topK(logits, wanted.k);
      for (let place = 0; place < best.length; place++) {
        lists.indices[row * wanted.k + place] = items[best[place]];
        lists.scores[row * wanted.k + place] = logits[best[place]];
      }
    });
    return lists;
  }

  /** Visits each person's candidates with their logits. */
  forEach(
    people: readonly Profile[],
    weights: Weights,
    { forAll = [], forRow }: Exclusions,
    visit: (row: number, items: Int32Array, logits: Float32Array) => void,
  ): void {
    const opening = this.openingOf(forAll);
    const { signals, graph } = this.signalSet;
    for (let first = 0; first < people.length; first += PEOPLE_AT_ONCE) {
      const batch = people.slice(first, first + PEOPLE_AT_ONCE);
      const hidden = batch.map((_, row) => forRow?.(first + row) ?? []);
      tf.tidy(() => {
        const readers = signals.map((signal) => (signal.of === "pair" ? signal.read(batch) : undefined));
        const cells = compressRows(this.gather(readers, opening, hidden), this.trained);
        const logits = this.logits(batch, readers, weights, cells, cells);
        const later = graph.size - this.trained;
        const ofLater = this.laterLogits(batch, readers, weights);
        for (const row of batch.keys()) {
          const [from, to] = [cells.offsets[row], cells.offsets[row + 1]];
          const [items, scores] = [cells.indices.subarray(from, to), logits.subarray(from, to)];
          if (later === 0) visit(first + row, items, scores);
          else {
            const own = ofLater.subarray(row * later, (row + 1) * later);
            visit(first + row, ...this.withLater(items, scores, own, opening.open, hidden[row]));
          }
        }
      });
    }
  }

  /** The last is kept, since finding it takes passes over the catalogue. */
  private openingOf(forAll: ArrayLike<number>): Opening {
    const [{ signals, graph, version }, last] = [this.signalSet, this.opening];
    const same = last?.closed.length === forAll.length && last.closed.every((item, at) => item === forAll[at]);
    if (same && last.version === version) return last;
    const [closed, open] = [Int32Array.from(forAll), new Uint8Array(graph.size).fill(1)];
    for (let at = 0; at < closed.length; at++) open[closed[at]] = 0;
    const left = graph.size - closed.length;
    const breadth = left <= FEW ? 0 : this.breadth * Math.min(MOST_WIDENING, Math.floor(graph.size / left));
    const indices = new Int32Array(this.trained).map((_, item) => item);
    const [common, spare] = [PROPOSED.popular, PROPOSED.spare].map((count) => {
      this.addAll(breadth === 0 ? indices : this.always, open);
      for (const signal of signals)
        if (signal.of === "item" && signal.proposes)
          this.addBest({ indices, values: signal.values() }, breadth * count, open);
      return this.take(open);
    });
    this.opening = { closed, version, open, common, spare, breadth };
    return this.opening;
  }

  /** For each person, the trained items that are candidates. */
  private gather(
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
    const { found, trained } = this;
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
    const { found, count, trained } = this;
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

  /** One person's candidates with the later items that they may be offered. */
  private withLater(
    items: Int32Array,
    logits: Float32Array,
    ofLater: Float32Array,
    open: Uint8Array,
    hidden: readonly ArrayLike<number>[],
  ): [Int32Array, Float32Array] {
    const own = new Set(hidden.flatMap((list) => Array.from(list)));
    const places = [...ofLater.keys()].filter((at) => open[this.trained + at] && !own.has(this.trained + at));
    return [
      Int32Array.from([...items, ...places.map((at) => this.trained + at)]),
      Float32Array.from([...logits, ...places.map((at) => ofLater[at])]),
    ];
  }

  /** [people, the items that came after training]. No index knows those, so each is a candidate for everyone. */
  private laterLogits(
    people: readonly Profile[],
    readers: readonly (Reader | undefined)[],
    weights: Weights,
  ): Float32Array {
    const [start, end] = [this.trained, this.signalSet.graph.size];
    const items = new Int32Array(end - start).map((_, at) => start + at);
    return this.logits(
      people,
      readers,
      weights,
      compressRows(
        people.map(() => items),
        end,
      ),
      { start, end },
    );
  }

  /** One logit for each of the cells, which `where` names for the readers. */
  private logits(
    people: readonly Profile[],
    readers: readonly (Reader | undefined)[],
    weights: Weights,
    { offsets, indices }: CompressedRows,
    where: Where,
  ): Float32Array {
    const [{ signals }, { length }] = [this.signalSet, indices];
    if (length === 0) return new Float32Array(0);
    this.table = grown(this.table, (signals.length + 1) * length);
    const table = this.table.subarray(0, (signals.length + 1) * length).fill(1, signals.length * length);
    for (const [input, signal] of signals.entries()) {
      const [row, reader] = [table.subarray(input * length, (input + 1) * length), readers[input]];
      if (reader) row.set(peek(reader(where)));
      else if (signal.of === "item") valuesAt(signal.values(), indices, row);
      else if (signal.of === "person")
        for (const [at, person] of people.entries()) row.fill(signal.value(person), offsets[at], offsets[at + 1]);
    }
    const logits = logitsOf(table, weights);
    for (const [row, person] of people.entries()) {
      const [from, to] = [offsets[row], offsets[row + 1]];
      const own = "start" in where ? where : compressRows([indices.subarray(from, to)], where.columns);
      if (to > from) this.aversion?.lower(person, own, logits.subarray(from, to));
    }
    return logits;
  }
}

/** The breadths to choose from, and the share of a sample's top twenties that the candidates must hold. */
const TRIAL = { breadths: [1, 2, 4, 8], users: 256, k: 20, kept: 0.975 };

/**
 * The least breadth at which candidates hold nearly all of the best items of a sample of users.
 * @param always whether to settle for the greatest if none does, and not to score every item
 */
export async function breadthNeeded(
  signalSet: SignalSet,
  weights: Weights,
  { data, random, progress }: TuningContext,
  always: boolean,
): Promise<number | undefined> {
  const [{ size }, { k, breadths }] = [data.items, TRIAL];
  const users = random.derive("candidates").permutation(data.users.size).subarray(0, TRIAL.users);
  const people = signalSet.profilesOf(Array.from(users, (user) => queryOf(data, user)));
  const wanted = { k, forRow: (row: number) => [people[row].items] };
  const best: Int32Array[] = [];
  while (best.length < people.length) {
    await progress("trying candidates", best.length, people.length);
    const logits = scan(signalSet, people.slice(best.length, best.length + PEOPLE_AT_ONCE), weights);
    for (let start = 0; start < logits.length; start += size) {
      const own = logits.subarray(start, start + size);
      exclude(own, wanted, best.length);
      best.push(topK(own, k));
    }
  }
  const suffices = (breadth: number): boolean => {
    const { indices } = new Candidates(signalSet, breadth).lists(people, weights, wanted);
    const found = best.flatMap((items, row) =>
      Array.from(items, (item) => indices.subarray(row * k, (row + 1) * k).includes(item)),
    );
    return found.filter(Boolean).length >= TRIAL.kept * found.length;
  };
  return breadths.find(suffices) ?? (always ? breadths.at(-1) : undefined);
}
