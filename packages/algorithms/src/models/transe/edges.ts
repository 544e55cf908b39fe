import type { CorruptedEdges } from "@socialrec/encoders";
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
export class Edges {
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

  /** One epoch's edges in random order, each as its position among its kind times the kinds, plus its kind. */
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
