import { assemble, type CleanedDataset } from "../construct/assemble";
import { Collector } from "../construct/collector";
import type { IdPool } from "../construct/id-pool";
import type { Column } from "../construct/pair-list";
import { InputError, quoted } from "../errors";
import { checkOptions, type ReadOptions, readOptions } from "../options";
import { discover } from "./files/discover";
import { flagOf, holdsInteractions } from "./table";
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

/** Where a side table's ids went: the list that grew, and its columns that hold them. */
function keysOf(
  collector: Collector,
  { role }: TableReport,
): { pool: IdPool; length: number; columns: Column[] } | undefined {
  const { users, items, mutualLinks, directedLinks, itemAttributes, userAttributes } = collector;
  if (role === "itemAttributes") return { pool: items, length: itemAttributes.length, columns: [itemAttributes.left] };
  if (role === "userAttributes") return { pool: users, length: userAttributes.length, columns: [userAttributes.left] };
  const links = role === "friends" ? mutualLinks : directedLinks;
  return role === "friends" || role === "follows"
    ? { pool: users, length: links.length, columns: [links.left, links.right] }
    : undefined;
}

/** A table that shares no id with the interactions has another kind of id, or the wrong column was taken. */
function refuseStranger(collector: Collector, table: TableReport, known: Record<string, number>): void {
  const keys = keysOf(collector, table);
  if (keys === undefined || table.rows === 0 || keys.length === 0) return;
  const { pool, length, columns } = keys;
  for (let row = 0; row < length; row++) if (columns.some((column) => column.get(row) < known[pool.kind])) return;
  throw new InputError(
    `No ${pool.kind} of ${table.name} is in the interactions: it has ids like ${quoted(pool.ids[columns[0].get(0)])}, and they have ` +
      `${quoted(pool.ids[0])}. Choose other columns with --${pool.kind}-column, or use ${flagOf(`${table.role}File`)} none.`,
  );
}

function warningsOf({ name, role, hasHeader, columns, dropped }: TableReport): string[] {
  const warnings = dropped.map(
    ({ reason, rows, firstLine }) => `${name}: rows ${reason} were dropped: ${rows}, the first on line ${firstLine}.`,
  );
  if (
    holdsInteractions(role) &&
    !hasHeader &&
    columns.length > 2 &&
    columns.filter(({ meaning }) => meaning).length === 2
  ) {
    warnings.push(
      `${name} has no header, so every row is a like. Give its other columns a meaning with --rating-column, --quantity-column or --time-column.`,
    );
  }
  return warnings;
}

/** A spreadsheet shortens long numbers to 9.78031E+12, after which different ids are one. */
function damagedIds({ kind, ids }: IdPool): string[] {
  const id = ids.find((id) => /^\d\.\d+E\+\d\d$/.test(id));
  return id
    ? [`The ${kind} id ${id} looks like a long number that a spreadsheet has cut short. Export the column as text.`]
    : [];
}

/** Reads a data folder, a single file or a workbook. Whatever is wrong with it is an `InputError` that names the cause. */
export async function readDataset(path: string, options: ReadOptions = {}): Promise<ReadDataset> {
  const settings = checkOptions(readOptions, options);
  const { layout, sources, unused } = await discover(path, settings);
  const warnings = unused.map((name) => notRead(name));
  const collector = new Collector();
  const tables: TableReport[] = [];
  const known = { user: 0, item: 0 };
  for (const plan of await planTables(sources, settings, warnings)) {
    const table = await ingest(plan, collector, settings);
    if (collector.events.length === 0) {
      const reason = table.dropped.map(({ reason }) => ` Its rows are ${reason}.`).join("");
      throw new InputError(`${table.name} holds no interactions.${reason}`);
    }
    if (holdsInteractions(plan.role))
      Object.assign(known, { user: collector.users.ids.length, item: collector.items.ids.length });
    refuseStranger(collector, table, known);
    tables.push(table);
  }
  warnings.push(...tables.flatMap(warningsOf), ...damagedIds(collector.users), ...damagedIds(collector.items));
  return { ...assemble(collector, settings), report: { layout, tables, warnings } };
}
