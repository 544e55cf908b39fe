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

/** Some consecutive rows, as text. A list or an object in a cell is its JSON. */
export interface Batch {
  readonly rows: readonly string[][];
  /** The line of a text file, or the row of another table, counted from 1. */
  lineOf(row: number): number;
  /** In words, for the report. */
  readonly format: string;
  readonly delimiter?: string;
  /** The columns' names, where they stand outside the rows. Later batches may add to them. */
  readonly header?: readonly string[];
}

/** A file or a sheet. It can be read any number of times, and its first batch is large enough to judge it by. */
export interface Table {
  readonly name: string;
  /** The words for attributes that the table gives by number. */
  readonly attributeWords?: ReadonlyMap<string, string>;
  batches(): AsyncIterable<Batch>;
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
