import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { type AsyncBuffer, type ColumnData, parquetMetadataAsync, parquetRead, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { quoted } from "../../errors";
import { LIMITS } from "../../limits";
import { BATCH_ROWS, type Batch, cellText } from "../table";
import { checkCells, checkSize, unreadable } from "./guard";
import { type Column, columnsOf, fieldAt } from "./parquet-schema";

const strictUtf8 = new TextDecoder("utf-8", { fatal: true });
const parsers = { stringFromBytes: (bytes?: Uint8Array): string => strictUtf8.decode(bytes) };

/** A range outside the file is empty, not an error: the parser does not await every range that it asks for. */
function rangesOf(descriptor: number): AsyncBuffer {
  const byteLength = fstatSync(descriptor).size;
  return {
    byteLength,
    slice(start: number, end = byteLength): ArrayBuffer {
      const valid = start >= 0 && start < end && end <= byteLength && end - start <= LIMITS.wholeBytes;
      const bytes = new Uint8Array(valid ? end - start : 0);
      if (valid) readSync(descriptor, bytes, 0, bytes.length, start);
      return bytes.buffer;
    },
  };
}

interface Rows {
  readonly rows: string[][];
  /** The place in the row group of each. */
  readonly records: number[];
}

/** Rows from `first` up to `end`, of the file's columns that were decoded. Each item of a list has a row. */
function rowsOf(columns: readonly Column[], decoded: ReadonlyMap<string, unknown[]>, first: number, end: number): Rows {
  const present = columns.flatMap(({ path: [top, ...keys], ...column }, at) => {
    const values = decoded.get(top);
    return values ? [{ ...column, at, values, keys }] : [];
  });
  const list = present.find(({ inItem }) => inItem);
  const result: Rows = { rows: [], records: [] };
  for (let record = first; record < end; record++) {
    const items = list && (fieldAt(list.values[record], list.keys) as unknown[] | null | undefined);
    for (let item = 0; item < (items?.length || 1); item++) {
      const row: string[] = new Array(columns.length).fill("");
      for (const { at, values, keys, inItem, convert } of present) {
        row[at] = cellText(convert(inItem ? fieldAt(items?.[item], inItem) : fieldAt(values[record], keys)));
      }
      result.rows.push(row);
      result.records.push(record);
    }
  }
  return result;
}

async function* rowGroups(file: AsyncBuffer, name: string, unused?: ReadonlySet<string>): AsyncGenerator<Batch> {
  const metadata = await parquetMetadataAsync(file);
  const columns = columnsOf(parquetSchema(metadata));
  const header = columns.map((column) => column.name);
  const needed = new Set(columns.filter((column) => !unused?.has(column.name)).map(({ path }) => path[0]));
  if (metadata.num_rows > LIMITS.rows) throw new Error(`it has more than ${LIMITS.rows} rows, the limit`);

  /** Column by column, so that when one is damaged no other is left running. */
  async function decode(rowStart: number, size: number): Promise<Map<string, unknown[]>> {
    const range = { file, metadata, compressors, parsers, utf8: false, rowStart, rowEnd: rowStart + size };
    const decoded = new Map<string, unknown[]>();
    for (const column of needed) {
      const values: unknown[] = [];
      const onChunk = ({ columnData, rowStart: start }: ColumnData): void => {
        for (let at = 0; at < columnData.length; at++) values[start - rowStart + at] = columnData[at];
      };
      try {
        await parquetRead({ ...range, columns: [column], onChunk });
        if (values.length < size) throw new Error("it is shorter than the others");
        decoded.set(column, values);
      } catch (error) {
        if (unused || (decoded.size === 0 && column === [...needed].at(-1)))
          throw unreadable(`The column ${quoted(column)} of ${name}`, "Parquet", error);
      }
    }
    return decoded;
  }

  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const size = Number(group.num_rows);
    const chunks = group.columns.filter(({ meta_data }) => needed.has(meta_data?.path_in_schema[0] ?? ""));
    let decoded: Map<string, unknown[]> | undefined;
    for (let first = 0; first < size; first += BATCH_ROWS) {
      const end = Math.min(size, first + BATCH_ROWS);
      // To judge a table takes all of its columns, but only their first pages.
      const sample = !unused && rowStart + first === 0;
      const bytes = chunks.map(({ meta_data }) => Number(meta_data?.total_uncompressed_size));
      checkSize(
        `A row group of ${name}`,
        sample ? Math.max(...bytes) : bytes.reduce((sum, one) => sum + one, 0),
        LIMITS.wholeBytes,
      );
      checkCells(`A row group of ${name}`, size * (sample ? 1 : chunks.length));
      if (!sample) decoded ??= await decode(rowStart, size);
      const { rows, records } = rowsOf(columns, decoded ?? (await decode(0, end)), first, end);
      const firstLine = rowStart + 1;
      yield { rows, lineOf: (row) => firstLine + records[row], format: "Parquet", header };
    }
    rowStart += size;
  }
}

/** One row group at a time. */
export async function* parquetBatches(path: string, name: string, unused?: ReadonlySet<string>): AsyncGenerator<Batch> {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    yield* rowGroups(rangesOf(descriptor), name, unused);
  } catch (error) {
    throw unreadable(name, "Parquet", error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
