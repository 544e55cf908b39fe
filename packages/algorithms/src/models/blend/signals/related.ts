// Signals from the table of related items: a few of its rows, and one more hop from the best items that those give, which is
// the next term of a graph filter.
import {
  compressRows,
  greatest,
  meanWeights,
  type Parameter,
  peek,
  RowSums,
  type Span,
  segments,
  softRoot,
  spmm,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import type { OptimizerStep } from "../../../model";
import type { InteractionGraph, Profile } from "../graph";
import { relatedTable, relatedWidth, SCALE } from "../related-table";
import type { PairValues, Reader, SignalContext, SignalDefinition, Where } from "../signal";
import { SparseRows } from "../sparse-rows";
import { bySharedOwners } from "./votes";

/** The entries that one hop reads. With many items to start from it reads only the head of each row, but at least `fewest`. */
const READ = { inAll: 2000, fewest: 24 };
/** The items that the second hop starts from. */
const SECOND_HOP = 40;
/** Softens the square root near zero. */
const NOISE = 1e-3;

type View = "sums" | "peaks" | "hops";

/** [people, span]: for each item that came after training, the mean over the trained items nearest to it. */
function borrowed(graph: InteractionGraph, read: Reader, people: number, span: Span): Tensor2D {
  const { offsets, indices, columns } = graph.nearestTrainedIn(span);
  const values = tf.reshape(read(compressRows(Array(people).fill(indices), columns)), [people, indices.length]);
  return tf.transpose(spmm(segments(offsets), meanWeights(offsets), tf.transpose(values) as Tensor2D));
}

class RelatedItems {
  private readonly table: Parameter;
  /** Made on first use, from the table. */
  private sums?: RowSums;
  /** By item. It is all zeros between two people. */
  private readonly owned: Uint8Array;
  private readonly rows: Record<View, SparseRows>;
  /** The batch that `rows` hold, so that three signals cost one walk. */
  private walked?: readonly Profile[];

  constructor(private readonly context: SignalContext) {
    const { data, accumulators } = context.graph;
    this.table = context.parameters.add("related", [data.items.size, 2 * relatedWidth(data.items.size)]);
    this.owned = new Uint8Array(data.items.size);
    const rows = (): SparseRows => new SparseRows(accumulators.items);
    this.rows = { sums: rows(), peaks: rows(), hops: rows() };
  }

  /** Fills the table, unless an earlier epoch has. */
  *learn(): Generator<OptimizerStep> {
    const { data, owners } = this.context.graph;
    if (!peek(this.table.all()).some((entry) => entry > 0)) this.table.assign(yield* relatedTable(data.train, owners));
  }

  refresh(): void {
    this.sums = undefined;
    this.walked = undefined;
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
    const { rows, table } = this;
    this.sums ??= new RowSums(peek(table.all()), table.shape[0], table.shape[1] / 2);
    const headOf = ({ length }: Int32Array): number => Math.max(READ.fewest, Math.floor(READ.inAll / (length || 1)));
    const share = 1 / Math.sqrt(own.length);
    const { indices, sums, peaks } = this.sums.of(own, headOf(own));
    rows.peaks.set(row, { indices, values: peaks });
    for (let at = 0; at < sums.length; at++) sums[at] *= share;
    rows.sums.set(row, { indices, values: sums });
    // The second hop starts from the best items that the person does not have.
    const { owned } = this;
    for (let at = 0; at < own.length; at++) owned[own[at]] = 1;
    for (let at = 0; at < sums.length; at++) if (owned[indices[at]]) sums[at] = 0;
    for (let at = 0; at < own.length; at++) owned[own[at]] = 0;
    const best = greatest(sums, SECOND_HOP);
    const factors = new Float32Array(best.length).map((_, at) => sums[best[at]] / SCALE);
    const hops = this.sums.of(
      best.map((at) => indices[at]),
      headOf(best),
      factors,
    );
    rows.hops.set(row, { indices: hops.indices, values: hops.sums });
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
      refresh: () => table.refresh(),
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
