import { isUtf8 } from "node:buffer";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import {
  type AsyncBuffer,
  type ColumnData,
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type SchemaElement,
} from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { LIMITS } from "../../limits";
import { type Batch, cellText } from "../table";
import { checkCells, checkSize, unreadable } from "./guard";

const BATCH_ROWS = 5000;

const strictUtf8 = new TextDecoder("utf-8", { fatal: true });
const parsers = { stringFromBytes: (bytes?: Uint8Array): string => strictUtf8.decode(bytes) };

/**
 * How a column's values become text. Databases export ids as decimals without a fraction, which the parser would round
 * to floats, so such a column's type is taken off and its digits are read here.
 */
function textReader(element: SchemaElement): (value: unknown) => string {
  const whole = element.converted_type === "DECIMAL" && !element.scale;
  if (whole) element.converted_type = element.logical_type = undefined;
  return (value) => {
    if (!(value instanceof Uint8Array)) return cellText(value);
    const bytes = Buffer.from(value);
    if (whole) return String(BigInt.asIntN(8 * bytes.length, BigInt(`0x0${bytes.toString("hex")}`)));
    return bytes.toString(isUtf8(bytes) ? "utf8" : "hex");
  };
}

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

async function* rowGroups(file: AsyncBuffer, name: string): AsyncGenerator<Batch> {
  const metadata = await parquetMetadataAsync(file);
  const elements = parquetSchema(metadata).children.map(({ element }) => element);
  const [header, readers] = [elements.map((element) => element.name), elements.map(textReader)];
  if (metadata.num_rows > LIMITS.rows) throw new Error(`it has more than ${LIMITS.rows} rows, the limit`);
  for (const group of metadata.row_groups) {
    checkSize(`A row group of ${name}`, Number(group.total_byte_size), LIMITS.wholeBytes);
    checkCells(`A row group of ${name}`, Number(group.num_rows) * header.length);
  }
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    const size = Number(group.num_rows);
    const range = { file, metadata, compressors, parsers, utf8: false, rowStart, rowEnd: rowStart + size };
    const columns: unknown[][] = [];
    // Column by column, so that when one is damaged no other is left running.
    for (const column of header) {
      const values: unknown[] = [];
      const onChunk = ({ columnData }: ColumnData): void => {
        for (const value of columnData) values.push(value);
      };
      await parquetRead({ ...range, columns: [column], onChunk });
      if (values.length !== size) throw new Error("its columns differ in length");
      columns.push(values);
    }
    for (let first = 0; first < size; first += BATCH_ROWS) {
      const length = Math.min(BATCH_ROWS, size - first);
      const rows = Array.from({ length }, (_, row) =>
        readers.map((read, column) => read(columns[column][first + row])),
      );
      const firstLine = rowStart + first + 1;
      yield { rows, lineOf: (row) => firstLine + row, format: "Parquet", header };
    }
    rowStart += size;
  }
}

/** One row group at a time. */
export async function* parquetBatches(path: string, name: string): AsyncGenerator<Batch> {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    yield* rowGroups(rangesOf(descriptor), name);
  } catch (error) {
    throw unreadable(name, "Parquet", error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
