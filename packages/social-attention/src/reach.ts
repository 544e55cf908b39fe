// How far the item can move a user's vector under friend-level attention. With it, U·v ≤ centre·v + radius·‖v‖.
import { edgeRows, gatherRows, rowDots, segments, spmm, type Tensor1D, type Tensor2D, tf } from "@socialrec/tensor";
import type { Circles } from "./friend-level";

export type Reach = {
  /** [users, width]. */
  readonly centres: Tensor2D;
  readonly radii: Tensor1D;
};

/** Covers the rounding of single-precision scores, as a share of the vectors' lengths. */
const ROUNDING = 1e-4;

interface Ranges {
  readonly low: Float64Array;
  readonly high: Float64Array;
}

/** The least and the greatest value of each column. */
function columnRanges(values: Float32Array, width: number): Ranges {
  const low = new Float64Array(width).fill(Number.POSITIVE_INFINITY);
  const high = new Float64Array(width).fill(Number.NEGATIVE_INFINITY);
  for (let start = 0; start < values.length; start += width) {
    for (let j = 0; j < width; j++) {
      if (values[start + j] < low[j]) low[j] = values[start + j];
      if (values[start + j] > high[j]) high[j] = values[start + j];
    }
  }
  return { low, high };
}

/**
 * The range of each friend's logit less that of the user's average friend, which the softmax cancels.
 * Unit by unit that difference is monotonic in the item's term, so its extremes are at the items' extremes.
 */
function logitRanges(terms: Float32Array, items: Ranges, head: Float32Array): Ranges {
  const friends = terms.length / head.length;
  const [low, high] = [new Float64Array(friends), new Float64Array(friends)];
  for (let j = 0; j < head.length; j++) {
    let mean = 0;
    for (let l = 0; l < friends; l++) mean += terms[l * head.length + j] / friends;
    const gap = (term: number, item: number): number => head[j] * (Math.max(0, term + item) - Math.max(0, mean + item));
    for (let l = 0; l < friends; l++) {
      const first = gap(terms[l * head.length + j], items.low[j]);
      const second = gap(terms[l * head.length + j], items.high[j]);
      low[l] += Math.min(first, second);
      high[l] += Math.max(first, second);
    }
  }
  return { low, high };
}

const total = (values: Float64Array): number => values.reduce((sum, value) => sum + value, 0);

/** Writes typical weights for one user's friends, which sum to 1, and how far from them each weight can be. */
function weightRanges({ low, high }: Ranges, typical: Float32Array, leeway: Float32Array): void {
  const peak = high.reduce((most, logit) => Math.max(most, logit), Number.NEGATIVE_INFINITY);
  const [least, most] = [low, high].map((logits) => logits.map((logit) => Math.exp(logit - peak)));
  const [allLeast, allMost] = [total(least), total(most)];
  for (let l = 0; l < typical.length; l++) {
    typical[l] = (least[l] + most[l]) / (allLeast + allMost);
    const smallest = least[l] / (allMost - most[l] + least[l]) || 0;
    const greatest = most[l] / (allLeast - least[l] + most[l]) || 1;
    leeway[l] = Math.max(greatest - typical[l], typical[l] - smallest);
  }
}

function lengths(x: Tensor2D): Float32Array {
  return rowDots(x, x).dataSync<"float32">().map(Math.sqrt);
}

/** With m = Σ β₀ f for typical weights β₀, the item moves the user by Σ (β − β₀)(f − m), which is also Σ β (f − m). */
export function reachOf(circles: Circles, linkTerms: Tensor2D, itemTerms: Tensor2D, head: Tensor2D): Reach {
  const { users, friends, offsets } = circles;
  const [terms, h] = [linkTerms.dataSync<"float32">(), head.dataSync<"float32">()];
  const items = columnRanges(itemTerms.dataSync<"float32">(), h.length);
  const [typical, leeway] = [new Float32Array(friends.shape[0]), new Float32Array(friends.shape[0])];
  for (let user = 0; user < users.shape[0]; user++) {
    const [first, end] = [offsets[user], offsets[user + 1]];
    const logits = logitRanges(terms.subarray(first * h.length, end * h.length), items, h);
    weightRanges(logits, typical.subarray(first, end), leeway.subarray(first, end));
  }
  return tf.tidy(() => {
    const means = spmm(segments(offsets), tf.tensor1d(typical), friends);
    const distances = lengths(tf.sub(friends, gatherRows(means, edgeRows(offsets))));
    const meanLengths = lengths(means);
    const radii = lengths(users).map((length, user) => {
      let farthest = 0;
      let shift = 0;
      for (let link = offsets[user]; link < offsets[user + 1]; link++) {
        farthest = Math.max(farthest, distances[link]);
        shift += leeway[link] * distances[link];
      }
      return Math.min(farthest, shift) + ROUNDING * (length + meanLengths[user] + farthest);
    });
    return { centres: tf.add<Tensor2D>(users, means), radii: tf.tensor1d(radii) };
  });
}
