import { rm } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Dataset } from "../dataset";
import { InputError } from "../errors";
import { datasetToRows } from "../to-rows";
import { readDataset } from "./read";
import { writeRows } from "./write";

function contentOf({ snapshot, training, valid, test, heldOutDisliked }: Dataset): Record<string, unknown> {
  const { catalogue, interactions } = snapshot.toData();
  return { ...training, valid, test, heldOutDisliked, catalogue, interactions };
}

/** Files cannot hold every text: reading takes the spaces off an id, for one. */
async function checkReadsBack(folder: string, dataset: Dataset): Promise<void> {
  const [meant, read] = [contentOf(dataset), contentOf(await readDataset(folder))];
  const changed = Object.keys(meant).find((key) => !isDeepStrictEqual(meant[key], read[key]));
  if (changed === undefined) return;
  throw new InputError(
    `Its "${changed}" would change. Look for ids or names with spaces around them or carriage returns inside, ` +
      'and for rows that read as a header or a "Total".',
  );
}

/**
 * Writes a data set as a new or empty folder that `readDataset` needs no options for, and returns the files' names.
 * The folder is read back, and emptied again unless it gives the same data set.
 */
export async function writeDataset(folder: string, dataset: Dataset): Promise<string[]> {
  const files = await writeRows(folder, datasetToRows(dataset));
  try {
    await checkReadsBack(folder, dataset);
    return files;
  } catch (error) {
    for (const file of files) await rm(join(folder, file));
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`The data cannot be read back from CSV files as it is, so none were kept. ${error.message}`);
  }
}
