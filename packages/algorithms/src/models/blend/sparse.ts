// The sparse sums that the signals share.
import { degreeOf, type Relation } from "@socialrec/graph-data";
import { topK } from "@socialrec/tensor";

/** A vector by its entries that are not zero. */
export interface Sparse {
  readonly indices: Int32Array;
  readonly values: Float32Array;
}

/** Adds up rows of a relation, at a cost that follows the entries touched and hardly the number of columns. */
export class SparseAccumulator {
  private sums = new Float32Array(0);
  /** One bit for each column, from which the entries come back in order with no sort. */
  private touched = new Int32Array(0);
  private found: Sparse = { indices: new Int32Array(0), values: new Float32Array(0) };

  constructor(columns: number) {
    this.reserve(columns);
  }

  /** Makes room for this many columns, between two sums. */
  reserve(columns: number): void {
    if (columns <= this.sums.length) return;
    const room = Math.max(columns, Math.ceil(1.25 * this.sums.length));
    this.sums = new Float32Array(room);
    this.touched = new Int32Array(Math.ceil(room / 32));
    this.found = { indices: new Int32Array(room), values: new Float32Array(room) };
  }

  addOne(column: number, amount: number): void {
    this.sums[column] += amount;
    this.touched[column >>> 5] |= 1 << column;
  }

  addAll(columns: Int32Array, amount: number): void {
    for (let at = 0; at < columns.length; at++) this.addOne(columns[at], amount);
  }

  /** Adds an amount to every column of a row. */
  add({ offsets, indices }: Pick<Relation, "offsets" | "indices">, row: number, amount: number): void {
    const { sums, touched } = this;
    for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
      const column = indices[at];
      sums[column] += amount;
      touched[column >>> 5] |= 1 << column;
    }
  }

  /** The sums so far in ascending order, which the next call overwrites. The accumulator starts again from zero. */
  take(): Sparse {
    const { sums, touched } = this;
    const { indices, values } = this.found;
    let count = 0;
    for (let at = 0; at < touched.length; at++) {
      for (let word = touched[at]; word !== 0; word &= word - 1) {
        const column = at * 32 + 31 - Math.clz32(word & -word);
        indices[count] = column;
        values[count++] = sums[column];
        sums[column] = 0;
      }
    }
    touched.fill(0);
    return { indices: indices.subarray(0, count), values: values.subarray(0, count) };
  }
}

/** At most this many of the most similar users vote, which bounds the work for any shape of data. */
const MOST_VOTERS = 500;

/**
 * The positions of at most `most` of the greatest positive values. Each pass drops the values that are not above
 * the mean, which needs no sort and treats equal values alike.
 * @param kept has room for every position
 */
export function topVoters(values: Float32Array, kept: Int32Array, most: number = MOST_VOTERS): Int32Array {
  let count = values.length;
  for (let at = 0; at < count; at++) kept[at] = at;
  let bar = 0;
  do {
    const before = count;
    let sum = 0;
    count = 0;
    // No `if` here: its outcome is close to random, so the processor would often mispredict it.
    for (let at = 0; at < before; at++) {
      const value = values[kept[at]];
      const stays = +(value > bar);
      kept[count] = kept[at];
      sum += stays * value;
      count += stays;
    }
    bar = (1.0001 * sum) / count;
  } while (count > most);
  return kept.subarray(0, count);
}

/** Writes out the values at some indices. */
export function valuesAt(values: Float32Array, indices: ArrayLike<number>, out: Float32Array): Float32Array {
  for (let at = 0; at < indices.length; at++) out[at] = values[indices[at]];
  return out;
}

/** Adds an amount to every column of a row. */
export function addToColumns({ offsets, indices }: Relation, row: number, amount: number, out: Float32Array): void {
  for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) out[indices[at]] += amount;
}

/** One over the square root of each row's length, or of 1 for an empty row. */
export function inverseRoots(relation: Relation): Float32Array {
  return new Float32Array(relation.rows).map((_, row) => 1 / Math.sqrt(Math.max(1, degreeOf(relation, row))));
}

/** The candidates with a positive strength, strongest first. */
export function topPositive(candidates: Int32Array, strength: (candidate: number) => number, most: number): number[] {
  const strengths = Float64Array.from(candidates, strength);
  return Array.from(topK(strengths, most))
    .filter((at) => strengths[at] > 0)
    .map((at) => candidates[at]);
}
