// GraphSAGE with the mean aggregator (Hamilton, Ying and Leskovec, 2017), as SocialCRS uses it in Eq. 1-3.
import type { Random, Relation } from "@socialrec/graph-data";
import {
  activate,
  gatherRows,
  type Neighbourhoods,
  neighbourhoods,
  neighbourMeans,
  type Parameters,
  type Tensor2D,
  tf,
  weightedSum,
} from "@socialrec/tensor";
import { Linear } from "./linear";
import { type Noise, noNoise } from "./noise";

export interface GraphSageOptions {
  /** nodes × nodes: row v lists the neighbours of v. */
  readonly graph: Relation;
  readonly width: number;
  readonly layers: number;
  /**
   * In training, takes the mean of the mapped neighbours in place of mapping their mean. The two differ only in
   * rounding, and the backward pass then needs one matrix a layer and not two.
   */
  readonly mapFirst?: boolean;
}

export class GraphSage {
  private readonly neighbours: Neighbourhoods;
  private readonly layers: Linear[];
  private readonly mapFirst: boolean;

  constructor(parameters: Parameters, name: string, options: GraphSageOptions, random: Random) {
    const { graph, width, layers, mapFirst = false } = options;
    this.mapFirst = mapFirst;
    this.neighbours = neighbourhoods(graph);
    this.layers = Array.from(
      { length: layers },
      (_, k) => new Linear(parameters, `${name}.layer${k + 1}`, [width, width], width, random),
    );
  }

  /**
   * Eq. 1: hᵏ = σ(Wᵏ·[hᵏ⁻¹ ; the neighbours' mean hᵏ⁻¹]). A node without neighbours has a mean of zero.
   * Dropout gives the same on either side of this σ. Before it, the backward pass needs no matrix but the result.
   */
  private convolve(layer: Linear, own: Tensor2D, h: Tensor2D, noise: Noise, rows?: Int32Array): Tensor2D {
    const meanOf = (x: Tensor2D): Tensor2D => neighbourMeans(this.neighbours, x, rows);
    const linear = (): Tensor2D =>
      this.mapFirst && noise !== noNoise
        ? weightedSum([1, layer.apply(own)], [1, tf.tidy(() => meanOf(layer.map(h, 1)))])
        : layer.apply(own, meanOf(h));
    return tf.tidy(() => activate(noise(tf.tidy(linear)), "leakyRelu"));
  }

  /**
   * Eq. 2 and 3: the mean of h⁰ … hᴸ. [nodes, width] in and out.
   * @param rows ascending: the only nodes to return, and so the only ones that the last layer computes
   */
  encode(h0: Tensor2D, noise: Noise = noNoise, rows?: Int32Array): Tensor2D {
    const chosen = (h: Tensor2D): Tensor2D => (rows ? gatherRows(h, rows) : h);
    return tf.tidy(() => {
      let h = h0;
      const terms = [chosen(h0)];
      for (const layer of this.layers.slice(0, -1)) {
        h = this.convolve(layer, h, h, noise);
        terms.push(chosen(h));
      }
      for (const last of this.layers.slice(-1))
        terms.push(this.convolve(last, terms[terms.length - 1], h, noise, rows));
      return weightedSum(...terms.map((term) => [1 / terms.length, term] as const));
    });
  }

  /** Frees the graph. The weights belong to their `Parameters`. */
  dispose(): void {
    tf.dispose(this.neighbours);
  }
}
