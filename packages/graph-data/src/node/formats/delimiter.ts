import Papa from "papaparse";
import { isHeaderWord } from "../tables/words";

/** In order of precedence: a semicolon file may have commas on every line, and a comma file bars, but not the reverse. */
const DELIMITERS = ["\t", "::", ";", ",", "|"];
const SAMPLE_LINES = 100;
/** Numbers with spaces between them, where a comma can only be a decimal mark. */
const SPACED_NUMBERS = /^ *(?:[\w.-]+ +){2,}-?\d+(?:,\d+)?(?: +\d+)* *$/;

/**
 * The delimiter that reveals a header, or else the one that most lines have. A space is the last resort.
 * Papa Parse's own guess and csv-parse's both take the bars of `x,Gift|Home|Tea` for the delimiter, and Papa Parse's the
 * comma of a title above the header.
 */
export function detectDelimiter(text: string): string {
  const lines = text
    .split("\n", 10 * SAMPLE_LINES)
    .filter((line) => line.trim() !== "")
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, 2000));
  const tables = DELIMITERS.map((delimiter) =>
    lines.map((line) => Papa.parse<string[]>(line, { delimiter }).data[0] ?? []),
  );
  for (let line = 0; line < Math.min(30, lines.length); line++) {
    const titled = tables.findIndex((rows) => rows[line].filter(isHeaderWord).length >= 2);
    if (titled >= 0) return DELIMITERS[titled];
  }

  // Titles and comments come first, so the later lines say more.
  const from = lines.length >> 1;
  const later = lines.slice(from);
  const oneColumn = lines.length > 0 && isHeaderWord(lines[0]) && tables.every(([first]) => first.length === 1);
  if (oneColumn) return ",";
  const numeric = later.every((line) => /^[\d ,.-]+$/.test(line) && SPACED_NUMBERS.test(line));
  const counts = tables.map((rows) => rows.slice(from).filter((row) => row.length > 1).length);
  const most = Math.max(...counts);
  return numeric || 2 * most < later.length ? " " : DELIMITERS[counts.indexOf(most)];
}

export function describeDelimiter(delimiter: string): string {
  const names: Record<string, string> = { "\t": "tabs", " ": "spaces", ",": "commas", ";": "semicolons" };
  return `text separated by ${Object.hasOwn(names, delimiter) ? names[delimiter] : JSON.stringify(delimiter)}`;
}
