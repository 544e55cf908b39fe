import type { CorruptedEdges, TransE } from "@socialrec/encoders";
import {
  EDGE_KINDS,
  edgesOf,
  hasPair,
  pairRows,
  popularityWeights,
  type Random,
  type Relation,
  type TrainingData,
  WeightedSampler,
} from "@socialrec/graph-data";
import { Optimizer } from "@socialrec/tensor";
import { stateMeasure } from "../../conversational/learning";
import { LEAST_EXPONENT } from "../../conversational/options";
import type { Learner, Model } from "../../model";
import type { TranseOptions } from "./options";

/** Draws that may hit a true edge before one is accepted all the same. */
const TRIES = 8;

/** One end of a kind of edge: where its nodes begin, and how one is drawn to corrupt it. */
interface End {
  readonly first: number;
  draw(random: Random): number;
}

interface Kind {
  readonly edges: Relation;
  readonly heads: Int32Array;
  readonly head: End;
  readonly tail: End;
}

/** The training graph's edges: interact, like, belongs-to and friend. */
class Edges {
  private readonly kinds: Kind[];
  /** The most edges of one kind in an epoch, or attributes that come by the thousand would drown the interactions. */
  private readonly quota: number;

  constructor(data: TrainingData, popularityExponent: number) {
    const items = new WeightedSampler(popularityWeights(data.train, popularityExponent));
    const end = (name: string, first: number, size: number): End => ({
      first,
      draw: name === "item" ? (random) => items.draw(random) : (random) => random.int(size),
    });
    this.kinds = EDGE_KINDS.map((kind) => {
      const { edges, firstRow, firstColumn } = edgesOf(data, kind);
      const [head, tail] = kind.split("-");
      return {
        edges,
        heads: pairRows(edges),
        head: end(head, firstRow, edges.rows),
        tail: end(tail, firstColumn, edges.columns),
      };
    });
    this.quota = data.train.indices.length;
  }

  /** One epoch's edges in random order. Each is coded as position × the number of kinds + kind. */
  shuffled(random: Random): Float64Array {
    const chosen = this.kinds.map(({ heads }) => random.permutation(heads.length).subarray(0, this.quota));
    const codes = new Float64Array(chosen.reduce((total, { length }) => total + length, 0));
    let at = 0;
    for (const [kind, edges] of chosen.entries()) for (const edge of edges) codes[at++] = edge * chosen.length + kind;
    return random.shuffle(codes);
  }

  /** Corrupts the head of each edge or its tail, with equal chances. */
  corrupt(codes: Float64Array, negatives: number, random: Random): CorruptedEdges {
    const kept = new Int32Array(codes.length);
    const relations = new Int32Array(codes.length);
    const directions = new Float32Array(codes.length);
    const others = new Int32Array(codes.length * (1 + negatives));
    for (let row = 0, at = 0; row < codes.length; row++) {
      relations[row] = codes[row] % this.kinds.length;
      const { edges, heads, head, tail } = this.kinds[relations[row]];
      const edge = Math.floor(codes[row] / this.kinds.length);
      const from = heads[edge];
      const to = edges.indices[edge];
      const keepsHead = random.float() < 0.5;
      const other = keepsHead ? tail : head;
      directions[row] = keepsHead ? 1 : -1;
      kept[row] = keepsHead ? head.first + from : tail.first + to;
      others[at++] = other.first + (keepsHead ? to : from);
      for (let copy = 0; copy < negatives; copy++) {
        let node = other.draw(random);
        for (let tries = 1; tries < TRIES && hasPair(edges, keepsHead ? from : node, keepsHead ? node : to); tries++)
          node = other.draw(random);
        others[at++] = other.first + node;
      }
    }
    return { kept, relations, directions, others };
  }
}

/** A step costs the distinct nodes that it reads, so large ones are cheap. Small data still gets enough of them. */
export function batchOf({ train }: TrainingData, { batch }: TranseOptions): number {
  return batch ?? Math.min(16_384, Math.max(64, Math.round(train.indices.length / 8)));
}

export function transeLearner(data: TrainingData, encoder: TransE, model: Model, options: TranseOptions): Learner {
  const { rate, margin, negatives, popularityExponent = LEAST_EXPONENT } = options;
  const batch = batchOf(data, options);
  const edges = new Edges(data, popularityExponent);
  const optimizer = new Optimizer(model.parameters, { rule: "adam", rate });
  return {
    measure: stateMeasure(data, model),
    *epoch(random) {
      const order = edges.shuffled(random);
      for (let start = 0; start < order.length; start += batch) {
        const corrupted = edges.corrupt(order.subarray(start, start + batch), negatives, random);
        const loss = optimizer.minimize(() => encoder.loss(corrupted, margin));
        // An epoch holds every interaction once, spread evenly among its other edges.
        yield { samples: (corrupted.kept.length * data.train.indices.length) / order.length, loss };
      }
    },
    state: () => optimizer.state(),
    restore: (state) => optimizer.restore(state),
    dispose: () => optimizer.dispose(),
  };
}
