import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { type CsvCell, toCsv } from "../csv";
import { InputError } from "../errors";
import { type InteractionRow, type ItemRow, timeOf } from "../row-values";
import type { Rows } from "../rows";
import { TEXT_FIELDS } from "../snapshot/fields";
import { checkNewFolder, makeFolder } from "./folder";

/** A row's cells by their headers. */
type Cells = Record<string, unknown>;

/** Times in this range, from 1973 on, are written as dates. Others may only give the order, and are written as they are. */
const DATES = [1e11, 1e14];

/** @param dated whether every time is a date */
function interactionCells(
  { user, item, type, time, value, rating, quantity, order }: InteractionRow,
  dated: boolean,
): Cells {
  const when = dated ? { time: typeof time === "number" ? new Date(time) : time } : { time_index: timeOf(time) };
  // The reader knows a `value` only beside a `type`.
  const stated = type ?? (value === undefined ? undefined : "");
  return { user, item, type: stated, ...when, value, rating, quantity, order_id: order };
}

/** A field's header states its kind, so that it is not taken for something else. */
function itemCells({ item, name, available, product, attributes, fields }: ItemRow): Cells {
  const headed = Object.entries(fields ?? {}).map(([field, value]) => {
    const isText = TEXT_FIELDS.includes(field);
    const kind = typeof value === "number" ? "number" : value instanceof Date ? "date" : isText ? "text" : "values";
    return [`${field}:${kind}`, value?.constructor === Object ? Object.keys(value) : value];
  });
  return { item, name, available, item_group_id: product, attributes, ...Object.fromEntries(headed) };
}

const FILES: Record<keyof Rows, [name: string, headers: string[]]> = {
  interactions: ["interactions", []],
  train: ["train", []],
  valid: ["valid", []],
  test: ["test", []],
  friends: ["friends", ["user", "friend"]],
  follows: ["follows", ["user", "friend"]],
  items: ["items", []],
  itemAttributes: ["item_attributes", ["item", "attribute", "field", "bare", "count"]],
  userAttributes: ["user_attributes", ["user", "attribute"]],
};

function isDated(tables: readonly Iterable<InteractionRow>[]): boolean {
  for (const table of tables) {
    for (const { time } of table)
      if (typeof time === "number" && !(Number.isInteger(time) && time >= DATES[0] && time < DATES[1])) return false;
  }
  return true;
}

function cellOf(column: string, value: unknown): CsvCell {
  if (Number.isNaN(value)) return undefined;
  if (value instanceof Date) return value.toISOString();
  if (typeof value === "bigint") return String(value);
  // As a list, an attribute that holds a separator is read back whole.
  if (column === "attribute" && /[|;\\[(]/.test(String(value))) return JSON.stringify([String(value)]);
  return Array.isArray(value) ? JSON.stringify(value.map(String)) : (value as CsvCell);
}

function* csvPieces(
  rows: Iterable<object>,
  cellsOf: (row: object) => Cells,
  columns: readonly string[],
): Generator<string> {
  let piece: CsvCell[][] = [[...columns]];
  for (const row of rows) {
    const cells = cellsOf(row);
    piece.push(columns.map((column) => cellOf(column, cells[column])));
    if (piece.length < 10_000) continue;
    yield toCsv(piece);
    piece = [];
  }
  yield toCsv(piece);
}

/**
 * Writes rows as a data folder of CSV files, and returns their names. The folder must be new or empty. Each table is
 * gone through twice, the first time to see which columns it uses.
 */
export async function writeRows(folder: string, rows: Rows): Promise<string[]> {
  const written: string[] = [];
  const partial = (file: string): string => join(folder, `${file}.partial`);
  await checkNewFolder(folder);
  try {
    makeFolder(folder);
    // A generator can be gone through only once.
    const tables: Rows = Object.fromEntries(
      Object.entries(rows).map(([key, given]) => [key, typeof given?.next === "function" ? [...given] : given]),
    );
    const dated = isDated([tables.interactions, tables.train, tables.valid, tables.test].map((table) => table ?? []));
    for (const [key, [name, headers]] of Object.entries(FILES)) {
      const table: Iterable<object> = tables[key as keyof Rows] ?? [];
      const cellsOf = (row: object): Cells => {
        if (headers.length > 0) return Object.fromEntries(headers.map((header) => [header, Reflect.get(row, header)]));
        return key === "items" ? itemCells(row as ItemRow) : interactionCells(row as InteractionRow, dated);
      };
      const used = new Map<string, boolean>();
      for (const row of table) {
        const cells = cellsOf(row);
        for (const header in cells)
          used.set(header, used.get(header) || !(cells[header] === undefined || Number.isNaN(cells[header])));
      }
      if (used.size === 0) continue;
      const pieces = csvPieces(
        table,
        cellsOf,
        [...used.keys()].filter((header) => used.get(header)),
      );
      const file = createWriteStream(partial(`${name}.csv`), { flags: "wx" });
      await pipeline(
        pieces,
        file.once("open", () => written.push(`${name}.csv`)),
      );
    }
    // The interactions appear last, so a folder that was cut short is never taken for a smaller data set.
    for (const file of [...written].reverse()) await rename(partial(file), join(folder, file));
  } catch (error) {
    for (const file of written) await rm(partial(file), { force: true });
    throw error instanceof Error && "syscall" in error
      ? new InputError(`Cannot write ${folder}: ${error.message}.`)
      : error;
  }
  return written;
}
