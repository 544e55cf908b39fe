import type { Relation } from "@socialrec/graph-data";

/** A vector by its entries that are not zero, in ascending order. */
export interface Sparse {
  readonly indices: Int32Array;
  readonly values: Float32Array;
}

/** Adds up rows of a relation, at a cost that follows the entries touched and hardly the number of columns. */
export class Tally {
  private readonly sums: Float32Array;
  /** One bit for each column, from which the entries come back in order with no sort. */
  private readonly touched: Int32Array;
  private readonly found: Sparse;

  constructor(columns: number) {
    this.sums = new Float32Array(columns);
    this.touched = new Int32Array(Math.ceil(columns / 32));
    this.found = { indices: new Int32Array(columns), values: new Float32Array(columns) };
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

  /** The sums so far, which the next call overwrites. The tally starts again from zero. */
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
