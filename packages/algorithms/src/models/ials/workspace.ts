import { type Random, type Relation, transpose } from "@socialrec/graph-data";
import { compute, gram, tf } from "@socialrec/tensor";
import { sharedFloats } from "../../threads/pieces";

/** What an epoch works on: the pairs by item, and room for each side. */
export class Workspace {
  readonly owners: Relation;
  readonly users: Float32Array;
  readonly items: Float32Array;
  private kept?: { readonly items: Float32Array; readonly products: Float32Array };

  /** @param forTrials whether one training after another will use it, all from the first one's start */
  constructor(
    train: Relation,
    private readonly width: number,
    private readonly forTrials = false,
  ) {
    this.owners = transpose(train);
    this.users = sharedFloats(train.rows * width);
    this.items = sharedFloats(train.columns * width);
  }

  /** Fills `items` at random, and gives itemsᵀ · items. */
  start(random: Random): Float32Array {
    const { items, width, kept } = this;
    if (kept) {
      items.set(kept.items);
      return kept.products;
    }
    for (let i = 0; i < items.length; i++) items[i] = random.float() - 0.5;
    const products = compute(() => gram(tf.tensor2d(items, [items.length / width, width])));
    if (this.forTrials) this.kept = { items: items.slice(), products };
    return products;
  }
}
