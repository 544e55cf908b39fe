import { Arena } from "./arena";
import { assertIndices } from "./errors";

/** A float holds a column exactly, and the kernel reads it, only below this. */
const MOST_SUMMED_COLUMNS = 2 ** 23;

/** The columns that some rows have, in the order of their first entries. */
export interface Summed {
  readonly indices: Int32Array;
  readonly sums: Float32Array;
  /** The greatest term of each sum. */
  readonly peaks: Float32Array;
}

/** Adds up rows of a square sparse table, at a cost that follows their entries and not the number of columns. */
export class RowSums {
  private readonly arena;

  /**
   * @param table [size, width] pairs of a column and a positive value. A short row ends in zeros. It is copied.
   */
  constructor(
    table: Float32Array,
    private readonly size: number,
    private readonly width: number,
  ) {
    if (table.length !== 2 * size * width || size > MOST_SUMMED_COLUMNS)
      throw new RangeError(
        `RowSums: expected ${size} rows of ${width} pairs, and at most ${MOST_SUMMED_COLUMNS} rows.`,
      );
    const [integers, floats] = [[Int32Array, size + 1] as const, [Float32Array, size] as const];
    this.arena = new Arena({
      table: [Float32Array, table.length],
      cells: [Float32Array, 2 * size],
      rows: integers,
      factors: floats,
      indices: integers,
      sums: floats,
      peaks: floats,
    });
    this.arena.arrays.table.set(table);
  }

  /**
   * The next call overwrites the result.
   * @param rows at most `size` of them
   * @param factors a positive one for each row, or else 1
   * @param head how many entries of each row to read
   */
  of(rows: Int32Array, head: number, factors?: Float32Array): Summed {
    assertIndices("RowSums.of", rows, this.size);
    const { arena, width } = this;
    const own = arena.arrays;
    const { table, cells, indices, sums, peaks } = own;
    own.rows.set(rows);
    if (factors) own.factors.set(factors);
    else own.factors.fill(1, 0, rows.length);
    const read = [own.rows, own.factors, rows.length, Math.min(head, width)];
    const count = arena.run("sumRows", table, width, ...read, cells, indices, sums, peaks);
    return { indices: indices.subarray(0, count), sums: sums.subarray(0, count), peaks: peaks.subarray(0, count) };
  }
}

function roomFor(length: number) {
  return new Arena({ values: [Float32Array, length], sizes: [Int32Array, 2 ** 13], out: [Int32Array, length + 1] });
}

let room: ReturnType<typeof roomFor> | undefined;

/**
 * The positions of the `most` greatest positive values, ascending. It needs no sort, since values within about 3% of the last one
 * taken count as equal to it, and the first of them win. The next call overwrites the result.
 */
export function greatest(values: Float32Array, most: number): Int32Array {
  if (!room || room.arrays.values.length < values.length) room = roomFor(2 * values.length);
  const { values: copy, sizes, out } = room.arrays;
  copy.set(values);
  return out.subarray(0, room.run("greatest", copy, values.length, Math.min(most, values.length), sizes, out));
}
