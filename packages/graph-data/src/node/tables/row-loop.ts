import { InputError, quoted } from "../../errors";
import { type Batch, cellAt, faultAt, type Place, widthOf } from "../table";
import { type Head, isComment } from "./header";
import type { RowReader } from "./readers";

export interface DroppedRows {
  readonly reason: string;
  rows: number;
  readonly firstLine: number;
  /** The file of that line, if the table is made of several. */
  readonly file?: string;
}

/** The most rows that a footer can have. */
const FOOTER_ROWS = 20;

function isTotal(row: readonly string[], lead: string): boolean {
  if (lead.length > 12 || !/^(?:grand |sub)?(?:totals?|sum):?$/i.test(lead)) return false;
  return row.slice(1).every((cell) => !/[a-z]{4}/i.test(cell));
}

/** Hands a table's data rows to a reader, and keeps count. Empty rows, comments and footers go no further. */
export class RowLoop {
  rows = 0;
  readonly dropped = new Map<string, DroppedRows>();
  private batch: Batch;
  private at = 0;
  /** Short rows and totals, which are a footer if nothing follows them. */
  private readonly held: { row: readonly string[]; line: number }[] = [];
  private heldLine?: number;

  /** @param needed how many cells a row must have to hold its ids */
  constructor(
    private readonly head: Head,
    private readonly needed: number,
    private readonly ragged: boolean,
  ) {
    this.batch = head.batch;
  }

  /** The line of the row that is being read. */
  get line(): number {
    return this.heldLine ?? this.batch.lineOf(this.at);
  }

  private get file(): string {
    return this.batch.fileOf?.(this.at) ?? this.head.table.name;
  }

  locate(error: InputError): InputError {
    return faultAt(this.file, this.line, error.message);
  }

  run(batch: Batch, firstRow: number, read: RowReader): void {
    this.batch = batch;
    for (const row of batch.dropped ?? []) this.drop(row.reason, row);
    try {
      for (this.at = firstRow; this.at < batch.rows.length; this.at++) this.visit(batch.rows[this.at], read);
    } catch (error) {
      throw error instanceof InputError ? this.locate(error) : error;
    }
  }

  /** Drops the footer, and returns its rows. */
  finish(): NonNullable<Batch["dropped"]> {
    const footer = this.held.map(({ line }) => ({ reason: "below the table", file: this.head.table.name, line }));
    for (const row of footer) this.drop(row.reason, row);
    return footer;
  }

  private visit(row: readonly string[], read: RowReader): void {
    const { header } = this.head;
    const named = this.batch.header;
    const width = named?.length ?? this.head.width;
    const lead = cellAt(row, 0);
    if ((lead === "" && widthOf(row) === 0) || (row.length !== width && !named && isComment(row))) return;
    if (row.length > width && !this.ragged && widthOf(row) > width) {
      const wayOut = "Put quotes around a cell that holds the delimiter, or use --delimiter.";
      throw new InputError(`the row has ${widthOf(row)} cells, not ${width}. ${wayOut}`);
    }
    // Files that were joined end to end repeat their header.
    if (header && lead === header[0] && header.every((name, column) => cellAt(row, column) === name)) return;
    if (!named && (row.length < this.needed || (header && isTotal(row, lead)))) {
      if (this.held.push({ row, line: this.line }) > FOOTER_ROWS) this.release(read);
      return;
    }
    if (this.held.length > 0) this.release(read);
    this.take(row, read);
  }

  private release(read: RowReader): void {
    for (const { row, line } of this.held.splice(0)) {
      this.heldLine = line;
      if (row.length < this.needed) {
        throw new InputError(`the row ${quoted(row.join(" "))} has too few cells. Complete or remove it.`);
      }
      this.take(row, read);
    }
    this.heldLine = undefined;
  }

  private take(row: readonly string[], read: RowReader): void {
    const reason = read(row);
    if (reason === undefined) this.rows++;
    else this.drop(reason);
  }

  private drop(reason: string, place?: Place): void {
    let entry = this.dropped.get(reason);
    if (entry === undefined) {
      const { file, line } = place ?? { file: this.file, line: this.line };
      entry = { reason, rows: 0, firstLine: line, ...(file !== this.head.table.name && { file }) };
      this.dropped.set(reason, entry);
    }
    entry.rows++;
  }
}
