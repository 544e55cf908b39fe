import { outline, readOptions } from "@socialrec/graph-data";
import { type ReadDataset, readDataset } from "@socialrec/graph-data/node";
import type { z } from "zod";
import { readingLines } from "./inspection/reading";

export const dataOptions = readOptions.shape;

/** Reads the data with the data flags among a command's options, and logs how it was read and what the reader warns of. */
export async function loadData(
  path: string,
  options: z.output<typeof readOptions>,
  log?: (message: string) => void,
): Promise<ReadDataset> {
  const dataset = await readDataset(path, readOptions.strip().parse(options));
  if (log) for (const line of readingLines({ ...outline(dataset), ...dataset.cleaning, ...dataset.report })) log(line);
  for (const warning of dataset.report.warnings) log?.(`warning: ${warning}`);
  return dataset;
}
