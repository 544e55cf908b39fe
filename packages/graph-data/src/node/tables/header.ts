import { InputError } from "../../errors";
import { LIMITS } from "../../limits";
import { type Batch, cellAt, faultAt, type Table, widthOf } from "../table";
import { compact, isHeaderWord } from "./words";

/** The start of a table: enough to decide what its columns mean. */
export interface Head {
  readonly table: Table;
  readonly batch: Batch;
  readonly header?: readonly string[];
  /** The first data row's place in the batch. */
  readonly firstRow: number;
  /** The data rows of the batch that hold something. */
  readonly sample: readonly string[][];
  /** Cells in a row. */
  readonly width: number;
}

/** How far down a header may stand. */
const HEADER_ROWS = 30;

export function isComment(row: readonly string[]): boolean {
  return /^(?:[#%]+(?:\s|$)|%[a-z]|\/\/|```)/i.test(row[0] ?? "");
}

/** "user17" and "user4" have one shape. */
function shapeOf(cell: string): string {
  return cell.replace(/\d+/g, "9");
}

/** Whether its first cell is a number, or is numbered in the same way as the next row's. */
function looksLikeData(row: readonly string[], next: readonly string[] = []): boolean {
  const column = row.findIndex((cell) => cell.trim() !== "");
  const shape = shapeOf(cellAt(row, column));
  return shape === "9" || (shape.includes("9") && shape === shapeOf(cellAt(next, column)));
}

/** A header in unknown words: it has no digit, and stands over a column in which every cell has one. */
function standsOut(row: readonly string[], rest: readonly string[][]): boolean {
  if (rest.length === 0) return false;
  // A data frame's index has no name.
  if (cellAt(row, 0) === "" && cellAt(rest[0], 0) === "0") return true;
  if (row.some((cell) => /\d/.test(cell))) return false;
  return row.some((cell, column) => cell.trim() !== "" && rest.every((other) => /\d/.test(cellAt(other, column))));
}

function usualWidth(rows: readonly string[][]): number {
  const widths = rows.map(widthOf).sort((a, b) => a - b);
  return widths[widths.length >> 1];
}

/** The header's place among rows that hold something, or else the first data row's. */
function locate(
  rows: readonly string[][],
  named: readonly string[],
  stated?: boolean,
): [at: number, isHeader: boolean] {
  const known = rows.slice(0, HEADER_ROWS).map((row, at) => {
    if (
      stated === false ||
      looksLikeData(row, rows[at + 1]) ||
      (isComment(row) && row.length > (rows.at(-1)?.length ?? 0))
    )
      return 0;
    return row.slice(0, 500).filter((cell) => isHeaderWord(cell) || named.includes(compact(cell))).length;
  });
  const width = usualWidth(rows.slice(0, 200));
  const filled = (row: readonly string[]): number => row.filter((cell) => cell.trim() !== "").length;
  const first = Math.max(
    0,
    rows.findIndex((row) => !isComment(row) && filled(row) >= Math.min(2, width)),
  );
  const most = Math.max(...known);
  const best = known.indexOf(most);
  // One known word is enough only in the first row, or in the first that is as wide as the data.
  if (most >= 2) return [best, true];
  const wide = rows.findIndex((row) => !isComment(row) && widthOf(row) >= width);
  if (known[wide] > 0 || known[first] > 0) return [known[wide] > 0 ? wide : first, true];
  return [first, stated ?? standsOut(rows[first], rows.slice(first + 1, first + 50))];
}

/**
 * @param named the compact headers that options name
 * @param stated whether there is a header row, if an option says
 */
export async function readHead(table: Table, named: readonly string[], stated?: boolean): Promise<Head> {
  let batch: Batch | undefined;
  for await (batch of table.batches()) break;
  const rows = batch?.rows.filter((row) => widthOf(row) > 0) ?? [];
  if (batch === undefined || rows.length === 0) throw new EmptyTable(`${table.name} is empty.`);
  if (batch.header)
    return { table, batch, header: batch.header, firstRow: 0, sample: rows, width: batch.header.length };

  const [at, isHeader] = locate(rows, named, stated);
  const place = batch.rows.indexOf(rows[at]);
  if (rows[at].length > LIMITS.columns && (isHeader || batch.delimiter !== " ")) {
    throw faultAt(table.name, batch.lineOf(place), `there are more than ${LIMITS.columns} columns, the limit.`);
  }
  const sample = rows.slice(at + Number(isHeader));
  const header = isHeader ? rows[at].map((cell) => cell.trim()) : undefined;
  return { table, batch, header, firstRow: place + Number(isHeader), sample, width: rows[at].length };
}

/** An empty file of links or test pairs is no fault. */
export class EmptyTable extends InputError {}
