import Papa from "papaparse";

export type CsvCell = string | number | boolean | null | undefined;

/** What a spreadsheet may run as a formula, even behind spaces. Leading apostrophes count so that the guard can be undone. */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@])/;

/**
 * Rows as CSV text, each with its line end. Text that a spreadsheet would run gets an apostrophe in front, which
 * `readDataset` takes off again. Numbers are written as they are.
 */
export function toCsv(rows: readonly (readonly CsvCell[])[]): string {
  if (rows.length === 0) return "";
  // A spreadsheet that splits at semicolons or tabs must not find a new cell inside one of ours.
  const quotes = (cell: unknown): boolean => typeof cell === "string" && /[;\t]/.test(cell);
  return `${Papa.unparse(rows as CsvCell[][], { escapeFormulae: FORMULA, newline: "\n", quotes })}\n`;
}

/** The text that `toCsv` was given for a cell. */
export function unguarded(cell: string): string {
  return cell.charCodeAt(0) === 39 && FORMULA.test(cell) ? cell.slice(1) : cell;
}
