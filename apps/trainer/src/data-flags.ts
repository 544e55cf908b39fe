import { readOptions } from "@socialrec/graph-data";
import { type ReadDataset, readDataset } from "@socialrec/graph-data/node";
import type { z } from "zod";

export const dataOptions = readOptions.shape;

/** Reads the data with the data flags among a command's options, and logs what the reader warns of. */
export async function loadData(
  path: string,
  options: z.output<typeof readOptions>,
  log?: (message: string) => void,
): Promise<ReadDataset> {
  const dataset = await readDataset(path, readOptions.strip().parse(options));
  for (const warning of dataset.report.warnings) log?.(`warning: ${warning}`);
  return dataset;
}
