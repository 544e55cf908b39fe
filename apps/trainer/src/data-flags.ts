import { type Dataset, readOptions } from "@socialrec/graph-data";
import { readDataset } from "@socialrec/graph-data/node";
import type { z } from "zod";

export const dataOptions = readOptions.shape;

/** Reads the data with the data flags among a command's options. */
export function loadData(path: string, options: z.output<typeof readOptions>): Promise<Dataset> {
  return readDataset(path, readOptions.strip().parse(options));
}
