import type { ReadOptions } from "../options";
import type { ReadDataset } from "./read";

export { checkNewFolder, makeFolder } from "./folder";
export type { ReadDataset, ReadReport } from "./read";
export type { TableReport } from "./tables/ingest";
export { writeRows } from "./write";
export { writeDataset } from "./write-dataset";

/**
 * Reads a data folder, a single file or a workbook. Whatever is wrong with it is an `InputError` that names the cause.
 * @param path the folder or the file
 * @param options how to split and filter, and whatever the files leave in doubt
 */
export async function readDataset(path: string, options: ReadOptions = {}): Promise<ReadDataset> {
  // A program that only opens a run does not wait for the readers to load.
  return (await import("./read")).readDataset(path, options);
}
