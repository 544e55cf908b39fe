import { assemble, type CleanedDataset } from "../construct/assemble";
import { Collector } from "../construct/collector";
import { parseOptions, type ReadOptions, readOptions } from "../options";
import { checkTable, overlookedColumns, refuseSharedAccount, refuseStranger, tableWarnings } from "./checks";
import { discover } from "./files/discover";
import { mergeSpellings } from "./ids";
import { holdsInteractions } from "./table";
import { ingest, type TableReport } from "./tables/ingest";
import { notRead, planTables } from "./tables/plan";

export interface ReadReport {
  /** The published layout that was recognised, if any. */
  readonly layout?: string;
  readonly tables: readonly TableReport[];
  /** What a person should know before trusting the result: files not read, rows dropped, columns without a meaning. */
  readonly warnings: readonly string[];
}

export interface ReadDataset extends CleanedDataset {
  readonly report: ReadReport;
}

/** Reads a data folder, a single file or a workbook. Whatever is wrong with it is an `InputError` that names the cause. */
export async function readDataset(path: string, options: ReadOptions = {}): Promise<ReadDataset> {
  const settings = parseOptions("readDataset", readOptions, options);
  const { layout, sources, unused } = await discover(path, settings);
  const warnings = unused.map((name) => notRead(name));
  const collector = new Collector();
  const { users, items } = collector;
  const tables: TableReport[] = [];
  let known = { user: 0, item: 0 };
  for (const plan of await planTables(sources, settings, warnings)) {
    const table = await ingest(plan, collector, settings);
    if (holdsInteractions(plan.role)) known = { user: users.ids.length, item: items.ids.length };
    checkTable(table);
    tables.push(table);
    warnings.push(...overlookedColumns(plan, settings));
  }
  if (!settings.exactIds) mergeSpellings(collector, known);
  for (const table of tables) refuseStranger(collector, table, known);
  const dataset = assemble(collector, settings);
  if (settings.guestIds === undefined && dataset.splitBy !== "given") refuseSharedAccount(dataset.training);
  warnings.push(...tables.flatMap(tableWarnings));
  const { time } = collector.doubts;
  if (time)
    warnings.push(`${time.message} ${collector.times.used ? "Such rows have" : "The data is read with"} no time.`);
  return { ...dataset, report: { layout, tables, warnings } };
}
