// What one training step reads. Batches go by user: a chunk of one user's positives shares that user's encoding,
// friends included, and its negatives.
import {
  degreeOf,
  drawOutsideRow,
  hasPair,
  type Random,
  type Relation,
  rowOf,
  type TrainingData,
} from "@socialrec/graph-data";
import { compressRows, distinctIds } from "@socialrec/tensor";
import type { Pairs } from "./network";

export interface Chunk {
  readonly user: number;
  readonly positives: Int32Array;
}

/** A batch ends early at this many links, so that users with very many friends cannot exhaust the memory. */
export const MAX_LINKS = 2 ** 14;

/** Each user's pairs in random chunks of nearly equal size. Someone who has everything has no negative to learn from. */
function chunksOf(train: Relation, size: number, random: Random): Chunk[] {
  const shuffled = { ...train, indices: train.indices.slice() };
  const chunks: Chunk[] = [];
  for (let user = 0; user < train.rows; user++) {
    if (degreeOf(train, user) === train.columns) continue;
    const items = random.shuffle(rowOf(shuffled, user));
    const count = Math.ceil(items.length / size);
    const cut = (at: number): number => Math.floor((at * items.length) / count);
    for (let at = 0; at < count; at++) chunks.push({ user, positives: items.subarray(cut(at), cut(at + 1)) });
  }
  return random.shuffle(chunks);
}

/** One epoch's batches, each of about `batch` positives. */
export function* batchesOf(
  { train, friends }: Pick<TrainingData, "train"> & Partial<Pick<TrainingData, "friends">>,
  sizes: { readonly batch: number; readonly chunk: number },
  random: Random,
): Generator<Chunk[]> {
  let batch: Chunk[] = [];
  let positives = 0;
  let links = 0;
  for (const chunk of chunksOf(train, Math.min(sizes.chunk, sizes.batch), random)) {
    batch.push(chunk);
    positives += chunk.positives.length;
    links += friends ? degreeOf(friends, chunk.user) : 0;
    if (positives < sizes.batch && links < MAX_LINKS) continue;
    yield batch;
    [batch, positives, links] = [[], 0, 0];
  }
  if (batch.length > 0) yield batch;
}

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

/**
 * The distinct items of one step, so that each is read, mapped and updated once, and each set of lists with
 * positions among them in place of items.
 */
export function withDistinctItems(
  sets: readonly (readonly ArrayLike<number>[])[],
  catalogue: number,
): { items: Int32Array; pairs: Pairs[] } {
  const compressed = sets.map((lists) => compressRows(lists, catalogue));
  const all = compressRows(
    compressed.map(({ indices }) => indices),
    catalogue,
  );
  const { distinct, positions } = distinctIds(all.indices, catalogue);
  const pairs = compressed.map(({ offsets }, set) => ({
    columns: distinct.length,
    offsets,
    indices: positions.subarray(all.offsets[set], all.offsets[set + 1]),
  }));
  return { items: distinct, pairs };
}
