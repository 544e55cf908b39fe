import { LIMITS } from "../../limits";
import type { ReadSettings } from "../../options";
import { type Batch, cellAt, EmptyTable, faultAt, type Table, widthOf } from "../table";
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

/** The compact headers that options name. */
export function namedHeaders(settings: ReadSettings): string[] {
  return columnOptions(settings).flatMap(([, value]) => namesIn(value).filter((name) => !/^(?:\d+|none)$/.test(name)));
}

export function isComment(row: readonly string[]): boolean {
  return /^(?:[#%]+(?:\s|$)|%[a-z]|\/\/|```)/i.test(row[0] ?? "");
}

/** "user17" and "user4" have one shape. */
function shapeOf(cell: string): string {
  return cell.replace(/\d+/g, "9");
}

/** Whether its first cell is a number, or is numbered in the same way as a neighbour's. */
function looksLikeData(rows: readonly string[][], at: number): boolean {
  const column = rows[at].findIndex((cell) => cell.trim() !== "");
  const [before, shape, after] = [at - 1, at, at + 1].map((row) => shapeOf(cellAt(rows[row] ?? [], column)));
  return shape === "9" || (shape.includes("9") && (shape === before || shape === after));
}

/** A header in unknown words: it has no number, and stands over a column in which every cell is or has one. */
function standsOut(row: readonly string[], rest: readonly string[][]): boolean {
  if (rest.length === 0) return false;
  // A data frame's index has no name.
  if (cellAt(row, 0) === "" && cellAt(rest[0], 0) === "0") return true;
  const numeric = row.some((cell) => /\d/.test(cell)) ? /^-?[\d.,]+$/ : /\d/;
  if (row.some((cell) => numeric.test(cell.trim()))) return false;
  return row.some((cell, column) => cell.trim() !== "" && rest.every((other) => numeric.test(cellAt(other, column))));
}

function usualWidth(rows: readonly string[][]): number {
  const widths = rows.map(widthOf).sort((a, b) => a - b);
  return widths[widths.length >> 1];
}

/** How many of a row's cells are headers that we know or that an option names. */
function knownWords(rows: readonly string[][], at: number, named: readonly string[]): number {
  const row = rows[at].slice(0, 500);
  if (looksLikeData(rows, at) || (isComment(row) && row.length > rows[rows.length - 1].length)) return 0;
  const known = row.filter((cell) => isHeaderWord(cell) || named.includes(compact(cell)));
  // A lone "book" that comes again further down is somebody's id.
  return known.length === 1 && rows.slice(at + 1).some((other) => other.includes(known[0])) ? 0 : known.length;
}

/** The header's place among rows that hold something, or else the first data row's. */
function locate(
  rows: readonly string[][],
  named: readonly string[],
  stated?: boolean,
): [at: number, isHeader: boolean] {
  const width = usualWidth(rows.slice(0, 200));
  const filled = (row: readonly string[]): number => row.filter((cell) => cell.trim() !== "").length;
  const first = Math.max(
    0,
    rows.findIndex((row) => !isComment(row) && filled(row) >= Math.min(2, width)),
  );
  if (stated === false) return [first, false];
  const known = rows.slice(0, HEADER_ROWS).map((_, at) => knownWords(rows, at, named));
  const most = Math.max(...known);
  if (most >= 2) return [known.indexOf(most), true];
  // One known word is enough only in the first row, or in the first that is as wide as the data.
  const wide = rows.findIndex((row) => !isComment(row) && widthOf(row) >= width);
  const titled = [wide, first].find((at) => known[at] > 0);
  if (titled !== undefined) return [titled, true];
  const start = wide > first && standsOut(rows[wide], rows.slice(wide + 1, wide + 50)) ? wide : first;
  return [start, stated ?? standsOut(rows[start], rows.slice(start + 1, start + 50))];
}

/**
 * @param named the compact headers that options name
 * @param stated whether there is a header row, if an option says
 */
export async function readHead(table: Table, named: readonly string[], stated?: boolean): Promise<Head> {
  let batch: Batch | undefined;
  for await (batch of table.batches()) break;
  return headOf(table, batch, named, stated);
}

/** As `readHead`, for a table whose first batch is at hand. */
export function headOf(table: Table, batch: Batch | undefined, named: readonly string[], stated?: boolean): Head {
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

export type ColumnOption = Extract<keyof ReadSettings, `${string}Column` | `${string}Columns`>;

export function columnOptions(settings: ReadSettings): [ColumnOption, string][] {
  return Object.entries(settings).filter(
    (entry): entry is [ColumnOption, string] => /Columns?$/.test(entry[0]) && entry[1] !== undefined,
  );
}

/** An option's value is one header, which may hold commas, or several with commas between them. */
export function namesIn(value: string): string[] {
  return [...new Set([value, ...value.split(",")].map(compact))].filter(Boolean);
}
