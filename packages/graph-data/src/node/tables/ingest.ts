import type { Collector } from "../../construct/collector";
import { LIMITS } from "../../limits";
import type { ReadSettings } from "../../options";
import { plainId } from "../ids";
import { type Batch, holdsInteractions, type Role } from "../table";
import { ColumnFinder } from "./column-finder";
import { findColumns } from "./columns";
import { interactionReader } from "./interactions";
import { itemReader } from "./items";
import type { Columns, Meaning, Plan } from "./meanings";
import { batchesOf } from "./plan";
import { attributeTableReader, linkReader, type Reader, type Sink } from "./readers";
import { type DroppedRows, RowLoop } from "./row-loop";

/** How one table was read. */
export interface TableReport {
  readonly name: string;
  readonly role: Role;
  readonly format: string;
  /** The shop or tracker whose export it was recognised as. */
  readonly platform?: string;
  readonly hasHeader: boolean;
  /** Where the data begins, below any title and header. */
  readonly firstLine: number;
  /** Every column, by its header or position. One without a meaning was ignored. */
  readonly columns: readonly { readonly name: string; readonly meaning: Meaning | null }[];
  /** The rows that were taken in. */
  readonly rows: number;
  readonly dropped: readonly DroppedRows[];
}

/** Of the columns that could be a side table's key, the one with most ids that the interactions have. */
function withBestKey(plan: Plan, collector: Collector): Plan {
  const [meaning, pool] =
    plan.role === "userAttributes" ? (["user", collector.users] as const) : (["item", collector.items] as const);
  const keys = plan.columns[meaning] ?? [];
  if (keys.length < 2) return plan;
  const ids = new Set(pool.ids.map(plainId));
  const known = keys.map((column) => new Set(plan.find.values(column).filter((id) => ids.has(plainId(id)))).size);
  // A sample is only part of the table, so a better header gives way only to a clearly better match.
  const best = known.findIndex((count) => 2 * count >= Math.max(...known));
  return { ...plan, columns: { ...plan.columns, [meaning]: [keys[best]] } };
}

/** @param held the rows of an items table so far */
async function readerOf(plan: Plan, sink: Sink, held: (readonly string[])[]): Promise<Reader> {
  if (holdsInteractions(plan.role)) return interactionReader(plan, sink);
  if (plan.role === "items") return itemReader(plan, sink, held);
  return { read: (plan.role === "friends" || plan.role === "follows" ? linkReader : attributeTableReader)(plan, sink) };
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
  return Array.from({ length: columns.items ? 2 : Math.min(find.head.width, LIMITS.columns) }, (_, column) => ({
    name: find.head.header?.[column] || `column ${column + 1}`,
    meaning: meanings.find((meaning) => columns[meaning]?.includes(column)) ?? null,
  }));
}

/** Reads a whole table into the collector. */
export async function ingest(planned: Plan, collector: Collector, settings: ReadSettings): Promise<TableReport> {
  let plan = withBestKey(planned, collector);
  const { head } = plan.find;
  const { user = [], item = [], friend = [], items } = plan.columns;
  const loop = new RowLoop(head, Math.max(...user, ...item, ...friend) + 1, items !== undefined);
  const sink: Sink = { collector, settings, locate: (error) => loop.locate(error) };
  const held: (readonly string[])[] = [];
  let reader = await readerOf(plan, sink, held);
  let { firstRow } = head;
  for await (const batch of batchesOf(plan)) {
    if (batch.header && batch.header.length > plan.find.head.width) {
      plan = widened(plan, batch, settings);
      if (plan.role !== "items") reader.finish?.();
      reader = await readerOf(plan, sink, held);
    }
    if (plan.find.twins.length > 0) for (const row of batch.rows) plan.find.fillFromTwins(row);
    await reader.prepare?.(batch.rows);
    if (user.length > 0) collector.users.prefetch(batch.rows, user[0]);
    if (item.length > 0) collector.items.prefetch(batch.rows, item[0]);
    loop.run(batch, firstRow, reader.read);
    firstRow = 0;
  }
  loop.finish();
  reader.finish?.();
  return {
    name: head.table.name,
    role: plan.role,
    format: head.batch.format,
    platform: plan.find.platform?.name,
    hasHeader: head.header !== undefined,
    firstLine: head.batch.lineOf(head.firstRow),
    columns: columnReport({ ...plan, columns: { ...plan.columns, ...reader.settled?.() } }),
    rows: loop.rows,
    dropped: [...loop.dropped.values()],
  };
}
