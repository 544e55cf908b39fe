import type { Collector } from "../../construct/collector";
import type { InputError } from "../../errors";
import type { ReadSettings } from "../../options";
import { ATTRIBUTES } from "../../snapshot/fields";
import { cellAt } from "../table";
import { attributeReader, listReader } from "./lists";
import type { Plan } from "./meanings";
import { truthOf } from "./words";

/** Takes one row in, or returns why it was dropped, in words that follow "rows". */
export type RowReader = (row: readonly string[]) => string | undefined;

/** Reads one table. */
export interface Reader {
  readonly read: RowReader;
  /** Comes before a batch's rows are read. */
  prepare?(rows: readonly string[][]): Promise<void>;
  finish?(): void;
  /** The meanings that only the whole table settled. */
  settled?(): Plan["columns"];
}

export interface Sink {
  readonly collector: Collector;
  readonly settings: ReadSettings;
  /** The error with the file and line of the current row. */
  locate(error: InputError): InputError;
}

function attributesOf({ role, columns, find }: Plan, { settings }: Sink): (row: readonly string[]) => string[] {
  const { attributes = [], value: [valueColumn] = [] } = columns;
  const { attributeWords } = find.head.table;
  const [key] = (role === "itemAttributes" ? columns.item : columns.user) ?? [];
  // Where an item has a row for each of its tags, a comma belongs to the tag.
  const rowEach = new Set(find.values(key)).size < find.values(key).length || Boolean(columns.fieldName?.length);
  const flags =
    valueColumn !== undefined && find.all(valueColumn, (cell) => /^(?:[01]|true|false|yes|no)$/i.test(cell));
  const readers = attributes.map((column) =>
    attributeReader(find.head.header?.[column] ?? "", find.values(column), {
      several: attributes.length > 1,
      separator: settings.attributeSeparator,
      keepCommas: rowEach,
    }),
  );
  return (row) => {
    const found = readers.flatMap((read, at) => read(cellAt(row, attributes[at])));
    if (attributeWords) return found.map((id) => attributeWords.get(id) ?? id);
    if (valueColumn === undefined) return found;
    const value = cellAt(row, valueColumn);
    if (value === "" || (flags && truthOf(value) === false)) return [];
    return flags ? found : found.map((name) => `${name}: ${value}`);
  };
}

export function attributeTableReader(plan: Plan, sink: Sink): RowReader {
  const { collector } = sink;
  const {
    item: [item] = [],
    user: [user] = [],
    count: [count] = [],
    fieldName: [field] = [],
    bare: [bare] = [],
  } = plan.columns;
  const read = attributesOf(plan, sink);
  if (plan.role === "userAttributes") {
    return (row) => {
      if (cellAt(row, user) === "") return "without a user";
      collector.users.add(cellAt(row, user));
      for (const attribute of read(row)) collector.addUserAttribute(cellAt(row, user), attribute);
      return undefined;
    };
  }
  // A row that is one person's tag counts once.
  const countIn = (row: readonly string[]): number | undefined => {
    const stated = count === undefined ? Number(user !== undefined) : Number(cellAt(row, count));
    return stated > 0 && stated < Infinity ? stated : undefined;
  };
  return (row) => {
    if (cellAt(row, item) === "") return "without an item";
    collector.items.add(cellAt(row, item));
    const name = (field !== undefined && cellAt(row, field).toLowerCase()) || ATTRIBUTES;
    const options = { count: countIn(row), bare: bare === undefined ? undefined : truthOf(cellAt(row, bare)) };
    for (const attribute of read(row)) collector.catalogue.addValue(cellAt(row, item), name, attribute, options);
    return undefined;
  };
}

const NOT_A_LINK = /^(?:pending|requested|invited|blocked|declined|rejected|removed|deleted)$/i;

export function linkReader({ role, columns, find }: Plan, { collector, settings }: Sink): RowReader {
  const { user: [userColumn] = [], friend: [friendColumn] = [], strength = [], status = [] } = columns;
  const header = find.head.header?.[friendColumn] ?? "";
  // Under a name that says neither, such as "social", the header "friend" makes links mutual.
  const directed =
    role === "follows" &&
    (/trust|follow/i.test(find.head.table.name) || settings.followsFile !== undefined || !/^friend/i.test(header));
  // Yelp lists all of a user's friends in one cell, and writes "None" for none.
  const listed = /(?:friend|id)s$/.test(find.words[friendColumn] ?? "")
    ? listReader(header, find.values(friendColumn))
    : undefined;
  return (row) => {
    const [user, friend] = [cellAt(row, userColumn), cellAt(row, friendColumn)];
    if (user === "" || (friend === "" && !listed)) return "without both users";
    if (strength.some((column) => truthOf(cellAt(row, column)) === false)) return "with a trust of zero or less";
    if (status.some((column) => NOT_A_LINK.test(cellAt(row, column)))) return "for links that were not accepted";
    if (!listed) collector.addLink(user, friend, directed);
    else if (friend !== "None") for (const one of listed(friend)) collector.addLink(user, one, directed);
    return undefined;
  };
}
