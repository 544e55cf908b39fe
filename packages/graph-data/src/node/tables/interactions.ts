import type { Collector, Part } from "../../construct/collector";
import { InputError, quoted } from "../../errors";
import type { ReadSettings } from "../../options";
import type { InteractionType } from "../../snapshot/interactions";
import { isPerson } from "../../vocabulary";
import { partOf } from "../files/names";
import { cellAt } from "../table";
import { eventReader } from "./events";
import { BRACKETED, listReader } from "./lists";
import type { Plan } from "./meanings";
import { AmbiguousNumber, numberReader } from "./numbers";
import { OrderedItems } from "./ordered-items";
import { Orders } from "./orders";
import type { Reader, RowReader, Sink } from "./readers";
import { type DateOrder, needsOrder, orderShownBy, timeReader } from "./times";

/** One date past the 12th settles the order of day and month for the whole column. */
async function findDateOrder({ find }: Plan, column: number): Promise<DateOrder | undefined> {
  if (!find.values(column).some(needsOrder)) return undefined;
  for await (const { rows } of find.head.table.batches()) {
    for (const row of rows) {
      const order = orderShownBy(cellAt(row, column));
      if (order) return order;
    }
  }
  return undefined;
}

type Field = (row: readonly string[]) => number | undefined;
const absent: Field = () => undefined;

/** With so many cells that are no time, the column is something else. */
const MOST_BAD_TIMES = 1000;

/** A time that cannot be read is an error only where the result depends on it. Otherwise its row goes without. */
async function timeField(
  plan: Plan,
  { collector, settings, locate }: Sink,
): Promise<(row: readonly string[], date: string) => number | undefined> {
  const { time: [column] = [], clock: [clock = -1] = [], position: [position] = [] } = plan.columns;
  if (column === undefined) return numberField(plan, "time", position, settings);
  const needed = settings.splitBy === "time" || settings.splitBy === "leave-last-out";
  const order = settings.dateOrder ?? (await findDateOrder(plan, column));
  const read = timeReader(order, plan.find.values(column));
  let faults = 0;
  return (row, date) => {
    if (faults >= MOST_BAD_TIMES) return undefined;
    try {
      return read(clock >= 0 && date !== "" && !date.includes(":") ? `${date} ${cellAt(row, clock)}`.trim() : date);
    } catch (error) {
      if (needed || !(error instanceof InputError)) throw error;
      collector.doubts.time ??= locate(error);
      faults += !order && needsOrder(date) ? MOST_BAD_TIMES : 1;
      if (faults >= MOST_BAD_TIMES) collector.times.clear();
      return undefined;
    }
  };
}

function numberField({ find }: Plan, what: string, column: number | undefined, settings: ReadSettings): Field {
  if (column === undefined) return absent;
  const style = {
    sample: find.values(column),
    stated: settings.decimal,
    semicolons: find.head.batch.delimiter === ";",
  };
  const read = numberReader(what, style);
  return (row) => read(cellAt(row, column));
}

/** The size of a quantity matters only against a return, so a doubt about it waits until one is seen. */
function quantityField(plan: Plan, { collector, settings, locate }: Sink): Field {
  const bought = numberField(plan, "quantity", plan.columns.quantity?.[0], settings);
  const returns = (plan.columns.returned ?? []).map((column) => numberField(plan, "quantity", column, settings));
  if (returns.length === 0 && !plan.columns.quantity?.length) return absent;
  return (row) => {
    let back = 0;
    for (const returned of returns) back += Math.abs(returned(row) ?? 0);
    try {
      return returns.length === 0 ? bought(row) : (bought(row) ?? 1) - back;
    } catch (error) {
      if (!(error instanceof AmbiguousNumber) || back) throw error;
      collector.doubts.quantity ??= locate(error);
      return error.guess;
    }
  };
}

function partField({ role, columns }: Plan, { splitBy }: ReadSettings): (row: readonly string[]) => Part | undefined {
  const [column] = columns.part ?? [];
  if (role !== "interactions" || column === undefined || splitBy)
    return () => (role === "interactions" ? undefined : (role as Part));
  const parts = new Map<string, Part | undefined>();
  return (row) => {
    const cell = cellAt(row, column);
    if (!parts.has(cell)) parts.set(cell, partOf(cell));
    if (parts.get(cell) !== undefined) return parts.get(cell);
    throw new InputError(
      `the split ${quoted(cell)} is not train, valid or test. Correct it, or split anew with --split-by.`,
    );
  };
}

