// Whatever the friends' weights, (u + Σ β f)·v is at most u·v plus the greatest f·v. Every f·v would cost as much as
// half of the scores themselves, so they are bounded in turn, by vectors of a quarter of the width.
import {
  edgeRows,
  gatherRows,
  matMul,
  meanWeights,
  rowDots,
  segmentMaxProduct,
  segments,
  spmm,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import type { UsersWithFriends } from "./friend-level";

const SAMPLED_ITEMS = 1024;
const POWER_ITERATIONS = 3;
/** Covers the rounding of a difference of squared lengths, as a share of the greater. */
const ROUNDING = 1e-5;

/** Gram-Schmidt on the rows. A row that adds no new direction becomes zeros. */
function orthonormal(matrix: Tensor2D): Tensor2D {
  const [values, width] = [Float64Array.from(matrix.dataSync()), matrix.shape[1]];
  const dot = (a: number, b: number): number => {
    let sum = 0;
    for (let i = 0; i < width; i++) sum += values[a + i] * values[b + i];
    return sum;
  };
  for (let row = 0; row < values.length; row += width) {
    const before = dot(row, row);
    for (let earlier = 0; earlier < row; earlier += width) {
      const overlap = dot(row, earlier);
      for (let i = 0; i < width; i++) values[row + i] -= overlap * values[earlier + i];
    }
    const scale = dot(row, row) > 1e-8 * before ? 1 / Math.sqrt(dot(row, row)) : 0;
    for (let i = 0; i < width; i++) values[row + i] *= scale;
  }
  return tf.tensor2d(Float32Array.from(values), matrix.shape);
}

/** [width, count]: roughly the directions in which the items are longest. A rougher choice only loosens the bounds. */
function mainDirections(items: Tensor2D, count: number): Tensor2D {
  const size = Math.min(SAMPLED_ITEMS, items.shape[0]);
  const sample = gatherRows(
    items,
    new Int32Array(size).map((_, at) => (at * items.shape[0]) / size),
  );
  const gram = matMul(sample, sample, "a");
  let directions = orthonormal(tf.slice(gram, 0, count));
  for (let step = 1; step < POWER_ITERATIONS; step++) directions = orthonormal(matMul(directions, gram));
  return tf.transpose(directions);
}

/** Each row's coordinates along the directions, then the length of the rest. So sketch(a)·sketch(b) ≥ a·b. */
function sketch(x: Tensor2D, directions: Tensor2D): Tensor2D {
  const along = matMul(x, directions);
  const rest = tf.sqrt(tf.maximum(tf.sub(tf.mul(rowDots(x, x), 1 + ROUNDING), rowDots(along, along)), 0));
  return tf.concat([along, tf.reshape<tf.Rank.R2>(rest, [x.shape[0], 1])], 1);
}

/** What `scoreBounds` needs of the items, whoever the users are. A type, so that `tf.tidy` can return it. */
export type ItemSketches = {
  readonly directions: Tensor2D;
  /** One column an item. */
  readonly sketches: Tensor2D;
};

/** @param items [items, width] */
export function sketchItems(items: Tensor2D): ItemSketches {
  return tf.tidy(() => {
    const directions = mainDirections(items, Math.max(1, Math.ceil(items.shape[1] / 4) - 1));
    return { directions, sketches: tf.transpose(sketch(items, directions)) };
  });
}

/** [users, items]: values that SAMN's scores (Eq. 9) cannot exceed, but for rounding. They have no gradient. */
export function scoreBounds(
  { users, friends, offsets }: UsersWithFriends,
  items: Tensor2D,
  sketched?: ItemSketches,
): Tensor2D {
  return tf.tidy(() => {
    if (friends.shape[0] === 0) return matMul(users, items, "b");
    // What a user's friends have in common is multiplied exactly, which leaves shorter vectors to sketch.
    const links = segments(offsets);
    const means = spmm(links, meanWeights(offsets), friends);
    const differences: Tensor2D = tf.sub(friends, gatherRows(means, edgeRows(offsets)));
    const { directions, sketches } = sketched ?? sketchItems(items);
    const most = segmentMaxProduct(links, sketch(differences, directions), sketches);
    return tf.add(matMul(tf.add(users, means), items, "b"), most);
  });
}
