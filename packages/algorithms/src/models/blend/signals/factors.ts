// Signals from alternating least squares, over users' items and over what lies close together in time.
import { type Relation, relationOf } from "@socialrec/graph-data";
import {
  compressRows,
  matMul,
  meanWeights,
  normalizeRows,
  ProductIndex,
  pattern,
  sddmm,
  softRoot,
  spanDots,
  spmm,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import type { Timeline } from "../../../time/timeline";
import { type FactorOptions, Factors } from "../../ials/factors";
import type { InteractionGraph, Profile } from "../graph";
import type { Weighted } from "../recent";
import type { PairValues, Reader, Signal, SignalContext, SignalDefinition, Where } from "../signal";

/** Softens the square root near zero, where the estimates are noise. */
const NOISE = 1e-3;

/** An item that came after training has the mean factors of the trained items nearest to it. */
function dots(graph: InteractionGraph, vectors: Tensor2D, table: Tensor2D, where: Where): Tensor2D {
  if ("offsets" in where) return tf.reshape(sddmm(pattern(where), vectors, table), [1, where.indices.length]);
  if (where.start < table.shape[0]) return spanDots(vectors, table, where);
  const rows = graph.nearestTrainedIn(where);
  return matMul(vectors, spmm(pattern(rows), meanWeights(rows.offsets), table), "b");
}

/** The estimate for whoever has some items. It is near zero for most items, so its signed root is taken. */
function estimates(
  { graph, parameters, learned }: SignalContext,
  name: string,
  pairs: () => Relation,
  options: FactorOptions,
  itemsOf: (person: Profile) => ArrayLike<number> = ({ trainedItems }) => trainedItems,
): Signal {
  const { data } = graph;
  const factors = new Factors(parameters, name, data.items.size, pairs, options);
  learned.set(name, factors);
  let index: ProductIndex | undefined;
  const dropIndex = (): void => {
    index?.dispose();
    index = undefined;
  };
  return {
    of: "pair",
    read(people) {
      const vectors = factors.people(compressRows(people.map(itemsOf), data.items.size));
      const read: Reader = (where) => softRoot(dots(graph, vectors, factors.items.all(), where), NOISE);
      read.propose = ({ k, ...exclusions }) => {
        if (k === 0) return undefined;
        index ??= new ProductIndex(factors.items.all());
        const { indices, scores } = index.top(vectors, k, exclusions);
        return (row) => {
          const found = indices.subarray(row * k, (row + 1) * k).filter((item) => item >= 0);
          return { indices: found, values: scores.subarray(row * k, row * k + found.length) };
        };
      };
      return read;
    },
    refresh: dropIndex,
    dispose: dropIndex,
    vectors: (of) => factors.vectors(of),
    learner: () => factors.learner(),
  };
}

/** `ials` as it would be trained alone. */
export const factors: SignalDefinition = {
  weight: 3,
  create: (context) => estimates(context, "factors", () => context.graph.data.train, context.factors),
};

/** A quarter as many factors, hardly regularised: broad tastes, which reach the items that few people have. */
export const tastes: SignalDefinition = {
  weight: 1,
  create(context) {
    const width = Math.ceil(context.factors.width / 4);
    return estimates(context, "tastes", () => context.graph.data.train, { width, regularization: 10, confidence: 10 });
  },
};

/** Factors over rows that the timeline gives, for the person's last order or item. */
function overTimeline(
  name: string,
  rowsOf: (graph: InteractionGraph) => Relation,
  options: Omit<FactorOptions, "width">,
): SignalDefinition["create"] {
  return (context) => {
    const { graph } = context;
    let rows: Relation | undefined;
    const pairs = (): Relation => {
      rows ??= rowsOf(graph);
      return rows;
    };
    const last = (person: Profile): number[] =>
      [...person.recent().last.keys()].flatMap((item) => graph.nearestTrained(item));
    return {
      ...estimates(context, name, pairs, { ...options, width: context.factors.width }, last),
      vectors: undefined,
    };
  };
}

/** An order of more items than this is a stocktaking, and says little about what goes together. */
const LARGEST_ORDER = 100;

/** orders × items. */
function ordersOf({ timeline, size }: InteractionGraph): Relation {
  const [rows, items]: number[][] = [[], []];
  let count = 0;
  for (let step = 0; timeline && step < timeline.steps.length; step++) {
    const { order, size: sizes, item } = timeline.steps;
    if (sizes[order[step]] < 2 || sizes[order[step]] > LARGEST_ORDER) continue;
    count += Number(order[step] === step);
    rows.push(count - 1);
    items.push(item[step]);
  }
  return relationOf(count, size, rows, items);
}

const WINDOW = 6;
/** The latest steps of an item that its row is made from. */
const MOST_WINDOWS = 200;

/** items × items: each item, and those that someone took within a few steps of it. */
function windowsOf({ timeline, size, accumulators }: InteractionGraph): Relation {
  const { next, previous, item: items } = (timeline as Timeline).steps;
  const rows = Array.from({ length: size }, (_, item) => {
    for (const start of timeline?.stepsOf(item).slice(-MOST_WINDOWS) ?? []) {
      for (const links of [next, previous]) {
        for (let step = start, apart = 0; step >= 0 && apart <= WINDOW; step = links[step], apart++)
          accumulators.items.addOne(items[step], 1);
      }
    }
    return accumulators.items.take().indices.slice();
  });
  return { rows: size, ...compressRows(rows, size) };
}

/** What completes the last order. */
export const orderFactors: SignalDefinition = {
  weight: 1,
  needs: "orders",
  create: overTimeline("orderFactors", ordersOf, { regularization: 50, confidence: 5 }),
};

/** What is taken near the same items as the last one. */
export const windowFactors: SignalDefinition = {
  weight: 1,
  needs: "sequences",
  create: overTimeline("windowFactors", windowsOf, { regularization: 60, confidence: 20 }),
};

/** The cosine between an item's factors and the weighted sum of some items' directions. */
export function factorCosine(
  { graph, learned }: SignalContext,
  name: string,
  itemsOf: (person: Profile) => Weighted,
): PairValues & Pick<Signal, "refresh" | "dispose"> {
  const factors = learned.get(name) as Factors;
  return {
    of: "pair",
    read(people) {
      const table = factors.directions();
      const lists = people.map((person) =>
        [...itemsOf(person)].flatMap(([item, weight]) =>
          graph.nearestTrained(item).map((one, _, all) => [one, weight / all.length]),
        ),
      );
      const rows = compressRows(
        lists.map((list) => list.map(([item]) => item)),
        table.shape[0],
      );
      const weights = tf.tensor1d(Float32Array.from(lists.flat(), ([, weight]) => weight));
      const vectors = normalizeRows(spmm(pattern(rows), weights, table));
      return (span) => dots(graph, vectors, table, span);
    },
    refresh: () => factors.refresh(),
    dispose: () => factors.refresh(),
  };
}

/** How near the item is to the person's last or latest items, in the factors of another signal. */
export function nearIn(uses: string, view: "last" | "fading", weight: number): SignalDefinition {
  return {
    weight,
    needs: "order",
    uses,
    create: (context) => factorCosine(context, uses, (person) => person.recent()[view]),
  };
}
