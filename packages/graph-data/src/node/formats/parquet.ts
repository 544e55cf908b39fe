import { asyncBufferFromFile, type ColumnData, parquetMetadataAsync, parquetRead, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { LIMITS } from "../../limits";
import { type Batch, cellText } from "../table";
import { checkCells, checkSize, unreadable } from "./guard";

const BATCH_ROWS = 5000;

/** One row group at a time. */
export async function* parquetBatches(path: string, name: string): AsyncGenerator<Batch> {
  try {
    const file = await asyncBufferFromFile(path);
    const metadata = await parquetMetadataAsync(file);
    const header = parquetSchema(metadata).children.map(({ element }) => element.name);
    for (const group of metadata.row_groups) {
      checkSize(`A row group of ${name}`, Number(group.total_byte_size), LIMITS.wholeBytes);
      checkCells(`A row group of ${name}`, Number(group.num_rows) * header.length);
    }
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      const rowEnd = rowStart + Number(group.num_rows);
      const chunks: ColumnData[] = [];
      await parquetRead({ file, metadata, compressors, rowStart, rowEnd, onChunk: (chunk) => chunks.push(chunk) });
      if (chunks.reduce((cells, chunk) => cells + chunk.columnData.length, 0) !== (rowEnd - rowStart) * header.length) {
        throw new Error("its columns differ in length");
      }
      for (let first = rowStart; first < rowEnd; first += BATCH_ROWS) {
        const end = Math.min(rowEnd, first + BATCH_ROWS);
        const rows = Array.from({ length: end - first }, () => header.map(() => ""));
        for (const chunk of chunks) {
          const column = header.indexOf(chunk.columnName);
          for (let row = Math.max(first, chunk.rowStart); row < Math.min(end, chunk.rowEnd); row++) {
            rows[row - first][column] = cellText(chunk.columnData[row - chunk.rowStart]);
          }
        }
        yield { rows, lineOf: (row) => first + row + 1, format: "Parquet", header };
      }
      rowStart = rowEnd;
    }
  } catch (error) {
    throw unreadable(name, "Parquet", error);
  }
}
