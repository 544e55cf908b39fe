// A logit for every item of a catalogue that is too large to score for each turn of a conversation. Candidates get their own.
// Each other item's is estimated from its popularity and from its nearest landmark, which is one of a sample that everyone scores.
import { degreeOf } from "@socialrec/graph-data";
import { normalizeRows, type Parameter, ProductIndex, peek, tf } from "@socialrec/tensor";
import type { Aversion } from "./aversion";
import { Candidates } from "./candidates";
import type { InteractionGraph, Profile } from "./graph";
import type { Weights } from "./network";
import { Reranker } from "./reranker";
import type { SignalSet } from "./signal-set";
import { valuesAt } from "./sparse";

/** Estimates cost a conversation about a fifth of a turn, so below this many items all are scored, in some tens of milliseconds at most. */
export const FEWEST_ESTIMATED = 200_000;
/** A conversation goes further down the ranking than a list does. */
const WIDER = 2;
const LANDMARKS = 512;
/** How much of what sets a landmark apart for a person holds for the items near it. */
const SHARED = 0.7;
const ITEMS_AT_ONCE = 2 ** 14;

/** The least-squares line through some points. */
function lineThrough(xs: Float32Array, ys: Float32Array): { base: number; slope: number } {
  const mean = (term: (at: number) => number): number => xs.reduce((sum, _, at) => sum + term(at), 0) / xs.length;
  const [x, y] = [mean((at) => xs[at]), mean((at) => ys[at])];
  const slope = mean((at) => (xs[at] - x) * (ys[at] - y)) / mean((at) => (xs[at] - x) ** 2) || 0;
  return { base: y - slope * x, slope };
}

/** A systematic sample of the items, by their popularity. */
function landmarksOf({ owners }: InteractionGraph): Int32Array {
  const { rows, offsets } = owners;
  const step = (item: number): number => Math.floor((LANDMARKS * (offsets[item] + item)) / (offsets[rows] + rows));
  return new Int32Array(rows).map((_, item) => item).filter((item) => step(item + 1) > step(item));
}

/** Writes each item's landmark's base, plus the slope times its popularity. */
function fillEstimates(
  out: Float32Array,
  nearest: Float32Array,
  bases: Float32Array,
  popularity: Float32Array,
  slope: number,
): void {
  for (let item = 0; item < nearest.length; item++) out[item] = bases[nearest[item] | 0] + slope * popularity[item];
}

export class Estimates {
  private readonly reranker: Reranker;
  private readonly landmarks: Int32Array;
  /** [items, 1]: which landmark is nearest to each in `factors`, counted from 1. It is 0 for an item that has no factors. */
  private readonly nearest: Parameter;
  /** ln(1 + popularity) as trained. Every later item is a candidate. */
  private readonly popularity: Float32Array;

  constructor(
    private readonly signalSet: SignalSet,
    breadth: number,
    aversion?: Aversion,
  ) {
    const { graph, parameters } = signalSet;
    const { size } = graph.data.items;
    this.popularity = new Float32Array(size).map((_, item) => Math.log1p(degreeOf(graph.owners, item)));
    this.landmarks = landmarksOf(graph);
    this.nearest = parameters.add("landmarks", [size, 1]);
    this.reranker = new Reranker(signalSet, new Candidates(signalSet, WIDER * breadth, this.landmarks), aversion);
  }

  /** Finds each item's landmark, once the factors are trained. It takes seconds, so a run saves the result. */
  *learn(): Generator<void> {
    const factors = this.signalSet.context.learned.get("factors")?.items;
    if (!factors) return;
    const nearest = new Float32Array(this.popularity.length);
    for (let start = 0; start < nearest.length; start += ITEMS_AT_ONCE) {
      tf.tidy(() => {
        const index = new ProductIndex(normalizeRows(factors.rows(this.landmarks)));
        const { indices, scores } = index.top(
          tf.slice(factors.all(), start, Math.min(ITEMS_AT_ONCE, nearest.length - start)),
          1,
        );
        index.dispose();
        for (let at = 0; at < indices.length; at++) if (scores[at] > 0) nearest[start + at] = 1 + indices[at];
      });
      yield;
    }
    this.nearest.assign(nearest);
  }

  /** [people, items], with nothing added for owned items. */
  logits(people: readonly Profile[], weights: Weights): Float32Array {
    const { landmarks, popularity } = this;
    const { size } = this.signalSet.graph;
    const all = new Float32Array(people.length * size);
    this.reranker.forEach(people, weights, {}, (row, items, logits) => {
      const own = all.subarray(row * size, (row + 1) * size);
      const write = (): void => {
        for (let at = 0; at < items.length; at++) own[items[at]] = logits[at];
      };
      write();
      const [xs, ys] = [popularity, own].map((values) =>
        valuesAt(values, landmarks, new Float32Array(landmarks.length)),
      );
      const { base, slope } = lineThrough(xs, ys);
      const bases = new Float32Array(1 + landmarks.length).fill(base);
      for (let at = 0; at < xs.length; at++) bases[1 + at] += SHARED * (ys[at] - base - slope * xs[at]);
      fillEstimates(own, peek(this.nearest.all()), bases, popularity, slope);
      write();
    });
    return all;
  }
}
