// A signal that is zero for most items, held as one sparse vector for each person of a batch.
import { type Span, tf } from "@socialrec/tensor";
import { grown } from "../../time/steps";
import type { Profile } from "./graph";
import { atCells, type PairValues, type Reader } from "./signal";
import { type Sparse, type SparseAccumulator, valuesAt } from "./sparse";

/** Writes out the entries from position `first` on that lie in the span, and returns the position after them. */
function place({ indices, values }: Sparse, first: number, { start, end }: Span, out: Float32Array): number {
  let at = first;
  for (; at < indices.length && indices[at] < end; at++)
    if (indices[at] >= start) out[indices[at] - start] = values[at];
  return at;
}

/** By item: room for `pick` to spread a vector out, which is quicker than searching it. */
let spread: Float32Array = new Float32Array(0);

/** Writes out the entries of some items, which are all below `columns`. */
function pick({ indices, values }: Sparse, items: Int32Array, columns: number, out: Float32Array): void {
  spread = grown(spread, columns);
  const dense = spread;
  for (let at = 0; at < items.length; at++) dense[items[at]] = 0;
  for (let at = 0; at < indices.length; at++) if (indices[at] < columns) dense[indices[at]] = values[at];
  valuesAt(dense, items, out);
}

/** Its arrays serve one batch after another, since allocating and collecting them would take as long as filling them. */
export class SparseRows {
  private readonly rows: Sparse[] = [];
  private readonly room: Sparse[] = [];
  private buffer: Float32Array = new Float32Array(0);

  /** @param sorter given if entries come in any order. It sorts them where spans need that. */
  constructor(private readonly sorter?: SparseAccumulator) {}

  /** Copies a vector into a row. */
  set(row: number, { indices, values }: Sparse): void {
    const { length } = indices;
    if (!(this.room[row]?.indices.length >= length))
      this.room[row] = { indices: new Int32Array(2 * length), values: new Float32Array(2 * length) };
    const room = this.room[row];
    room.indices.set(indices);
    room.values.set(values);
    this.rows[row] = { indices: room.indices.subarray(0, length), values: room.values.subarray(0, length) };
  }

  /** Reads the first rows, until they are set again. */
  reader(count: number): Required<Pick<Reader, "propose">> & Reader {
    const { rows } = this;
    let cursors: Int32Array | undefined;
    const read: Reader = (span) => {
      if ("offsets" in span) return atCells(span, (row, items, out) => pick(rows[row], items, span.columns, out));
      if (!cursors) this.sort(count);
      cursors ??= new Int32Array(count);
      const width = span.end - span.start;
      this.buffer = grown(this.buffer, count * width);
      const cells = this.buffer.subarray(0, count * width).fill(0);
      for (let row = 0; row < count; row++)
        cursors[row] = place(rows[row], cursors[row], span, cells.subarray(row * width));
      return tf.tensor2d(cells, [count, width]);
    };
    return Object.assign(read, { propose: () => (row: number) => rows[row] });
  }

  private sort(count: number): void {
    const { sorter } = this;
    for (let row = 0; sorter && row < count; row++) {
      const { indices, values } = this.rows[row];
      for (let at = 0; at < indices.length; at++) sorter.addOne(indices[at], values[at]);
      this.set(row, sorter.take());
    }
  }
}

/** A signal that reads each person on their own, and gives their entries in ascending order. */
export function eachPerson(valuesOf: (person: Profile) => Sparse): PairValues {
  const rows = new SparseRows();
  return {
    of: "pair",
    read(people) {
      for (const [row, person] of people.entries()) rows.set(row, valuesOf(person));
      return rows.reader(people.length);
    },
  };
}
