import type { Query } from "@socialrec/graph-data";
import { ProductIndex, type Tensor2D, type TopLists, tf } from "@socialrec/tensor";
import type { Wanted } from "../model";

/** `topItems` for any model whose score is a person's vector times an item's. */
export class DotProducts {
  private index?: ProductIndex;

  /**
   * @param items a table that the model keeps until it calls `refresh`
   * @param people [people, width]. It is called inside `tf.tidy`.
   */
  constructor(
    private readonly items: () => Tensor2D,
    private readonly people: (queries: readonly Query[]) => Tensor2D,
  ) {}

  readonly topItems = (queries: readonly Query[], wanted: Wanted): TopLists => {
    this.index ??= new ProductIndex(this.items());
    const vectors = tf.tidy(() => this.people(queries));
    try {
      return this.index.top(vectors, wanted.k, wanted);
    } finally {
      vectors.dispose();
    }
  };

  /** Call it when the weights have changed, and when the model is disposed of. */
  refresh(): void {
    this.index?.dispose();
    this.index = undefined;
  }
}
