import { rowOf, type TrainingData } from "@socialrec/graph-data";
import { type CompressedRows, compressRows } from "@socialrec/tensor";
import type { ModelQuery } from "../model";
import { feedbackOf, trainedUser } from "../queries";

/** Conversation states, one a row. */
export interface States {
  readonly users: Int32Array;
  readonly acceptedAttributes: CompressedRows;
  readonly rejectedAttributes: CompressedRows;
  readonly rejectedItems: CompressedRows;
}

export function statesOf({ items, attributes }: TrainingData, queries: readonly ModelQuery[]): States {
  const rows = (kind: keyof Omit<States, "users">, columns: number): CompressedRows =>
    compressRows(
      queries.map((query) => feedbackOf(query)[kind]),
      columns,
    );
  return {
    users: Int32Array.from(queries, trainedUser),
    acceptedAttributes: rows("acceptedAttributes", attributes.size),
    rejectedAttributes: rows("rejectedAttributes", attributes.size),
    rejectedItems: rows("rejectedItems", items.size),
  };
}

/** For each row, a positive and the negatives drawn for it. A row without negatives adds nothing to the loss. */
interface RankingPairs {
  readonly positives: Int32Array;
  readonly negatives: CompressedRows;
}

/** Training interactions, each seen from part of the way through a conversation about it. */
export interface Batch extends States {
  /** 𝒟₁ of Eq. 11: the target against any items that the user lacks. */
  readonly general: RankingPairs;
  /** 𝒟₂ of Eq. 11: the target against the candidates. */
  readonly specific: RankingPairs;
  /** 𝒟₃ of Eq. 12: an attribute of the target, not yet confirmed, against those it lacks. */
  readonly attribute: RankingPairs;
}

export function pickRows(lists: CompressedRows, rows: readonly number[]): CompressedRows {
  return compressRows(
    rows.map((row) => rowOf(lists, row)),
    lists.columns,
  );
}

/** Each row of the first, followed by the same row of the second. */
export function joinRows(first: CompressedRows, second: CompressedRows): CompressedRows {
  const rows = first.offsets.length - 1;
  const joined = new RowWriter(rows, first.columns);
  for (let row = 0; row < rows; row++) {
    for (const { offsets, indices } of [first, second]) {
      for (let at = offsets[row]; at < offsets[row + 1]; at++) joined.push(indices[at]);
    }
    joined.endRow();
  }
  return joined.written();
}

/** Writes compressed rows in order, without an array for each. */
export class RowWriter {
  private readonly offsets: Int32Array;
  private indices: Int32Array;
  private row = 0;
  private end = 0;

  constructor(
    rows: number,
    private readonly columns: number,
  ) {
    this.offsets = new Int32Array(rows + 1);
    this.indices = new Int32Array(16 * rows);
  }

  /** The length of the open row. */
  get length(): number {
    return this.end - this.offsets[this.row];
  }

  /** Whether the open row holds the value. */
  has(value: number): boolean {
    for (let at = this.offsets[this.row]; at < this.end; at++) if (this.indices[at] === value) return true;
    return false;
  }

  /** A value of the open row. */
  at(position: number): number {
    return this.indices[this.offsets[this.row] + position];
  }

  push(value: number): void {
    if (this.end === this.indices.length) this.grow();
    this.indices[this.end++] = value;
  }

  private grow(): void {
    const indices = new Int32Array(2 * this.end);
    indices.set(this.indices);
    this.indices = indices;
  }

  endRow(): void {
    this.offsets[++this.row] = this.end;
  }

  written(): CompressedRows {
    return { columns: this.columns, offsets: this.offsets, indices: this.indices.subarray(0, this.end) };
  }
}

/** A batch under way. The last three writers take the negatives of 𝒟₁, 𝒟₂ and 𝒟₃. */
export class BatchWriter {
  readonly acceptedAttributes: RowWriter;
  readonly rejectedAttributes: RowWriter;
  readonly rejectedItems: RowWriter;
  readonly general: RowWriter;
  readonly specific: RowWriter;
  readonly attribute: RowWriter;
  private readonly users: Int32Array;
  private readonly targets: Int32Array;
  private readonly positiveAttributes: Int32Array;
  private row = 0;

  constructor({ items, attributes }: TrainingData, rows: number) {
    this.acceptedAttributes = new RowWriter(rows, attributes.size);
    this.rejectedAttributes = new RowWriter(rows, attributes.size);
    this.rejectedItems = new RowWriter(rows, items.size);
    this.general = new RowWriter(rows, items.size);
    this.specific = new RowWriter(rows, items.size);
    this.attribute = new RowWriter(rows, attributes.size);
    this.users = new Int32Array(rows);
    this.targets = new Int32Array(rows);
    this.positiveAttributes = new Int32Array(rows);
  }

  endRow(user: number, target: number, positiveAttribute: number): void {
    this.users[this.row] = user;
    this.targets[this.row] = target;
    this.positiveAttributes[this.row++] = positiveAttribute;
    this.acceptedAttributes.endRow();
    this.rejectedAttributes.endRow();
    this.rejectedItems.endRow();
    this.general.endRow();
    this.specific.endRow();
    this.attribute.endRow();
  }

  written(): Batch {
    return {
      users: this.users,
      acceptedAttributes: this.acceptedAttributes.written(),
      rejectedAttributes: this.rejectedAttributes.written(),
      rejectedItems: this.rejectedItems.written(),
      general: { positives: this.targets, negatives: this.general.written() },
      specific: { positives: this.targets, negatives: this.specific.written() },
      attribute: { positives: this.positiveAttributes, negatives: this.attribute.written() },
    };
  }
}
