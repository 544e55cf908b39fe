import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import { InputError } from "../../errors";
import { LIMITS } from "../../limits";
import type { ReadSettings } from "../../options";
import type { Dialect } from "../formats/delimited";
import { checkSize, unreadable } from "../formats/guard";
import type { TextFile } from "../formats/text";
import type { Batch, Table } from "../table";

/** Files that a folder's data may be in. */
export const DATA_FILE =
  /\.(?:(?:csv|tsv|tab|psv|txt|dat|data|json|jsonl|ndjson|inter)(?:\.gz)?|xls[xm]?|ods|parquet|pq)$/i;
export const WORKBOOK = /\.xls[xm]$/i;

/** `--encoding` is one name for every file, or a list of `file=name`. */
export function statedEncoding(name: string, { encoding }: ReadSettings): string | undefined {
  const entries = encoding?.split(",").map((entry) => entry.trim().split("=")) ?? [];
  return (
    entries.find((entry) => entry.length > 1 && basename(entry[0]) === basename(name)) ??
    entries.find((entry) => entry.length === 1)
  )?.at(-1);
}

/** What a layout or a folder knows of a file. */
export interface Hints extends Dialect {
  /** As messages call it. */
  readonly name?: string;
  readonly encoding?: string;
}

export async function textFile(path: string, settings: ReadSettings, hints: Hints = {}): Promise<TextFile> {
  const { name = basename(path), encoding = "utf-8" } = hints;
  const found = await stat(path).catch((error) => {
    throw error.code === "ENOENT"
      ? new InputError(`There is no file or folder ${path}.`)
      : unreadable(path, "a file", error);
  });
  if (!found.isFile()) throw new InputError(`${path} is not a regular file.`);
  checkSize(name, found.size, WORKBOOK.test(name) ? LIMITS.wholeBytes : LIMITS.streamedBytes);
  return { path, name, encoding: statedEncoding(name, settings) ?? encoding };
}

function statedDelimiter({ delimiter }: ReadSettings): string | undefined {
  if (delimiter !== undefined && /["\r\n]/.test(delimiter))
    throw new InputError("--delimiter cannot hold a quote or a line end.");
  const names: Record<string, string> = { tab: "\t", "\\t": "\t", space: " ", comma: ",", semicolon: ";" };
  return delimiter !== undefined && Object.hasOwn(names, delimiter) ? names[delimiter] : delimiter;
}

/** Hive and Athena write their parts without an extension. */
async function isParquet(path: string): Promise<boolean> {
  if (DATA_FILE.test(path)) return /\.(?:parquet|pq)$/i.test(path);
  const start = await buffer(createReadStream(path, { end: 4 })).catch(() => undefined);
  // The format's mark, and the first byte of a page's header.
  return start?.toString("latin1") === "PAR1\x15";
}

/** The tables of a file: one, or a workbook's sheets. Each parser is loaded when a file needs it. */
export async function openTables(path: string, settings: ReadSettings, hints: Hints = {}): Promise<Table[]> {
  const file = await textFile(path, settings, hints);
  const { name } = file;
  if (WORKBOOK.test(name)) return (await import("../formats/xlsx")).readSheets(path, name);
  if (/\.(?:xls|ods|numbers)$/i.test(name))
    throw new InputError(`${name} is not a form that can be read. Save it as .xlsx or .csv.`);
  if (/\.(?:zip|tar|tgz|7z|rar|bz2|xz|zst|(?:tar|xlsx|parquet)\.gz)$/i.test(name))
    throw new InputError(`Unpack ${name} first.`);
  const delimiter = hints.delimiter ?? statedDelimiter(settings);
  async function* batches(unused?: ReadonlySet<string>): AsyncGenerator<Batch> {
    if (await isParquet(path)) yield* (await import("../formats/parquet")).parquetBatches(path, name, unused);
    else if (/\.(?:jsonl?|ndjson)(?:\.gz)?$/i.test(name)) yield* (await import("../formats/json")).jsonBatches(file);
    else yield* (await import("../formats/delimited")).delimitedBatches(file, { ...hints, delimiter });
  }
  return [{ name, batches }];
}
