import type { Collector, Part } from "../../construct/collector";
import { InputError, quoted } from "../../errors";
import type { ReadSettings } from "../../options";
import { partOf } from "../files/names";
import { cellAt } from "../table";
import { BRACKETED, listReader } from "./lists";
import { AmbiguousNumber, numberReader } from "./numbers";
import type { Plan } from "./plan";
import { itemDescriber, type RowReader, type Sink } from "./readers";
import { type DateOrder, needsOrder, orderShownBy, timeReader } from "./times";
import { truthOf } from "./words";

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

/** Times that cannot be read are an error only where the result depends on them. */
async function timeField(plan: Plan, { collector, settings, locate }: Sink): Promise<Field> {
  const [column] = plan.columns.time ?? [];
  const needed = settings.splitBy === "time" || settings.splitBy === "leave-last-out";
  if (column === undefined) return absent;
  const read = timeReader(settings.dateOrder ?? (await findDateOrder(plan, column)), plan.find.values(column));
  // A sheet often has the date and the time of day side by side.
  const clock = plan.find.words.findIndex(
    (word, at) => word.endsWith("time") && /^\d\d?:\d\d/.test(plan.find.values(at)[0] ?? ""),
  );
  return (row) => {
    if (collector.doubts.time) return undefined;
    const date = cellAt(row, column);
    try {
      return read(clock >= 0 && date !== "" && !date.includes(":") ? `${date} ${cellAt(row, clock)}`.trim() : date);
    } catch (error) {
      if (needed || !(error instanceof InputError)) throw error;
      collector.doubts.time = locate(error);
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
  const returned = numberField(plan, "quantity", plan.columns.returned?.[0], settings);
  const { undone = [], quantity = [] } = plan.columns;
  // Without its ones, a column of noughts would be constant, and ignored.
  const unstated = undone.length > 0 && quantity.length === 0 ? 1 : undefined;
  return (row) => {
    if (undone.some((column) => truthOf(cellAt(row, column)))) return Math.min(0, bought(row) ?? 0);
    const back = returned(row);
    try {
      return back === undefined ? (bought(row) ?? unstated) : (bought(row) ?? 1) - Math.abs(back);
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

export async function interactionReader(plan: Plan, sink: Sink): Promise<RowReader> {
  const { collector, settings } = sink;
  const { user: [userColumn] = [], item: [itemColumn] = [], rating: [ratingColumn] = [] } = plan.columns;
  const partIn = partField(plan, settings);
  if (plan.columns.items) return listsReader(collector, partIn);
  const [time, quantity] = [await timeField(plan, sink), quantityField(plan, sink)];
  const rating = numberField(plan, "rating", ratingColumn, settings);
  const describe = itemDescriber(plan, sink);
  const inBasket = basketReader(plan, itemColumn);
  return (row) => {
    const user = cellAt(row, userColumn);
    const item = cellAt(row, itemColumn);
    if (user === "") return "without a user";
    if (item === "") return "without an item";
    const details = { time: time(row), rating: rating(row), quantity: quantity(row) };
    if (inBasket) {
      for (const one of inBasket(item)) collector.addInteraction(user, one, details, partIn(row));
      return undefined;
    }
    collector.addInteraction(user, item, details, partIn(row));
    describe(item, row);
    return undefined;
  };
}
