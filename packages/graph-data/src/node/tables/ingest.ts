import type { Collector } from "../../construct/collector";
import { InputError, quoted } from "../../errors";
import type { ReadSettings } from "../../options";
import { type Batch, cellAt, faultAt, holdsInteractions, type Role, widthOf } from "../table";
import { ColumnFinder } from "./column-finder";
import { type Columns, findColumns, type Meaning } from "./columns";
import { isComment } from "./header";
import { interactionReader } from "./interactions";
import type { Plan } from "./plan";
import { attributeTableReader, itemReader, linkReader, type RowReader, type Sink } from "./readers";

/** How one table was read. */
export interface TableReport {
  readonly name: string;
  readonly role: Role;
  readonly format: string;
  readonly hasHeader: boolean;
  /** Every column, by its header or position. One without a meaning was ignored. */
  readonly columns: readonly { readonly name: string; readonly meaning: Meaning | null }[];
  /** The rows that were taken in. */
  readonly rows: number;
  readonly dropped: readonly { readonly reason: string; readonly rows: number; readonly firstLine: number }[];
}

const TOTAL = /^(?:grand |sub)?(?:totals?|sum):?$/i;

/** Of the columns that could be a side table's key, the one with most ids that the interactions have. */
function withBestKey(plan: Plan, collector: Collector): Plan {
  const [meaning, pool] =
    plan.role === "userAttributes" ? (["user", collector.users] as const) : (["item", collector.items] as const);
  const keys = plan.columns[meaning] ?? [];
  const known = keys.map(
    (column) => new Set(plan.find.values(column).filter((id) => pool.find(id) !== undefined)).size,
  );
  // A sample is only part of the table, so a better header gives way only to a clearly better match.
  const best = known.findIndex((count) => 2 * count >= Math.max(...known));
  return keys.length < 2 ? plan : { ...plan, columns: { ...plan.columns, [meaning]: [keys[best]] } };
}

async function readerOf(plan: Plan, sink: Sink): Promise<RowReader> {
  if (holdsInteractions(plan.role)) return interactionReader(plan, sink);
  if (plan.role === "friends" || plan.role === "follows") return linkReader(plan, sink);
  return plan.role === "items" ? itemReader(plan, sink) : attributeTableReader(plan, sink);
}

/** JSON rows may bring a key that the first ones lacked. The ids stay where they were. */
function widened(plan: Plan, batch: Batch, settings: ReadSettings): Plan {
  const head = { ...plan.find.head, header: batch.header, width: batch.header?.length ?? 0, sample: batch.rows };
  const find = new ColumnFinder(head, settings);
  const settled = Object.entries(plan.columns).filter(([, columns]) => columns.length > 0);
  return { ...plan, find, columns: { ...findColumns(plan.role, find, plan.context), ...Object.fromEntries(settled) } };
}

function columnReport({ find, columns }: Plan): TableReport["columns"] {
  const meanings = Object.keys(columns) as (keyof Columns)[];
  return Array.from({ length: columns.items ? 2 : find.head.width }, (_, column) => ({
    name: find.head.header?.[column] || `column ${column + 1}`,
    meaning: meanings.find((meaning) => columns[meaning]?.includes(column)) ?? null,
  }));
}

/** Reads a whole table into the collector. */
export async function ingest(planned: Plan, collector: Collector, settings: ReadSettings): Promise<TableReport> {
  let plan = withBestKey(planned, collector);
  const { table, header, firstRow, batch: first } = plan.find.head;
  const { user = [], item = [], friend = [], items } = plan.columns;
  const ids = [...user, ...item, ...friend];
  const needed = Math.max(...ids) + 1;
  const dropped = new Map<string, { reason: string; rows: number; firstLine: number }>();
  let [rows, batch, at] = [0, first, 0];
  const locate = (error: InputError): InputError => faultAt(table.name, batch.lineOf(at), error.message);
  const drop = (reason: string, line = batch.lineOf(at)): void => {
    const entry = dropped.get(reason) ?? { reason, rows: 0, firstLine: line };
    dropped.set(reason, { ...entry, rows: entry.rows + 1 });
  };
  let read = await readerOf(plan, { collector, settings, locate });
  const take = (row: readonly string[]): void => {
    const reason = read(row);
    if (reason === undefined) rows++;
    else drop(reason);
  };

  /** Short rows and totals: a footer if nothing follows them. */
  const held: { row: readonly string[]; line: number }[] = [];
  const release = (): void => {
    for (const { row, line } of held.splice(0)) {
      if (row.length >= needed) take(row);
      else
        throw new Located(
          faultAt(table.name, line, `the row ${quoted(row.join(" "))} has too few cells. Complete or remove it.`),
        );
    }
  };
  const visit = (row: readonly string[]): void => {
    const { width } = plan.find.head;
    const lead = cellAt(row, 0);
    if (lead === "" && widthOf(row) === 0) return;
    if (row.length !== width && !batch.header && isComment(row)) return;
    if (row.length > width && !items && widthOf(row) > width) {
      throw new InputError(
        `the row has ${widthOf(row)} cells, not ${width}. Put quotes around a cell that holds the delimiter, or use --delimiter.`,
      );
    }
    // Files that were joined end to end repeat their header.
    if (header && lead === header[0] && header.every((name, column) => cellAt(row, column) === name)) return;
    if ((row.length < needed && !batch.header) || (header && lead.length < 13 && TOTAL.test(lead))) {
      if (held.push({ row, line: batch.lineOf(at) }) > 20) release();
      return;
    }
    if (held.length > 0) release();
    take(row);
  };

  let skip = firstRow;
  for await (batch of table.batches()) {
    if (batch.header && batch.header.length > plan.find.head.width) {
      plan = widened(plan, batch, settings);
      read = await readerOf(plan, { collector, settings, locate });
    }
    try {
      for (at = skip; at < batch.rows.length; at++) visit(batch.rows[at]);
    } catch (error) {
      if (error instanceof Located) throw error.fault;
      throw error instanceof InputError ? locate(error) : error;
    }
    skip = 0;
  }
  for (const { line } of held) drop("below the table", line);
  const report = { name: table.name, role: plan.role, format: first.format, hasHeader: header !== undefined };
  return { ...report, columns: columnReport(plan), rows, dropped: [...dropped.values()] };
}

/** Carries a fault of an earlier row past the handler that adds the current line. */
class Located extends Error {
  constructor(readonly fault: InputError) {
    super(fault.message);
  }
}
