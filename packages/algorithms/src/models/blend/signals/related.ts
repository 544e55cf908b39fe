// A sparse item-item model. Each item keeps the few that its owners are likeliest to have too, by a random walk of two steps
// with popularity damped, as in RP3β. A person's signals are then a few rows of that table, and one more hop from the best
// items that those give, which is the next term of a graph filter.
import { degreeOf, rowOf } from "@socialrec/graph-data";
import {
  compressRows,
  meanWeights,
  type Parameter,
  peek,
  type Span,
  segments,
  softRoot,
  spmm,
  type Tensor2D,
  tf,
  topK,
} from "@socialrec/tensor";
import type { OptimizerStep } from "../../../model";
import type { InteractionGraph, Profile } from "../graph";
import type { PairValues, Reader, SignalContext, SignalDefinition, Where } from "../signal";
import { greatest, type Sparse } from "../sparse";
import { SparseRows } from "../sparse-rows";
import { bySharedOwners } from "./votes";

/** The weight from item i to j is Σ activity(u)^−user · popularity(i)^−from · popularity(j)^−to, over the users u with both. */
const DAMPING = { user: 0.35, from: 0.65, to: 0.25 };
/** The length of a row. It shrinks on a very large catalogue, so that the table has about `inAll` entries. */
const KEPT = { most: 100, fewest: 32, inAll: 2 ** 23 };
/** Someone with more items than this says little about what goes together, and would cost their square. */
const MOST_ITEMS = 2000;
/** An item's owners are read at even steps if their items come to more than this. */
const MOST_READ = 2 ** 16;
/** The entries that one hop reads. With many items to start from it reads only the head of each row, but at least `fewest`. */
const READ = { inAll: 2000, fewest: 24 };
/** The items that the second hop starts from. */
const SECOND_HOP = 40;
const ROWS_BETWEEN_PAUSES = 1000;
/** Weights are about a tenth, so this brings their roots to about 1. */
const SCALE = 10;
/** Softens the square root near zero. */
const NOISE = 1e-3;

export function relatedWidth(items: number): number {
  return Math.min(items, Math.max(KEPT.fewest, Math.min(KEPT.most, Math.floor(KEPT.inAll / items))));
}

type View = "sums" | "peaks" | "hops";

/** [people, span]: for each item that came after training, the mean over the trained items nearest to it. */
function borrowed(graph: InteractionGraph, read: Reader, people: number, span: Span): Tensor2D {
  const { offsets, indices, columns } = graph.nearestTrainedIn(span);
  const values = tf.reshape(read(compressRows(Array(people).fill(indices), columns)), [people, indices.length]);
  return tf.transpose(spmm(segments(offsets), meanWeights(offsets), tf.transpose(values) as Tensor2D));
}

class RelatedItems {
  /** [items, 2 · width]: pairs of an item and its weight. Weights fall along a row, and a short one ends in zeros. */
  private readonly table: Parameter;
  private readonly width: number;
  /** For each item, the sum and the greatest of the amounts added, side by side so that one read from memory brings both. */
  private readonly cells: Float32Array;
  /** The same memory. Integers compare without a branch, and floats do not. */
  private readonly bits: Int32Array;
  /** The items that have an amount, in the order of their first. Unlike `SparseAccumulator`, it never passes over the catalogue. */
  private readonly found: Int32Array;
  private count = 0;
  private readonly room: Float32Array;
  private readonly rows: Record<View, SparseRows>;
  /** The batch that `rows` hold, so that three signals cost one walk. */
  private walked?: readonly Profile[];

  constructor(private readonly context: SignalContext) {
    const [{ data, accumulators }, { parameters }] = [context.graph, context];
    const { size } = data.items;
    this.width = relatedWidth(size);
    this.table = parameters.add("related", [size, 2 * this.width]);
    [this.cells, this.found, this.room] = [
      new Float32Array(2 * size),
      new Int32Array(size + 1),
      new Float32Array(size),
    ];
    this.bits = new Int32Array(this.cells.buffer);
    const rows = (): SparseRows => new SparseRows(accumulators.items);
    this.rows = { sums: rows(), peaks: rows(), hops: rows() };
  }

  /** Fills the table, unless an earlier epoch has. */
  *learn(): Generator<OptimizerStep> {
    if (peek(this.table.all()).some((entry) => entry > 0)) return;
    const [{ owners, data }, { width }, [size]] = [this.context.graph, this, this.table.shape];
    const table = new Float32Array(2 * size * width);
    const ofUser = new Float32Array(data.users.size).map((_, user) => degreeOf(data.train, user) ** -DAMPING.user);
    const ofItem = new Float32Array(size).map((_, item) => degreeOf(owners, item) ** -DAMPING.to);
    for (let item = 0; item < size; item++) {
      const { indices, values } = this.sharedWith(item, ofUser, ofItem);
      const some = greatest(values, width);
      const best = topK(
        Float32Array.from(some).map((at) => values[at]),
        width,
      ).map((at) => some[at]);
      for (let place = 0; place < best.length; place++) {
        table[2 * (item * width + place)] = indices[best[place]];
        table[2 * (item * width + place) + 1] = values[best[place]];
      }
      if (item % ROWS_BETWEEN_PAUSES === 0) yield { samples: 0, loss: 0 };
    }
    this.table.assign(table);
  }

