// Lists from a large catalogue: the signals propose a few hundred items for each person, and the network ranks only those.
import { queryOf } from "@socialrec/graph-data";
import {
  type CompressedRows,
  compressRows,
  emptyLists,
  exclude,
  peek,
  type TopLists,
  tf,
  topK,
} from "@socialrec/tensor";
import type { TuningContext, Wanted } from "../../model";
import type { Aversion } from "./aversion";
import type { Profile } from "./graph";
import { logitsOf, type Weights } from "./network";
import { PEOPLE_AT_ONCE, scan } from "./scan";
import type { Reader, Where } from "./signal";
import type { SignalSet } from "./signal-set";
import { type Sparse, SparseAccumulator, topVoters } from "./sparse";

/** What a source brings: an index exactly so many, as its cost grows with them, and any other about so many at most. */
const PROPOSED = { index: 40, other: 300 };
/** If the rules leave no more items than this, all are ranked. */
const FEW = 1000;

/** A source's threshold is estimated from this many of its values, which saves all passes over them but one. */
const SAMPLED = 1024;

export class Candidates {
  private readonly found: SparseAccumulator;
  private readonly everyItem: Int32Array;
  private readonly sample = new Float32Array(SAMPLED);
  private readonly positions = new Int32Array(SAMPLED);

  constructor(
    private readonly signalSet: SignalSet,
    private readonly aversion?: Aversion,
  ) {
    const { size } = signalSet.graph.data.items;
    this.found = new SparseAccumulator(size);
    this.everyItem = new Int32Array(size).map((_, item) => item);
  }

  /** Each person's best candidates. What may not be listed is left out before the cut, but a list may still be short. */
  lists(people: readonly Profile[], weights: Weights, { k, forAll = [], forRow }: Wanted): TopLists {
    const { signals, graph } = this.signalSet;
    const open = new Uint8Array(graph.size).fill(1);
    for (let at = 0; at < forAll.length; at++) open[forAll[at]] = 0;
    const few = graph.size - forAll.length <= FEW;
    if (few)
      this.found.addAll(
        this.everyItem.filter((item) => open[item]),
        1,
      );
    for (const signal of signals) {
      if (signal.of === "item" && signal.proposes)
        this.addBest({ indices: this.everyItem, values: signal.values() }, open);
    }
    const common = this.found.take().indices.slice();
    const lists = emptyLists(people.length, k);
    for (let first = 0; first < people.length; first += PEOPLE_AT_ONCE) {
      const batch = people.slice(first, first + PEOPLE_AT_ONCE);
      const hidden = batch.map((_, row) =>
        (forRow?.(first + row) ?? []).flatMap((items) => Array.from(items)).filter((item) => open[item]),
      );
      tf.tidy(() => {
        const readers = signals.map((signal) => (signal.of === "pair" ? signal.read(batch) : undefined));
        const exclusions = { k: PROPOSED.index, forAll, forRow: (row: number) => [hidden[row]] };
        const sources = few ? [] : readers.flatMap((reader) => reader?.propose?.(exclusions) ?? []);
        const [trained, later] = [[] as Int32Array[], [] as Uint8Array[]];
        for (const [row, own] of hidden.entries()) {
          for (const item of own) open[item] = 0;
          for (let at = 0; at < common.length; at++) if (open[common[at]]) this.found.addOne(common[at], 1);
          for (const source of sources) this.addBest(source(row), open);
          trained.push(this.found.take().indices.slice());
          later.push(open.slice(this.everyItem.length));
          for (const item of own) open[item] = 1;
        }
        const cells = compressRows(trained, this.everyItem.length);
        const logits = this.logits(batch, readers, weights, cells, cells);
        const ofLater = this.laterLogits(batch, readers, weights);
        for (const [row, items] of trained.entries()) {
          const count = later[row].length;
          const scores = new Float32Array(items.length + count);
          scores.set(logits.subarray(cells.offsets[row], cells.offsets[row + 1]));
          for (let at = 0; at < count; at++)
            scores[items.length + at] = later[row][at] ? ofLater[row * count + at] : -Infinity;
          for (const [place, at] of topK(scores, k).entries()) {
            lists.indices[(first + row) * k + place] = items[at] ?? this.everyItem.length + at - items.length;
            lists.scores[(first + row) * k + place] = scores[at];
          }
        }
      });
    }
    return lists;
  }

  /** Adds the open trained items with the greatest positive values to those that were found. */
  private addBest({ indices, values }: Sparse, open: Uint8Array): void {
    const { sample, found } = this;
    let count = indices.length;
    while (count > 0 && indices[count - 1] >= this.everyItem.length) count--;
    const stride = Math.ceil(count / SAMPLED);
    let sampled = 0;
    for (let at = 0; at < count; at += stride) sample[sampled++] = open[indices[at]] * values[at];
    let bar = Infinity;
    for (const at of topVoters(sample.subarray(0, sampled), this.positions, Math.ceil(PROPOSED.other / (stride || 1))))
      bar = Math.min(bar, sample[at]);
    for (let at = 0; at < count; at++) if (values[at] >= bar && open[indices[at]]) found.addOne(indices[at], 1);
  }

  /** [people, the items that came after training]. No index knows those, so each is a candidate for everyone. */
  private laterLogits(
    people: readonly Profile[],
    readers: readonly (Reader | undefined)[],
    weights: Weights,
  ): Float32Array {
    const [start, end] = [this.everyItem.length, this.signalSet.graph.size];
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
    const table = new Float32Array((signals.length + 1) * length).fill(1, signals.length * length);
    for (const [input, signal] of signals.entries()) {
      const [row, reader] = [table.subarray(input * length, (input + 1) * length), readers[input]];
      if (reader) row.set(peek(reader(where)));
      else if (signal.of === "person")
        for (const [at, person] of people.entries()) row.fill(signal.value(person), offsets[at], offsets[at + 1]);
      else if (signal.of === "item") {
        const values = signal.values();
        for (let at = 0; at < length; at++) row[at] = values[indices[at]];
      }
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

/** Below this many items, scoring them all costs little more than finding candidates. */
const FEWEST_ITEMS = 20_000;
const TRIAL = { users: 256, k: 10, kept: 0.98 };

/** Whether the catalogue is large, and candidates hold nearly all of the top tens of a sample of users. */
export async function candidatesSuffice(
  signalSet: SignalSet,
  weights: Weights,
  { data, random, progress }: TuningContext,
): Promise<boolean> {
  const { size } = data.items;
  if (size < FEWEST_ITEMS) return false;
  const users = random.derive("candidates").permutation(data.users.size).subarray(0, TRIAL.users);
  const [candidates, { k }] = [new Candidates(signalSet), TRIAL];
  let [kept, all] = [0, 0];
  for (let first = 0; first < users.length; first += PEOPLE_AT_ONCE) {
    await progress("trying candidates", first, users.length);
    const people = signalSet.profilesOf(
      Array.from(users.subarray(first, first + PEOPLE_AT_ONCE), (user) => queryOf(data, user)),
    );
    const wanted = { k, forRow: (row: number) => [people[row].items] };
    const [{ indices }, logits] = [candidates.lists(people, weights, wanted), scan(signalSet, people, weights)];
    for (const row of people.keys()) {
      const own = logits.subarray(row * size, (row + 1) * size);
      exclude(own, wanted, row);
      const best = topK(own, k);
      kept += best.filter((item) => indices.subarray(row * k, (row + 1) * k).includes(item)).length;
      all += best.length;
    }
  }
  return kept >= TRIAL.kept * all;
}
