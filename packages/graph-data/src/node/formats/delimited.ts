import Papa from "papaparse";
import { unguarded } from "../../csv";
import { type Batch, faultAt } from "../table";
import { describeDelimiter, detectDelimiter } from "./delimiter";
import { checkLineLength, countLines, linesOf, type TextFile } from "./text";

export interface Dialect {
  readonly delimiter?: string;
  /** Quotes are ordinary characters. */
  readonly bare?: boolean;
  /** The columns of a file that has no header row. */
  readonly header?: readonly string[];
}

/**
 * Makes two habits of real files strict: spaces before an opening quote, and a cell that merely begins with a quote
 * (`"Weird Al" Yankovic`). With tabs, a quote that would span both cells and lines is an ordinary character too.
 * csv-parse's relaxed mode reads only one of the two habits at a time, and triples the time to read an order export.
 */
function strictQuotes(text: string, delimiter: string, last: boolean): string {
  if (!/^[\t,;|]$/.test(delimiter)) return text;
  const inside = (barred: string): string => `"[^"${barred}]*(?:""[^"${barred}]*)*`;
  const edge = `[^${delimiter}\\n]`;
  const tabs = delimiter === "\t";
  const closed = `(?:${tabs ? `${inside("\\n")}|${inside("\\t")}` : inside("")})"(?= *(?!${edge}| ))`;
  const open = last ? "(?!)" : `${inside(tabs ? "\\t" : "")}$`;
  const literal = tabs ? `"${edge}*` : `"[^"${delimiter}\\n]*"${edge}*`;
  return text.replace(
    new RegExp(`(?<!${edge}) *(?:(${closed}|${open})|(${literal}))`, "g"),
    (_, strict?: string, loose = "") => strict ?? `"${loose.replaceAll('"', '""')}"`,
  );
}

/** Where each row begins, and after them where the next would. Only quoted cells can hold line ends. */
function rowLines(rows: readonly string[][], firstLine: number): number[] {
  const lines = [firstLine];
  for (const row of rows) lines.push(row.reduce((line, cell) => line + countLines(cell), lines[lines.length - 1] + 1));
  return lines;
}

/** CSV and its relatives, as a stream. */
export async function* delimitedBatches(file: TextFile, dialect: Dialect): AsyncGenerator<Batch> {
  let { delimiter } = dialect;
  let unfinished = "";
  let retryAt = 0;
  for await (const piece of linesOf(file)) {
    // A long quoted cell is parsed again only when there is twice as much of it, or the time would grow with its square.
    if (!piece.last && unfinished.length + piece.text.length < retryAt) {
      unfinished += piece.text;
      continue;
    }
    const firstLine = piece.firstLine - countLines(unfinished);
    let text = unfinished + piece.text;
    if (firstLine === 1) {
      // Excel's way of naming the separator.
      const stated = /^"?sep=(.)"?[\t,; ]*(?=\n)/i.exec(text);
      text = text.slice(stated?.[0].length);
      delimiter ??= stated?.[1];
    }
    if (delimiter === undefined && text.trim() === "") continue;
    delimiter ??= detectDelimiter(text);
    const quotes = !dialect.bare && delimiter !== "::" && text.includes('"');
    if (quotes) text = strictQuotes(text, delimiter, piece.last);
    if (delimiter === " ") text = text.replaceAll("\t", " ");

    const parser = new Papa.Parser({ delimiter, newline: "\n", fastMode: !quotes });
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, !piece.last);
    let lines: number[] | undefined;
    const lineOf = (row: number): number => {
      if (!quotes) return firstLine + row;
      lines ??= rowLines(data, firstLine);
      return lines[row];
    };
    if (errors.length > 0) {
      const cause = 'a quoted cell does not end properly. Close it, and write a quote inside it as "".';
      throw faultAt(file.name, lineOf(errors[0].row ?? 0), cause);
    }
    unfinished = piece.last ? "" : text.slice(quotes ? meta.cursor : text.length);
    retryAt = 2 * unfinished.length;
    if (unfinished !== "") checkLineLength(file.name, lineOf(data.length), unfinished.length);

    let rows = data;
    if (delimiter === " ") rows = rows.map((row) => (row.includes("") ? row.filter(Boolean) : row));
    if (delimiter === "," && /(?:^|[,\n"])'/.test(text)) rows = rows.map((row) => row.map(unguarded));
    if (rows.length > 0)
      yield { rows, lineOf, delimiter, format: describeDelimiter(delimiter), header: dialect.header };
  }
}
