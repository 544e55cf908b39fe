import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import Papa from "papaparse";
import type { CleanedDataset } from "../build/assemble";
import { InputError } from "../errors";
import type { ReadOptions } from "../options";
import { datasetFromRows } from "../rows";

/** Reads a data folder of .tsv or .csv files with headers. */
export async function readDataset(path: string, options: ReadOptions = {}): Promise<CleanedDataset> {
  const files = await readdir(path).catch(() => {
    throw new InputError(`Cannot read the folder ${path}.`);
  });
  async function table<Row>(name: string, make: (cells: string[]) => Row): Promise<Row[] | undefined> {
    const file = files.find((found) => found === `${name}.tsv` || found === `${name}.csv`);
    if (!file) return undefined;
    const text = await readFile(join(path, file), "utf8");
    const format = file.endsWith(".tsv") ? { delimiter: "\t", fastMode: true } : { delimiter: "," };
    return Papa.parse<string[]>(text, { ...format, skipEmptyLines: true })
      .data.slice(1)
      .map(make);
  }
  const pair = ([user, item]: string[]): { user: string; item: string } => ({ user, item });
  const link = ([user, friend]: string[]): { user: string; friend: string } => ({ user, friend });
  const rows = {
    interactions: await table("interactions", pair),
    train: await table("train", pair),
    valid: await table("valid", pair),
    test: await table("test", pair),
    friends: await table("friends", link),
    follows: await table("trust", link),
    items: await table("items", ([item, name]) => ({ item, name })),
    itemAttributes: await table("item_attributes", ([item, attribute]) => ({ item, attribute })),
  };
  return datasetFromRows(rows, options);
}
