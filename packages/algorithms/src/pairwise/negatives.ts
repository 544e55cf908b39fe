import { drawOutsideRow, hasPair, type Random, type Relation } from "@socialrec/graph-data";

const TRIES = 8;

/**
 * Uniform negatives for one step. They come from a pool that the step's users share, since an item costs
 * far more to read and update than to score once more.
 */
export class NegativePool {
  private readonly pool?: Int32Array;

  /** A size of 0, or one that reaches the catalogue's, stands for the whole catalogue. */
  constructor(
    private readonly train: Relation,
    size: number,
    private readonly random: Random,
  ) {
    if (size > 0 && size < train.columns) this.pool = new Int32Array(size).map(() => random.int(train.columns));
  }

  /** Items that the user lacks and, if a few tries find such, that `avoid` does not name. */
  draw(user: number, count: number, avoid?: (item: number) => boolean): Int32Array {
    const { train, pool, random } = this;
    const items = new Int32Array(count);
    for (let at = 0; at < count; at++) {
      let item = -1;
      for (let tries = 0; tries < TRIES && item < 0; tries++) {
        item = pool ? pool[random.int(pool.length)] : random.int(train.columns);
        if (hasPair(train, user, item) || avoid?.(item)) item = -1;
      }
      items[at] = item < 0 ? drawOutsideRow(train, user, random) : item;
    }
    return items;
  }
}
