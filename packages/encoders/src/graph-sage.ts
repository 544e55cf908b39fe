// GraphSAGE with the mean aggregator (Hamilton, Ying and Leskovec, 2017), as SocialCRS uses it in Eq. 1-3.
import type { Random, Relation } from "@socialrec/graph-data";
import {
  activate,
  meanWeights,
  type Parameters,
  type Pattern,
  pattern,
  spmm,
  type Tensor1D,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import { Linear } from "./linear";
import { type Noise, noNoise } from "./noise";

export interface GraphSageOptions {
  /** nodes × nodes: row v lists the neighbours of v. */
  readonly graph: Relation;
  readonly width: number;
  readonly layers: number;
}

export class GraphSage {
  private readonly neighbours: Pattern;
  private readonly mean: Tensor1D;
  private readonly layers: Linear[];

  constructor(parameters: Parameters, name: string, { graph, width, layers }: GraphSageOptions, random: Random) {
    this.neighbours = pattern(graph);
    this.mean = meanWeights(graph.offsets);
    this.layers = Array.from(
      { length: layers },
      (_, k) => new Linear(parameters, `${name}.layer${k + 1}`, [width, width], width, random),
    );
  }

  /** Eq. 1: hᵏ = σ(Wᵏ·[hᵏ⁻¹ ; the neighbours' mean hᵏ⁻¹]). A node without neighbours has a mean of zero. */
  private convolve(layer: Linear, h: Tensor2D): Tensor2D {
    return activate(layer.apply(h, spmm(this.neighbours, this.mean, h)), "leakyRelu");
  }

  /** Eq. 2 and 3: the mean of h⁰ … hᴸ. [nodes, width] in and out. */
  encode(h0: Tensor2D, noise: Noise = noNoise): Tensor2D {
    return tf.tidy(() => {
      let h = h0;
      let sum = h0;
      for (const layer of this.layers) {
        h = noise(this.convolve(layer, h));
        sum = tf.add(sum, h);
      }
      return tf.mul(sum, 1 / (this.layers.length + 1));
    });
  }

  /** Frees the graph. The weights belong to their `Parameters`. */
  dispose(): void {
    tf.dispose([this.neighbours, this.mean]);
  }
}