function listsReader(collector: Collector, partIn: (row: readonly string[]) => Part | undefined): RowReader {
  return (row) => {
    for (let column = 1; column < row.length; column++) {
      if (cellAt(row, column) !== "") collector.addInteraction(cellAt(row, 0), cellAt(row, column), {}, partIn(row));
    }
    return undefined;
  };
}

/** A column such as `items` may hold a whole basket in each cell, written as a list: `["a", "b"]`. */
function basketReader({ find }: Plan, column: number): ((cell: string) => string[]) | undefined {
  if (!find.words[column]?.endsWith("s") || !find.all(column, (cell) => BRACKETED.test(cell))) return undefined;
  const read = listReader("", []);
  return (cell) => {
    if (!/^\[\s*\{/.test(cell)) return BRACKETED.test(cell) ? read(cell) : [cell];
    throw new InputError(`${find.label(column)} holds lists of records, not ids. Export one row for each item.`);
  };
}

/** The type of a row that names none. A quantity makes it a purchase too. */
function usualType({ columns, find }: Plan): InteractionType | undefined {
  const sales = columns.order?.length || /order|purchase|sales|transaction|invoice/i.test(find.head.table.name);
  return sales && !columns.rating?.length ? "purchase" : undefined;
}

export async function interactionReader(plan: Plan, sink: Sink): Promise<Reader> {
  const { collector, settings } = sink;
  const { columns } = plan;
  const partIn = partField(plan, settings);
  if (columns.items) return { read: listsReader(collector, partIn) };
  const [timeIn, quantityIn, eventIn] = [await timeField(plan, sink), quantityField(plan, sink), eventReader(plan)];
  const [ratingIn, eventValueIn, valueIn] = [columns.rating, columns.eventValue, columns.storedValue].map((column) =>
    numberField(plan, "rating", column?.[0], settings),
  );
  const [orders, described] = [
    new Orders(plan, (row) => eventIn(row).kind === "return"),
    new OrderedItems(plan, collector),
  ];
  const [inBasket, usual] = [basketReader(plan, columns.item?.[0] ?? -1), usualType(plan)];
  const read: RowReader = (row) => {
    const order = orders.orderOf(row);
    const user = orders.userOf(row, order);
    const item = orders.itemOf(row);
    if (item === "" && orders.refundsOrder(row)) return undefined;
    if (user === "") return "without a user";
    if (item === "") return "without an item";
    const { kind = usual, dropped } = eventIn(row);
    if (dropped) return dropped;
    const time = timeIn(row, orders.timeOf(row, order));
    if (kind === "uncart" || kind === "unlike") {
      collector.takeBack(user, item, kind === "uncart" ? "cart" : "like", time);
      return undefined;
    }
    const quantity = quantityIn(row);
    const undone = orders.isUndone(row, order);
    const refund = quantity !== undefined && quantity < 0;
    if ((refund || undone) && !isPerson(user)) return "that undo an order without a customer";
    // A sale that was undone is a return of nothing: no like, and no loss to the pair's other purchases.
    const voided = undone && !refund && kind !== "return";
    const type = voided ? "return" : kind === "rate" ? "like" : kind;
    const rating = ratingIn(row) ?? (kind === "rate" ? eventValueIn(row) : undefined);
    const details = { type, time, rating, quantity, order, value: voided ? 0 : valueIn(row) };
    if (undone) collector.undoneRows++;
    if (inBasket) for (const one of inBasket(item)) collector.addInteraction(user, one, details, partIn(row));
    else {
      collector.addInteraction(user, item, details, partIn(row));
      described.add(item, row);
    }
    return undefined;
  };
  return {
    read,
    prepare: (rows) => orders.prepare(rows),
    finish: () => described.finish(),
    settled: () => ({ user: orders.customers.columns.slice(0, 1), otherUser: orders.customers.columns.slice(1) }),
  };
}
