import { InputError } from "../../errors";
import { flagOf, type ReadSettings } from "../../options";
import type { Source } from "../files/source";
import { type Batch, EmptyTable, holdsInteractions, ROLES, type Role, type Table } from "../table";
import { ColumnFinder, MissingColumn } from "./column-finder";
import { findColumns } from "./columns";
import { columnOptions, type Head, namedHeaders, namesIn, readHead } from "./header";
import { type Context, fieldColumns, type Plan } from "./meanings";
import { sameWord } from "./words";

/** The table's rows. Columns without a meaning may be empty, which saves decoding them or holding them for a join. */
export function batchesOf({ find: { head }, columns }: Plan): AsyncIterable<Batch> {
  const { header = [], table } = head;
  const used = Object.values(columns).flatMap((places) => places.map((column) => header[column]));
  return table.batches(new Set(header.filter((name) => !used.includes(name))));
}

async function planTable(table: Table, role: Role, context: Context, settings: ReadSettings): Promise<Plan> {
  const head = await readHead(table, namedHeaders(settings), holdsInteractions(role) ? settings.header : undefined);
  const planBy = (start: Head): Plan | MissingColumn => {
    const find = new ColumnFinder(start, settings);
    try {
      return { role, find, context, columns: findColumns(role, find, context) };
    } catch (error) {
      if (error instanceof MissingColumn) return error;
      throw error;
    }
  };
  let [plan, { width }] = [planBy(head), head];
  // A tracker's log may begin with many events that have no item, and so no key for one.
  if (plan instanceof MissingColumn && holdsInteractions(role) && head.batch.format.startsWith("JSON")) {
    for await (const { header = [], rows } of table.batches()) {
      if (header.length <= width) continue;
      width = header.length;
      plan = planBy({ ...head, header, width, sample: rows });
      if (!(plan instanceof MissingColumn)) break;
    }
  }
  if (!(plan instanceof MissingColumn)) return plan;
  if (role === "interactions" && /orders/i.test(table.name) && plan.message.includes("--item-column"))
    plan.message +=
      " If the orders' items are in a file of their own, call it order_items and give the folder of both.";
  throw plan;
}

/** Of a workbook's sheets, the one that fits the role. One with a header beats one without. */
async function planSource(source: Source, context: Context, settings: ReadSettings): Promise<Plan> {
  const tables = await source.open();
  const results = await Promise.allSettled(tables.map((table) => planTable(table, source.role, context, settings)));
  const fitting = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  const faults = results.flatMap((result) => (result.status === "rejected" ? [result.reason] : []));
  const titled = fitting.filter(({ find }) => find.head.header);
  const plans = titled.length > 0 || faults.length > 0 ? titled : fitting;
  if (plans.length === 1) return plans[0];
  if (plans.length === 0) throw faults.find((fault) => !(fault instanceof MissingColumn)) ?? faults[0];
  const names = plans.map(({ find }) => find.head.table.name);
  throw new InputError(
    `${names.join(" and ")} could each be the ${source.role} table. Choose one, as in ${flagOf(`${source.role}File`)} "${names[0]}".`,
  );
}

function refuseUnmatchedOptions(plans: readonly Plan[], settings: ReadSettings): void {
  for (const [option, value] of columnOptions(settings)) {
    const found = (name: string): boolean => plans.some(({ find }) => find.matched.has(`${option}:${name}`));
    const [whole, ...parts] = namesIn(value);
    if (value === "none" || found(whole) || (parts.length > 0 && parts.every(found))) continue;
    const tables = plans.map(
      ({ find: { head } }) =>
        `${head.table.name} has ${head.header?.slice(0, 25).join(", ") ?? `${head.width} columns`}`,
    );
    throw new InputError(
      `${flagOf(option)} ${JSON.stringify(value)} names a column that no table for it has: ${tables.join("; ")}.`,
    );
  }
}

function contextOf({ certain }: Source, plans: readonly Plan[]): Context {
  const aboutItems = plans.filter(({ role }) => role === "items" || role === "itemAttributes");
  return {
    certain,
    itemWords: aboutItems.flatMap(({ columns, find }) => columns.item?.map((column) => find.words[column] ?? "") ?? []),
    hasNames: aboutItems.some(({ columns }) => columns.name?.length),
    hasAttributes: aboutItems.some(({ columns }) => columns.attributes?.length),
    fields: aboutItems.flatMap((plan) => fieldColumns(plan).map((column) => plan.find.fieldName(column))),
    lists: plans.some(({ columns }) => columns.items),
  };
}

/** A key under the very header that the interactions use needs no rival. */
function withSharedKey(plan: Plan, [main]: readonly Plan[]): Plan {
  const word = holdsInteractions(main.role) && main.find.words[main.columns.item?.[0] ?? -1];
  const key = word ? plan.columns.item?.find((column) => sameWord(plan.find.words[column] ?? "", word)) : undefined;
  return key === undefined ? plan : { ...plan, columns: { ...plan.columns, item: [key] } };
}

/**
 * Settles every table's columns from its first rows, so that a doubt is raised before any file is read to its end.
 * The plans come back with the interactions first.
 */
export async function planTables(
  sources: readonly Source[],
  settings: ReadSettings,
  warnings: string[],
): Promise<Plan[]> {
  const plans: Plan[] = [];
  const byRole = (a: { role: Role }, b: { role: Role }): number => ROLES.indexOf(a.role) - ROLES.indexOf(b.role);
  // The side tables go first: they tell which of an order's columns is the item.
  const sideFirst = (a: Source, b: Source): number =>
    Number(holdsInteractions(a.role)) - Number(holdsInteractions(b.role));
  for (const source of [...sources].sort(byRole).sort(sideFirst)) {
    const { role, name, certain } = source;
    try {
      plans.push(await planSource(source, contextOf(source, plans), settings));
    } catch (error) {
      const needed = role === "interactions" || role === "train";
      if (needed || !(error instanceof EmptyTable || error instanceof MissingColumn)) throw error;
      if (error instanceof EmptyTable && role !== "items") warnings.push(error.message);
      else if (!certain) warnings.push(notRead(name, role));
      else throw new InputError(`${error.message} To go without this table, use ${flagOf(`${role}File`)} none.`);
    }
  }
  refuseUnmatchedOptions(plans, settings);
  return plans.sort(byRole).map((plan) => withSharedKey(plan, plans));
}

export function notRead(name: string, role?: Role): string {
  const wayOut = role
    ? `If it is the ${role} table, name it with ${flagOf(`${role}File`)}.`
    : "If it holds interactions, friends, items or attributes, name it with an option such as --friends-file.";
  return `${name} was not read. ${wayOut}`;
}
