// Exact top-k for dot products. x·y ≤ ‖x‖‖y‖, so with the items in falling order of norm, a person's search ends
// where that bound drops below their k-th best score so far.
import { compute, gatherRows, matMul, rowDots, type Tensor2D, tf, topK } from "@socialrec/tensor";
import type { Shortlist } from "../../model";

const BLOCK = 512;
/** Covers the rounding of a product and of two norms. */
const SLACK = 1.001;

interface Block {
  readonly items: Int32Array;
  readonly vectors: Tensor2D;
  readonly greatestNorm: number;
}

function normsOf(vectors: Tensor2D): Float32Array {
  return compute(() => rowDots(vectors, vectors)).map(Math.sqrt);
}

export class ByNorm {
  private readonly blocks: Block[] = [];
  private readonly size: number;

  constructor(vectors: Tensor2D) {
    const norms = normsOf(vectors);
    const order = Int32Array.from(norms.keys()).sort((a, b) => norms[b] - norms[a]);
    this.size = order.length;
    for (let start = 0; start < order.length; start += BLOCK) {
      const items = order.subarray(start, start + BLOCK);
      this.blocks.push({ items, vectors: tf.keep(gatherRows(vectors, items)), greatestNorm: norms[items[0]] });
    }
  }

  /** [people, items], with −Infinity for items that cannot be among a row's best k. */
  scores(people: Tensor2D, { k, hide }: Shortlist): Float32Array {
    const norms = normsOf(people);
    const scores = new Float32Array(norms.length * this.size).fill(Number.NEGATIVE_INFINITY);
    const bars = new Float32Array(norms.length).fill(Number.NEGATIVE_INFINITY);
    let searching = Int32Array.from(norms.keys());
    for (const { items, vectors, greatestNorm } of this.blocks) {
      searching = searching.filter((person) => SLACK * norms[person] * greatestNorm >= bars[person]);
      if (searching.length === 0) break;
      const products = compute(() => matMul(gatherRows(people, searching), vectors, "b"));
      for (const [position, person] of searching.entries()) {
        const row = scores.subarray(person * this.size, (person + 1) * this.size);
        const block = products.subarray(position * items.length, (position + 1) * items.length);
        for (let i = 0; i < items.length; i++) row[items[i]] = block[i];
        // The first block that fills a list sets the bar: later ones, of shorter vectors, would hardly raise it.
        if (bars[person] > Number.NEGATIVE_INFINITY) continue;
        hide(person, row);
        for (let i = 0; i < items.length; i++) block[i] = row[items[i]];
        const best = topK(block, k);
        if (best.length === k) bars[person] = block[best[k - 1]];
      }
    }
    return scores;
  }

  dispose(): void {
    for (const { vectors } of this.blocks) vectors.dispose();
  }
}
