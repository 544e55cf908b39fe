import { parse } from "json-custom-numbers";
import { detached } from "../../construct/id-pool";
import { InputError } from "../../errors";
import { LIMITS } from "../../limits";
import { BATCH_ROWS, type Batch, cellText, faultAt } from "../table";
import { isUsualKey } from "../tables/words";
import { checkSize, unreadable } from "./guard";
import { itemsPrefix } from "./nested";
import { countLines, linesOf, type TextFile, textOf } from "./text";

const STRING_OR_NAN = /("[^"\\]*(?:\\.[^"\\]*)*"?)|NaN/g;

/**
 * Numbers stay as they were written, so that a 19-digit id keeps its digits. lossless-json does that too, but holds a
 * document of long texts in 25 times its size.
 */
function parseJson(text: string): unknown {
  // Python writes NaN for a missing value.
  const strict = text.includes("NaN") ? text.replace(STRING_OR_NAN, (_, string = "null") => string) : text;
  return parse(strict, undefined, (_, digits) => digits, LIMITS.jsonDepth);
}

/** A number that a float would not give back as it was written, or NaN. Lines without one take the built-in parser, which is twice as fast. */
const FRAGILE = /[:,[]\s*(?:-?\d+[.eE]|-?\d{16}|NaN)/;

function parseLine(line: string): unknown {
  if (line.trim() === "") return [];
  return FRAGILE.test(line) ? parseJson(line) : JSON.parse(line);
}

/** The parser's first line says what is wrong; the others draw the place. */
function causeOf(error: unknown): string {
  const [cause] = (error as Error).message.slice(0, 200).split("\n");
  return cause.includes("too deeply") ? `it is nested more than ${LIMITS.jsonDepth} deep, the limit` : cause;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Lays records out as rows. Their keys become columns as they appear; `customer.id` is a key of a nested record. */
class RecordColumns {
  private readonly columns = new Map<string, number>();

  /** One batch, in which a record has a row for each of its items. */
  batchOf(format: string, count: number, recordAt: (at: number) => unknown, firstLine: number, name: string): Batch {
    const rows: string[][] = [];
    const lines: number[] = [];
    for (let at = 0; at < count; at++) {
      try {
        this.addRows(rows, recordAt(at));
      } catch (error) {
        throw faultAt(name, firstLine + at, `this is not a row of JSON: ${causeOf(error)}.`);
      }
      while (lines.length < rows.length) lines.push(firstLine + at);
    }
    const header = this.columns.size > 0 ? [...this.columns.keys()] : undefined;
    return { rows, lineOf: (row) => lines[row] ?? firstLine, format, header };
  }

  private addRows(rows: string[][], record: unknown): void {
    if (Array.isArray(record)) return void rows.push(record.map(cellText));
    if (!isRecord(record)) throw new Error("a row must be an object or an array");
    const row: string[] = [];
    const lists: [prefix: string, items: Record<string, unknown>[]][] = [];
    this.fill(row, record, "", lists);
    if (lists.length === 0) rows.push(row);
    for (const [prefix, items] of lists) {
      for (const item of items) rows.push(this.fill(row.slice(), item, prefix));
    }
  }

  /** @param lists takes the record's lists of items, unless it is one of them itself */
  private fill(
    row: string[],
    record: Record<string, unknown>,
    prefix: string,
    lists?: [string, unknown[]][],
  ): string[] {
    for (const key of Object.keys(record)) {
      const name = prefix + key;
      const value = record[key];
      if (isRecord(value)) this.fill(row, value, `${name}.`, lists);
      else if (lists && Array.isArray(value) && value.every(isRecord) && itemsPrefix(name) !== undefined) {
        if (value.length > 0) lists.push([itemsPrefix(name) ?? "", value]);
      } else this.put(row, name, value, prefix !== "");
    }
    return row;
  }

  private put(row: string[], key: string, value: unknown, nested: boolean): void {
    const column = this.columns.get(key) ?? this.columns.size;
    // A nested record may be a dictionary with keys of its own on every row, so of late keys only the usual ones are kept.
    if (nested && column === this.columns.size && column >= LIMITS.jsonKeys / 2 && !isUsualKey(key)) return;
    if (column === LIMITS.jsonKeys)
      throw new Error(`the rows have more than ${LIMITS.jsonKeys} different keys, the limit`);
    if (column === this.columns.size) this.columns.set(detached(key), column);
    row[column] = cellText(value);
  }
}

export async function readJsonDocument(file: TextFile): Promise<unknown> {
  let text = "";
  for await (const piece of textOf(file)) {
    text += piece;
    checkSize(file.name, text.length, LIMITS.jsonBytes);
  }
  try {
    return parseJson(text);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error));
    const place = position ? `, line ${1 + countLines(text.slice(0, Number(position[1])))},` : "";
    throw unreadable(file.name + place, "JSON", causeOf(error));
  }
}

async function* documentBatches(file: TextFile): AsyncGenerator<Batch> {
  const document = await readJsonDocument(file);
  // An export often wraps its rows: {"orders": [...]}.
  const lists = (isRecord(document) ? Object.values(document) : [document]).filter(Array.isArray);
  const [records = [], ...others] = lists.filter((list) => list.length > 0);
  if (lists.length === 0 || others.length > 0) {
    throw new InputError(`${file.name} must hold one array of rows, or one row on each line.`);
  }
  const columns = new RecordColumns();
  for (let first = 0; first < records.length; first += BATCH_ROWS) {
    const count = Math.min(BATCH_ROWS, records.length - first);
    yield columns.batchOf("JSON", count, (at) => records[first + at], first + 1, file.name);
  }
}

async function* lineBatches(file: TextFile): AsyncGenerator<Batch> {
  const columns = new RecordColumns();
  for await (const { text, firstLine } of linesOf(file)) {
    const lines = text.split("\n");
    const recordAt = (at: number): unknown => parseLine(lines[at]);
    yield columns.batchOf("JSON Lines", lines.length, recordAt, firstLine, file.name);
  }
}

/** JSON Lines or one document, whatever the extension says: the first has a whole value on a line, and then another. */
export async function* jsonBatches(file: TextFile): AsyncGenerator<Batch> {
  let start = "";
  for await (start of textOf(file)) break;
  const [first = "", second = ""] = start
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const several = /[}\]]$/.test(first) && /^[{[]/.test(second);
  const document = /^\[|^\{\s*$|^\{.*\[\s*(\{|$)/.test(first.slice(0, 2000));
  yield* document && !several ? documentBatches(file) : lineBatches(file);
}
