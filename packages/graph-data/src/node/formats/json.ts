import { parse } from "json-custom-numbers";
import { InputError } from "../../errors";
import { LIMITS } from "../../limits";
import { type Batch, cellText, faultAt } from "../table";
import { checkSize, unreadable } from "./guard";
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

/** The parser's first line says what is wrong; the others draw the place. */
function causeOf(error: unknown): string {
  const [cause] = (error as Error).message.split("\n");
  return cause.includes("too deeply") ? `it is nested more than ${LIMITS.jsonDepth} deep, the limit` : cause;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Lays records out as rows. Their keys become columns as they appear; `customer.id` is a key of a nested record. */
class RecordColumns {
  private readonly columns = new Map<string, number>();

  get header(): string[] | undefined {
    return this.columns.size > 0 ? [...this.columns.keys()] : undefined;
  }

  rowOf(value: unknown): string[] {
    if (Array.isArray(value)) return value.map(cellText);
    if (!isRecord(value)) throw new Error("a row must be an object or an array");
    const row: string[] = [];
    for (const key in value) {
      const field = value[key];
      if (!isRecord(field)) this.put(row, key, field);
      else for (const inner in field) this.put(row, `${key}.${inner}`, field[inner], true);
    }
    return row;
  }

  private put(row: string[], key: string, value: unknown, nested = false): void {
    const column = this.columns.get(key) ?? this.columns.size;
    // A nested record may be a dictionary with keys of its own on every row.
    if (nested && column === this.columns.size && column >= LIMITS.jsonKeys / 2) return;
    if (column === LIMITS.jsonKeys)
      throw new Error(`the rows have more than ${LIMITS.jsonKeys} different keys, the limit`);
    if (column === this.columns.size) this.columns.set(key, column);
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
  const lists = isRecord(document) ? Object.values(document).filter(Array.isArray) : [document];
  if (lists.length !== 1 || !Array.isArray(lists[0])) {
    throw new InputError(`${file.name} must hold one array of rows, or one row on each line.`);
  }
  const columns = new RecordColumns();
  for (let first = 0; first < lists[0].length; first += 2000) {
    try {
      const rows = lists[0].slice(first, first + 2000).map((record) => columns.rowOf(record));
      yield { rows, lineOf: (row) => first + row + 1, format: "JSON", header: columns.header };
    } catch (error) {
      throw unreadable(file.name, "a table", error);
    }
  }
}

async function* lineBatches(file: TextFile): AsyncGenerator<Batch> {
  const columns = new RecordColumns();
  for await (const { text, firstLine } of linesOf(file)) {
    const rows = text.split("\n").map((line, row) => {
      try {
        return line.trim() === "" ? [] : columns.rowOf(parseJson(line));
      } catch (error) {
        throw faultAt(file.name, firstLine + row, `this is not a row of JSON: ${causeOf(error)}.`);
      }
    });
    yield { rows, lineOf: (row) => firstLine + row, format: "JSON Lines", header: columns.header };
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
