import { InputError } from "../errors";

/** What a table is for. Each has an option that names its file. */
export const ROLES = [
  "interactions",
  "train",
  "valid",
  "test",
  "friends",
  "follows",
  "items",
  "itemAttributes",
  "userAttributes",
] as const;
export type Role = (typeof ROLES)[number];

export function holdsInteractions(role: Role): role is "interactions" | "train" | "valid" | "test" {
  return ROLES.indexOf(role) < 4;
}

/** Where a row stands. */
export interface Place {
  readonly file: string;
  readonly line: number;
}

/** Some consecutive rows, as text. A list or an object in a cell is its JSON. */
export interface Batch {
  readonly rows: readonly string[][];
  /** The line of a text file, or the row of another table, counted from 1. */
  lineOf(row: number): number;
  /** The row's file, if the table is made of several. */
  fileOf?(row: number): string;
  /** Rows that were left out in making the table, each with words that follow "rows". */
  readonly dropped?: readonly (Place & { readonly reason: string })[];
  /** In words, for the report. */
  readonly format: string;
  readonly delimiter?: string;
  /** The columns' names, where they stand outside the rows. Later batches may add to them. */
  readonly header?: readonly string[];
}

/** A file, a sheet, or several joined. It can be read any number of times, and its first batch is large enough to judge it by. */
export interface Table {
  readonly name: string;
  /** The words for attributes that the table gives by number. */
  readonly attributeWords?: ReadonlyMap<string, string>;
  /**
   * @param unused the headers of columns whose cells may be left empty. Without it, so may those that cannot be
   * decoded, as nobody knows yet whether they are needed.
   */
  batches(unused?: ReadonlySet<string>): AsyncIterable<Batch>;
}

/** Rows in a batch, where the format leaves the choice. */
export const BATCH_ROWS = 5000;

/** The table holds nothing. An empty file of links or test pairs is no fault. */
export class EmptyTable extends InputError {}

/** A table of rows that are in memory. */
export function tableOf(name: string, format: string, rows: readonly (readonly unknown[])[], header?: string[]): Table {
  return {
    name,
    async *batches(): AsyncGenerator<Batch> {
      for (let first = 0; first < rows.length; first += BATCH_ROWS) {
        const cells = rows.slice(first, first + BATCH_ROWS).map((row) => row.map(cellText));
        yield { rows: cells, lineOf: (row) => first + row + 1, format, header };
      }
    },
  };
}

export function faultAt(table: string, line: number, cause: string): InputError {
  return new InputError(`${table}, line ${line}: ${cause}`);
}

/** A typed value as the text that a CSV file would hold. */
export function cellText(value: unknown): string {
  if (typeof value === "string") return value;
  if (value === null || value === undefined || Number.isNaN(value)) return "";
  if (value instanceof Date) return value.toJSON() ?? "";
  // In this form a float does not pass for an id whose last digits are real.
  if (typeof value === "number" && Math.abs(value) >= 1e15) return value.toExponential();
  if (typeof value !== "object") return String(value);
  return JSON.stringify(value, (_, inner) => (typeof inner === "bigint" ? String(inner) : inner));
}

export function cellAt(row: readonly string[], column: number): string {
  return row[column]?.trim() ?? "";
}

/** The number of cells up to the last one that holds something. */
export function widthOf(row: readonly string[]): number {
  return row.findLastIndex((_, column) => cellAt(row, column) !== "") + 1;
}
