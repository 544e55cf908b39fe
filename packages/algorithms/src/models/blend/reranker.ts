// Lists from a large catalogue: the network ranks only each person's candidates, and the items that came after training.
import { queryOf } from "@socialrec/graph-data";
import {
  type CompressedRows,
  compressRows,
  type Exclusions,
  emptyLists,
  exclude,
  peek,
  type TopLists,
  tf,
  topK,
} from "@socialrec/tensor";
import type { TuningContext, Wanted } from "../../model";
import { grown } from "../../time/steps";
import type { Aversion } from "./aversion";
import { Candidates } from "./candidates";
import type { Profile } from "./graph";
import { logitsOf, type Weights } from "./network";
import { PEOPLE_AT_ONCE, scan } from "./scan";
import type { Reader, Where } from "./signal";
import type { SignalSet } from "./signal-set";
import { valuesAt } from "./sparse";

export class Reranker {
  private readonly trained: number;
  private table: Float32Array = new Float32Array(0);

  constructor(
    private readonly signalSet: SignalSet,
    private readonly candidates: Candidates,
    private readonly aversion?: Aversion,
  ) {
    this.trained = signalSet.graph.data.items.size;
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
    const opening = this.candidates.openingOf(forAll);
    const { signals, graph } = this.signalSet;
    for (let first = 0; first < people.length; first += PEOPLE_AT_ONCE) {
      const batch = people.slice(first, first + PEOPLE_AT_ONCE);
      const hidden = batch.map((_, row) => forRow?.(first + row) ?? []);
      tf.tidy(() => {
        const readers = signals.map((signal) => (signal.of === "pair" ? signal.read(batch) : undefined));
        const cells = compressRows(this.candidates.gather(readers, opening, hidden), this.trained);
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

  /** One person's candidates with the later items that they may be offered. */
  private withLater(
    items: Int32Array,
    logits: Float32Array,
    ofLater: Float32Array,
    open: Uint8Array,
    hidden: readonly ArrayLike<number>[],
  ): [Int32Array, Float32Array] {
    const closed = new Set(hidden.flatMap((list) => Array.from(list)));
    const [all, scores] = [
      new Int32Array(items.length + ofLater.length),
      new Float32Array(items.length + ofLater.length),
    ];
    all.set(items);
    scores.set(logits);
    let count = items.length;
    for (let item = this.trained; item < open.length; item++) {
      if (!open[item] || closed.has(item)) continue;
      all[count] = item;
      scores[count++] = ofLater[item - this.trained];
    }
    return [all.subarray(0, count), scores.subarray(0, count)];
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
    const { indices } = new Reranker(signalSet, new Candidates(signalSet, breadth)).lists(people, weights, wanted);
    const found = best.flatMap((items, row) =>
      Array.from(items, (item) => indices.subarray(row * k, (row + 1) * k).includes(item)),
    );
    return found.filter(Boolean).length >= TRIAL.kept * found.length;
  };
  return breadths.find(suffices) ?? (always ? breadths.at(-1) : undefined);
}