  /** An item's weights to all the items that share an owner with it. */
  private sharedWith(item: number, ofUser: Float32Array, ofItem: Float32Array): Sparse {
    const [{ owners, data }, { cells, bits, found, room }] = [this.context.graph, this];
    const { offsets, indices } = data.train;
    const users = rowOf(owners, item).filter((user) => degreeOf(data.train, user) <= MOST_ITEMS);
    const stride = Math.ceil(users.reduce((sum, user) => sum + degreeOf(data.train, user), 0) / MOST_READ);
    let count = 0;
    for (let next = 0; next < users.length; next += stride) {
      const [user, amount] = [users[next], ofUser[users[next]]];
      for (let at = offsets[user], end = offsets[user + 1]; at < end; at++) {
        const other = indices[at];
        found[count] = other;
        count += +(bits[2 * other] === 0);
        cells[2 * other] += amount;
      }
    }
    cells[2 * item] = 0;
    const scale = SCALE * stride * degreeOf(owners, item) ** -DAMPING.from;
    for (let at = 0; at < count; at++) {
      room[at] = cells[2 * found[at]] * scale * ofItem[found[at]];
      cells[2 * found[at]] = 0;
    }
    return { indices: found.subarray(0, count), values: room.subarray(0, count) };
  }

  reader(people: readonly Profile[], view: View): Reader {
    if (this.walked !== people) for (const [row, person] of people.entries()) this.walk(row, person);
    this.walked = people;
    const sparse = this.rows[view].reader(people.length);
    const { graph } = this.context;
    const isLater = (where: Where): where is Span => "start" in where && where.start >= graph.data.items.size;
    const read: Reader = (where) =>
      softRoot(isLater(where) ? borrowed(graph, sparse, people.length, where) : sparse(where), NOISE);
    return view === "peaks" ? read : Object.assign(read, { propose: sparse.propose });
  }

  private walk(row: number, { trainedItems: own }: Profile): void {
    const { cells, found, room, rows } = this;
    this.addRows(own, () => 1);
    const [sums, peaks] = [rows.sums.resize(row, this.count), rows.peaks.resize(row, this.count)];
    const share = 1 / Math.sqrt(own.length);
    for (let at = 0; at < this.count; at++) {
      sums.values[at] = share * cells[2 * found[at]];
      peaks.values[at] = cells[2 * found[at] + 1];
    }
    // The second hop starts from the best items that the person does not have.
    for (let at = 0; at < own.length; at++) cells[2 * own[at]] = 0;
    this.takeSums({ indices: sums.indices, values: room });
    peaks.indices.set(sums.indices);
    const best = greatest(room.subarray(0, sums.indices.length), SECOND_HOP);
    this.addRows(
      best.map((at) => sums.indices[at]),
      (place) => sums.values[best[place]] / SCALE,
    );
    this.takeSums(rows.hops.resize(row, this.count));
  }

  /** Adds the heads of some items' rows, each times a factor. */
  private addRows(items: Int32Array, factorOf: (place: number) => number): void {
    const { cells, bits, found, width } = this;
    const table = peek(this.table.all());
    const head = 2 * Math.min(width, Math.max(READ.fewest, (READ.inAll / items.length) | 0));
    // Reading a little of each cache line first lets all the rows wait for memory together.
    let total = 0;
    for (let place = 0; place < items.length; place++)
      for (let at = 2 * width * items[place], end = at + head; at < end; at += 16) total += table[at + 1];
    if (total === 0) return;
    let count = 0;
    for (let place = 0; place < items.length; place++) {
      const factor = factorOf(place);
      // No `if` here: its outcome would be close to random, so the processor would often mispredict it.
      for (let at = 2 * width * items[place], end = at + head; at < end && table[at + 1] > 0; at += 2) {
        const other = table[at] | 0;
        const amount = factor * table[at + 1];
        const peak = cells[2 * other + 1];
        found[count] = other;
        count += +(bits[2 * other + 1] === 0);
        cells[2 * other] += amount;
        cells[2 * other + 1] = 0.5 * (peak + amount + Math.abs(peak - amount));
      }
    }
    this.count = count;
  }

  /** Moves the sums out, and starts again from zero. */
  private takeSums({ indices, values }: Sparse): void {
    const { cells, found, count } = this;
    for (let at = 0; at < count; at++) {
      const item = found[at];
      indices[at] = item;
      values[at] = cells[2 * item];
      cells[2 * item] = 0;
      cells[2 * item + 1] = 0;
    }
    this.count = 0;
  }
}

const tables = new WeakMap<InteractionGraph, RelatedItems>();

function viewOf({ graph }: SignalContext, view: View): PairValues {
  const table = tables.get(graph) as RelatedItems;
  return { of: "pair", read: (people) => table.reader(people, view) };
}

/** The weights from all the person's items. Data with an order has signals that tell as much, and that follow live changes. */
export const related: SignalDefinition = {
  weight: 0.3,
  needs: "no order",
  create(context) {
    const table = new RelatedItems(context);
    tables.set(context.graph, table);
    return {
      ...viewOf(context, "sums"),
      explain: bySharedOwners(context.graph),
      learner: () => ({ epoch: () => table.learn() }),
    };
  },
};

/** The greatest of those weights: one item that is close can say more than many that are not. */
export const mostRelated: SignalDefinition = {
  weight: 0,
  uses: "related",
  create: (context) => viewOf(context, "peaks"),
};

/** The weights from the best items that `related` finds. It reaches items that share no owner with the person's. */
export const relatedHops: SignalDefinition = {
  weight: 0,
  uses: "related",
  create: (context) => viewOf(context, "hops"),
};
