import { withoutFeedback } from "@socialrec/crs-policy";
import type { Person } from "@socialrec/graph-data";
import type { Model } from "../model";

/** Enough rows for a matrix product to run at full speed, in at most 16 MB of scores. */
function defaultBatchSize(items: number): number {
  return Math.max(1, Math.min(256, Math.floor(2 ** 22 / items)));
}

export interface Ranking {
  /** The size of the catalogue. */
  readonly items: number;
  readonly k: number;
  /** Sets to −Infinity the items that the person at this position cannot be offered. */
  hide(position: number, scores: Float32Array): void;
  readonly repeat?: boolean;
  readonly batchSize?: number;
}

/** Each person's position and scores, with hidden items at −Infinity. Only the top k of a row are sure to be exact. */
export function* scoreRows(
  model: Pick<Model, "scoreItems">,
  people: readonly Person[],
  { items, k, hide, repeat, batchSize = defaultBatchSize(items) }: Ranking,
): Generator<[position: number, scores: Float32Array]> {
  for (let start = 0; start < people.length; start += batchSize) {
    const batch = people.slice(start, start + batchSize).map(withoutFeedback);
    const scores = model.scoreItems(batch, {
      k: Math.min(k, items),
      repeat,
      hide: (row, values) => hide(start + row, values),
    });
    for (let row = 0; row < batch.length; row++) {
      const values = scores.subarray(row * items, (row + 1) * items);
      hide(start + row, values);
      yield [start + row, values];
    }
  }
}

export function hideItems(scores: Float32Array, items: ArrayLike<number>): void {
  for (let i = 0; i < items.length; i++) scores[items[i]] = Number.NEGATIVE_INFINITY;
}
