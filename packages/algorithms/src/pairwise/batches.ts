// Batches by user: a chunk of one user's positives shares that user's encoding, friends included, and its negatives.
import { degreeOf, type Random, type Relation, rowOf, type TrainingData } from "@socialrec/graph-data";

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
