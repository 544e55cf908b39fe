import { type Span, tf } from "@socialrec/tensor";
import type { Profile } from "../community";
import type { PairValues } from "../signal";
import type { Sparse } from "../tally";

/** A copy of a vector, in the arrays of `room` if they are long enough. */
function copyOf({ indices, values }: Sparse, room?: Sparse): Sparse {
  const { length } = indices;
  const fits = room !== undefined && room.indices.buffer.byteLength >= 4 * length;
  const buffer = (array?: Int32Array | Float32Array): ArrayBufferLike =>
    fits && array ? array.buffer : new ArrayBuffer(6 * length);
  const copy = {
    indices: new Int32Array(buffer(room?.indices), 0, length),
    values: new Float32Array(buffer(room?.values), 0, length),
  };
  copy.indices.set(indices);
  copy.values.set(values);
  return copy;
}

/** Writes out the entries from position `first` on that lie in the span, and returns the position after them. */
function place({ indices, values }: Sparse, first: number, { start, end }: Span, out: Float32Array): number {
  let at = first;
  for (; at < indices.length && indices[at] < end; at++) out[indices[at] - start] = values[at];
  return at;
}

/**
 * A signal that reads each person on their own, and is zero for most items. Its arrays serve one batch after another,
 * since collecting them would take as long as filling them.
 */
export function eachPerson(valuesOf: (person: Profile) => Sparse): PairValues {
  const rows: Sparse[] = [];
  let buffer = new Float32Array(0);
  return {
    of: "pair",
    read(people) {
      for (const [row, person] of people.entries()) rows[row] = copyOf(valuesOf(person), rows[row]);
      const cursors = new Int32Array(people.length);
      return (span) => {
        const width = span.end - span.start;
        if (buffer.length < people.length * width) buffer = new Float32Array(people.length * width);
        const cells = buffer.subarray(0, people.length * width).fill(0);
        for (const row of people.keys())
          cursors[row] = place(rows[row], cursors[row], span, cells.subarray(row * width));
        return tf.tensor2d(cells, [people.length, width]);
      };
    },
  };
}
