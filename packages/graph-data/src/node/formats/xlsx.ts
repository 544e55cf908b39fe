import { readFile } from "node:fs/promises";
import { strFromU8, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { LIMITS } from "../../limits";
import { cellText, type Table, tableOf } from "../table";
import { checkCells, checkUnpacked, unreadable } from "./guard";

/** The parser makes a full grid up to the farthest cell, however few cells hold something. */
function gridSize(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters, digits] of xml.matchAll(/\sr\s*=\s*["']([A-Za-z]*)(\d+)/g)) {
    let column = 0;
    for (let i = 0; i < letters.length; i++) column = column * 26 + (letters.charCodeAt(i) & 31);
    columns = Math.max(columns, column);
    rows = Math.max(rows, Number(digits));
  }
  return rows * Math.max(columns, 4);
}

/** The workbook's XML, within the limits. It is packed again, uncompressed, so that the parser sees only what was checked. */
function checkedWorkbook(name: string, bytes: Uint8Array): ArrayBuffer {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: (entry) => {
      if (!/\.(xml|rels)$/.test(entry.name)) return false;
      size += Math.max(entry.originalSize, entry.size);
      checkUnpacked(name, bytes.length, size, LIMITS.wholeBytes);
      return true;
    },
  });
  const cells = Object.values(parts).map((part) => gridSize(strFromU8(part)));
  checkCells(
    name,
    cells.reduce((total, count) => total + count, 0),
  );
  return zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
}

/** Long whole numbers keep their digits, and the 7.0 that some programs store is the 7 that they show. */
function numberText(stored: string): string {
  return /^-?\d+$/.test(stored) ? stored : cellText(Number(stored));
}

/** Every sheet that holds something, named `file#sheet`. */
export async function readSheets(path: string, name: string): Promise<Table[]> {
  try {
    const sheets = await readXlsxFile(checkedWorkbook(name, await readFile(path)), { parseNumber: numberText });
    // A sheet that is only a chart has no data at all.
    return sheets.flatMap(({ sheet, data }) =>
      data?.length ? tableOf(`${name}#${sheet}`, "a sheet of a workbook", data) : [],
    );
  } catch (error) {
    throw unreadable(name, "an .xlsx workbook", error);
  }
}
