import { degreeOf, type Relation, rowOf, transpose } from "../relation";

/** A relation whose pairs may each have a count, parallel to `indices`. */
export interface CountedRelation extends Relation {
  readonly counts?: Float32Array;
}

export interface CountedRow {
  /** Ascending and distinct. */
  readonly indices: Int32Array;
  readonly counts?: Float32Array;
}

const EMPTY: CountedRow = { indices: new Int32Array(0) };

/** Columns and their counts as a row. A count of NaN is none, and is stored as 1 where others have one. */
export function countedRow(counts: ReadonlyMap<number, number>): CountedRow {
  const indices = Int32Array.from(counts.keys()).sort();
  if ([...counts.values()].every(Number.isNaN)) return { indices };
  return { indices, counts: Float32Array.from(indices, (column) => counts.get(column) || 1) };
}

/** The relation of these rows. */
export function joinRows(rows: number, columns: number, rowAt: (row: number) => CountedRow): CountedRelation {
  const all = Array.from({ length: rows }, (_, row) => rowAt(row));
  const offsets = new Int32Array(rows + 1);
  for (let row = 0; row < rows; row++) offsets[row + 1] = offsets[row] + all[row].indices.length;
  const indices = new Int32Array(offsets[rows]);
  const counts = all.some((row) => row.counts) ? new Float32Array(indices.length).fill(1) : undefined;
  for (let row = 0; row < rows; row++) {
    indices.set(all[row].indices, offsets[row]);
    counts?.set(all[row].counts ?? [], offsets[row]);
  }
  return { rows, columns, offsets, indices, ...(counts && { counts }) };
}

/** A relation whose rows can be replaced or added. The base is never written to, so a change costs only its own row. */
export class EditableRelation {
  #transposed?: Relation;

  constructor(
    private readonly base: CountedRelation,
    private readonly edited: Map<number, CountedRow> = new Map(),
  ) {}

  row(row: number): CountedRow {
    const { base } = this;
    const edited = this.edited.get(row);
    if (edited || row >= base.rows || degreeOf(base, row) === 0) return edited ?? EMPTY;
    return { indices: rowOf(base, row), counts: base.counts?.subarray(base.offsets[row], base.offsets[row + 1]) };
  }

  isEdited(row: number): boolean {
    return this.edited.has(row);
  }

  set(row: number, content: CountedRow = EMPTY): void {
    this.edited.set(row, content);
  }

  /** Adds or removes pairs of a relation that has no counts. A row is copied once, however many of the pairs are its. */
  setPairs(pairs: Iterable<readonly [row: number, column: number]>, present: boolean): void {
    const byRow = new Map<number, Set<number>>();
    for (const [row, column] of pairs) byRow.set(row, (byRow.get(row) ?? new Set<number>()).add(column));
    for (const [row, columns] of byRow) {
      const others = this.row(row).indices.filter((other) => !columns.has(other));
      this.set(row, { indices: present ? Int32Array.from([...others, ...columns]).sort() : others });
    }
  }

  /** The rows that held a column before any edit. */
  baseRowsWith(column: number): Int32Array {
    this.#transposed ??= transpose(this.base);
    return column < this.base.columns ? rowOf(this.#transposed, column) : EMPTY.indices;
  }

  /** The rows that hold a column, in no order. */
  rowsWith(column: number): ArrayLike<number> & Iterable<number> {
    const before = this.baseRowsWith(column);
    if (this.edited.size === 0) return before;
    const rows = Array.from(before).filter((row) => !this.edited.has(row));
    for (const [row, { indices }] of this.edited) if (indices.includes(column)) rows.push(row);
    return rows;
  }

  /**
   * For each column, how many rows hold it.
   * @param among by row: 1 if it counts
   */
  columnCounts(columns: number, among: Uint8Array): Int32Array {
    const { offsets, indices, rows } = this.base;
    const [counts, unedited] = [new Int32Array(columns), among.slice()];
    for (const [row, content] of this.edited) {
      for (const column of content.indices) counts[column] += among[row];
      unedited[row] = 0;
    }
    for (let row = 0; row < rows; row++) {
      for (let at = offsets[row]; at < offsets[row + 1]; at++) counts[indices[at]] += unedited[row];
    }
    return counts;
  }

  toRelation(rows: number, columns: number): CountedRelation {
    const unchanged = this.edited.size === 0 && rows === this.base.rows;
    return unchanged ? { ...this.base, columns } : joinRows(rows, columns, (row) => this.row(row));
  }
}
