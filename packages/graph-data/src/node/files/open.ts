import { stat } from "node:fs/promises";
import { basename } from "node:path";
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
    entries.find((entry) => entry.length > 1 && basename(entry[0]) === name) ??
    entries.find((entry) => entry.length === 1)
  )?.at(-1);
}

export async function textFile(path: string, settings: ReadSettings, encoding = "utf-8"): Promise<TextFile> {
  const name = basename(path);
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

/** The tables of a file: one, or a workbook's sheets. Each parser is loaded when a file needs it. */
export async function openTables(
  path: string,
  settings: ReadSettings,
  dialect: Dialect = {},
  encoding?: string,
): Promise<Table[]> {
  const file = await textFile(path, settings, encoding);
  const { name } = file;
  if (WORKBOOK.test(name)) return (await import("../formats/xlsx")).readSheets(path, name);
  if (/\.(?:xls|ods|numbers)$/i.test(name))
    throw new InputError(`${name} is not a form that can be read. Save it as .xlsx or .csv.`);
  if (/\.(?:zip|tar|tgz|7z|rar|bz2|xz|zst|(?:tar|xlsx|parquet)\.gz)$/i.test(name))
    throw new InputError(`Unpack ${name} first.`);
  const delimiter = dialect.delimiter ?? statedDelimiter(settings);
  async function* batches(): AsyncGenerator<Batch> {
    if (/\.(?:parquet|pq)$/i.test(name)) yield* (await import("../formats/parquet")).parquetBatches(path, name);
    else if (/\.(?:jsonl?|ndjson)(?:\.gz)?$/i.test(name)) yield* (await import("../formats/json")).jsonBatches(file);
    else yield* (await import("../formats/delimited")).delimitedBatches(file, { ...dialect, delimiter });
  }
  return [{ name, batches }];
}
