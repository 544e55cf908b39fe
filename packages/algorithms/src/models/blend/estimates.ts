// A logit for every item of a catalogue that is too large to score for each turn of a conversation. Candidates get their own.
// Each other item's is estimated from its popularity and from its nearest landmark, which is one of a sample that everyone scores.
import { normalizeRows, ProductIndex, tf } from "@socialrec/tensor";
import type { Aversion } from "./aversion";
import { Candidates } from "./candidates";
import type { InteractionGraph, Profile } from "./graph";
import type { Weights } from "./network";
import { Reranker } from "./reranker";
import type { SignalSet } from "./signal-set";

/** Below this many items, scoring them all takes no more than about 10 ms. */
export const FEWEST_ESTIMATED = 200_000;
/** A conversation goes further down the ranking than a list does. */
const WIDER = 4;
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

/** For each item, the position of the landmark nearest to it in `factors`, or else the number of landmarks. */
function nearestOf({ context, graph }: SignalSet, landmarks: Int32Array): Int32Array {
  const nearest = new Int32Array(graph.data.items.size).fill(landmarks.length);
  const factors = context.learned.get("factors");
  if (!factors) return nearest;
  tf.tidy(() => {
    const index = new ProductIndex(normalizeRows(factors.items.rows(landmarks)));
    for (let start = 0; start < nearest.length; start += ITEMS_AT_ONCE) {
      const count = Math.min(ITEMS_AT_ONCE, nearest.length - start);
      const some = tf.slice(factors.items.all(), start, count);
      const { indices, scores } = index.top(some, 1);
      for (let at = 0; at < count; at++) if (scores[at] > 0) nearest[start + at] = indices[at];
      some.dispose();
    }
    index.dispose();
  });
  return nearest;
}

export class Estimates {
  private readonly reranker: Reranker;
  private readonly landmarks: Int32Array;
  private readonly nearest: Int32Array;
  /** ln(1 + popularity) as trained. Every later item is a candidate. */
  private readonly popularity: Float32Array;

  constructor(
    private readonly signalSet: SignalSet,
    breadth: number,
    aversion?: Aversion,
  ) {
    const { graph } = signalSet;
    this.popularity = new Float32Array(graph.data.items.size).map((_, item) => Math.log1p(graph.ownersOf(item).length));
    this.landmarks = landmarksOf(graph);
    this.nearest = nearestOf(signalSet, this.landmarks);
    this.reranker = new Reranker(signalSet, new Candidates(signalSet, WIDER * breadth, this.landmarks), aversion);
  }

  /** [people, items], with nothing added for owned items. */
  logits(people: readonly Profile[], weights: Weights): Float32Array {
    const { landmarks, nearest, popularity } = this;
    const { size } = this.signalSet.graph;
    const all = new Float32Array(people.length * size);
    this.reranker.forEach(people, weights, {}, (row, items, logits) => {
      const own = all.subarray(row * size, (row + 1) * size);
      const write = (): void => {
        for (let at = 0; at < items.length; at++) own[items[at]] = logits[at];
      };
      write();
      const [xs, ys] = [popularity, own].map((values) =>
        new Float32Array(landmarks.length).map((_, at) => values[landmarks[at]]),
      );
      const { base, slope } = lineThrough(xs, ys);
      const bases = new Float32Array(landmarks.length + 1).fill(base);
      for (let at = 0; at < xs.length; at++) bases[at] += SHARED * (ys[at] - base - slope * xs[at]);
      for (let item = 0; item < nearest.length; item++) own[item] = bases[nearest[item]] + slope * popularity[item];
      write();
    });
    return all;
  }
}
