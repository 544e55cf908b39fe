import type { Collector } from "../../construct/collector";
import { InputError, quoted } from "../../errors";
import type { ReadSettings } from "../../options";
import { ATTRIBUTES } from "../../snapshot/fields";
import { cellAt, holdsInteractions } from "../table";
import { attributeReader, listReader } from "./lists";
import type { Plan } from "./plan";
import { isMissing, truthOf } from "./words";

/** Takes one row in, or returns why it was dropped, in words that follow "rows". */
export type RowReader = (row: readonly string[]) => string | undefined;

export interface Sink {
  readonly collector: Collector;
  readonly settings: ReadSettings;
  /** The error with the file and line of the current row. */
  locate(error: InputError): InputError;
}

function attributesOf({ role, columns, find }: Plan, { settings }: Sink): (row: readonly string[]) => string[] {
  const { attributes = [], value: [valueColumn] = [] } = columns;
  const { attributeWords } = find.head.table;
  const [key] = columns.item ?? columns.user ?? [];
  // Where an item has a row for each of its tags, a comma belongs to the tag.
  const rowEach =
    role !== "items" && !holdsInteractions(role) && new Set(find.values(key)).size < find.values(key).length;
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

/** Takes in a row's name and attributes. */
export function itemDescriber(plan: Plan, sink: Sink): (item: string, row: readonly string[]) => void {
  const { name: [nameColumn] = [], attributes = [] } = plan.columns;
  const read = attributesOf(plan, sink);
  // An order export repeats an item's attributes on every row.
  const lastSeen = new Map<number | undefined, string>();
  return (item, row) => {
    if (nameColumn !== undefined && cellAt(row, nameColumn) !== "")
      sink.collector.catalogue.name(item, cellAt(row, nameColumn));
    if (attributes.length === 0) return;
    const [number, cells] = [sink.collector.items.add(item), attributes.map((column) => row[column]).join("\n")];
    if (plan.role !== "items" && lastSeen.get(number) === cells) return;
    if (plan.role !== "items") lastSeen.set(number, structuredClone(cells));
    for (const attribute of read(row)) sink.collector.catalogue.addValue(item, ATTRIBUTES, attribute);
  };
}

function flagIn(row: readonly string[], column: number): boolean | undefined {
  const cell = cellAt(row, column);
  if (isMissing(cell) || truthOf(cell) !== undefined) return truthOf(cell);
  throw new InputError(
    `${quoted(cell)} does not say whether the item is available. Write yes or no, or use --available-column none.`,
  );
}

export function itemReader(plan: Plan, sink: Sink): RowReader {
  const { item: [itemColumn] = [], available = [], withdrawn = [] } = plan.columns;
  const describe = itemDescriber(plan, sink);
  const handle = plan.find.words.indexOf("handle");
  let product: readonly string[] = [];
  return (cells) => {
    // Shopify fills in a product's cells only for its first variant.
    const variant = handle >= 0 && cellAt(cells, handle) !== "" && cells[handle] === product[handle];
    if (!variant) product = cells;
    const row = variant ? cells.map((cell, column) => cell || product[column]) : cells;
    const item = cellAt(cells, itemColumn);
    if (item === "") return "without an item";
    const barred =
      available.some((column) => flagIn(row, column) === false) || withdrawn.some((column) => flagIn(row, column));
    sink.collector.catalogue.list(item, !barred);
    describe(item, row);
    return undefined;
  };
}

export function attributeTableReader(plan: Plan, sink: Sink): RowReader {
  const ofItems = plan.role === "itemAttributes";
  const [keyColumn] = (ofItems ? plan.columns.item : plan.columns.user) ?? [];
  const read = attributesOf(plan, sink);
  return (row) => {
    const key = cellAt(row, keyColumn);
    if (key === "") return ofItems ? "without an item" : "without a user";
    (ofItems ? sink.collector.items : sink.collector.users).add(key);
    for (const attribute of read(row)) {
      if (ofItems) sink.collector.catalogue.addValue(key, ATTRIBUTES, attribute);
      else sink.collector.addUserAttribute(key, attribute);
    }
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
