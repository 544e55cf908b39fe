// Which columns describe an item, and what kind of field each is.
import { cellAt } from "../table";
import type { ColumnFinder } from "./column-finder";
import { listReader } from "./lists";
import type { Columns, Context } from "./meanings";
import { HEADERS, INTERNAL, spaced, truthOf } from "./words";

const NUMBER = /^-?[\d.,]*\d$/;
const DATE = /^\d{4}-\d\d-\d\d/;
/** Longer values are prose. */
const LONGEST_VALUE = 40;
/** More unknown columns than this are a matrix of features, and nothing to filter by or ask about. */
const MOST_UNKNOWN = 30;

/** A header may state its column's kind: `cost:number`, `added:date`, `blurb:text`, `mood:values`. */
export function typedColumns(find: ColumnFinder): Columns {
  const { header = [] } = find.head;
  const ofKind = (kind: string): number[] =>
    find.take([...header.keys()].filter((at) => header[at].endsWith(`:${kind}`)));
  return { number: ofKind("number"), date: ofKind("date"), text: ofKind("text"), field: ofKind("values") };
}

function kindOf(find: ColumnFinder, column: number): "number" | "date" | "field" {
  if (HEADERS.price[0].test(find.words[column] ?? "")) return "number";
  if (/(?:category|type|class|group|size)s?$/.test(find.words[column] ?? "")) return "field";
  const values = find.values(column);
  const nearlyAll = (pattern: RegExp): boolean =>
    values.length > 0 && values.filter((cell) => pattern.test(cell)).length >= 0.9 * values.length;
  return nearlyAll(NUMBER) ? "number" : nearlyAll(DATE) ? "date" : "field";
}

/** Whether a column with an unknown header holds a measure, a date, or a few words that items share. */
function describesItems(find: ColumnFinder, column: number): boolean {
  const header = find.head.header?.[column] ?? "";
  const cells = find.values(column);
  if (header === "" || INTERNAL.test(spaced(header)) || cells.length === 0) return false;
  if (cells.every((cell) => /^[01]$|^\D/.test(cell) && truthOf(cell) !== undefined)) return false;
  if (kindOf(find, column) !== "field") return cells.every((cell) => !/^0\d|^\d{9,}$/.test(cell));
  const values = cells.flatMap(listReader(header, cells));
  const short = values.every((value) => value.length <= LONGEST_VALUE && !/^https?:|^[{<]/.test(value));
  return short && new Set(values).size > 1 && 2 * new Set(values).size <= values.length;
}

function byKind(find: ColumnFinder, columns: readonly number[], known: Columns): Columns {
  const of = (kind: "number" | "date" | "field"): number[] => [
    ...(known[kind] ?? []),
    ...columns.filter((column) => kindOf(find, column) === kind),
  ];
  return { ...known, field: of("field"), number: of("number"), date: of("date") };
}

/** The fields of an items table. A platform's export has many columns for its own use, so there only known headers count. */
export function catalogueFields(find: ColumnFinder, typed: Columns): Columns {
  const { header, width } = find.head;
  const namedAttributes = find.named("attributeColumns", true);
  const named = find.named("fieldColumns", true);
  find.take(named ?? []);
  // MovieLens's order without its header: id, name, Action|Comedy.
  const barred = !header && find.values(2).some((cell) => cell.includes("|")) ? [2] : [];
  const option = find.takeAll(HEADERS.optionName);
  const optionValues = find.take(
    option.map((column) => find.words.indexOf(find.words[column].replace(/name$/, "value"))),
  );
  const attributes = find.take(namedAttributes ?? [...find.best(HEADERS.attributes), ...barred]);
  const shown = { ...typed, attributes, image: find.takeAll(HEADERS.image), link: find.takeAll(HEADERS.link) };
  if (named) return byKind(find, named, shown);
  const usual = {
    ...shown,
    field: [...(typed.field ?? []), ...find.takeAll([...HEADERS.itemValues, ...HEADERS.perhapsValues])],
    number: [
      ...(typed.number ?? []),
      ...find.takeAll([...HEADERS.price, ...HEADERS.itemNumbers, ...HEADERS.perhapsNumbers]),
    ],
    date: [...(typed.date ?? []), ...find.takeAll(HEADERS.date)],
    option: option.flatMap((column, at) => (optionValues[at] < 0 ? [] : [column, optionValues[at]])),
    assignments: find.takeAll(HEADERS.assignments),
  };
  const others = find.platform || !header ? [] : find.free(width).filter((column) => describesItems(find, column));
  const columns = byKind(find, others.length > MOST_UNKNOWN ? [] : others, usual);
  // The option lists every attribute that is wanted.
  return namedAttributes ? { ...columns, field: [], option: [], assignments: [] } : columns;
}

/** Whether only the first row of each order fills the column in. */
function headsOrders(find: ColumnFinder, order: number, column: number): boolean {
  const filled = new Map<string, number>();
  let later = 0;
  for (const row of find.head.sample) {
    const id = cellAt(row, order);
    if (filled.get(id)) later++;
    filled.set(id, (filled.get(id) ?? 0) + Number(cellAt(row, column) !== ""));
  }
  filled.delete("");
  return later > 1 && [...filled.values()].every((rows) => rows <= 1);
}

/** The fields that a table of interactions holds beside its own columns: those that stay with the item. */
export function orderFields(
  find: ColumnFinder,
  context: Context,
  { item: [item] = [], user = [], order = [] }: Columns,
): Columns {
  const hasPrice = context.fields.some((name) => name.includes("price"));
  const wanted = (column: number): boolean =>
    !context.fields.includes(find.fieldName(column)) && !order.some((key) => headsOrders(find, key, column));
  const plausible = (column: number): boolean => wanted(column) && find.constancy(item, column) >= 0;
  const proven = (column: number): boolean =>
    wanted(column) && find.constancy(item, column) > 0 && user.every((key) => find.constancy(key, column) < 0);
  const those = (patterns: readonly RegExp[], fits: (column: number) => boolean): number[] =>
    find.take(find.groups(patterns).flat().filter(fits));
  const namedAttributes = find.named("attributeColumns", !context.hasAttributes);
  const attributes = find.take(
    namedAttributes ?? (context.hasAttributes ? [] : find.best(HEADERS.attributes).filter(plausible)),
  );
  const named = find.named("fieldColumns", context.fields.length === 0);
  if (named) return byKind(find, named, { attributes });
  return {
    attributes,
    field: namedAttributes ? [] : [...those(HEADERS.itemValues, plausible), ...those(HEADERS.perhapsValues, proven)],
    // Prices change, so they need not stay with the item.
    number: [
      ...(hasPrice ? [] : those(HEADERS.price, wanted).slice(0, 1)),
      ...those(HEADERS.itemNumbers, plausible),
      ...those(HEADERS.perhapsNumbers, proven),
    ],
    date: those(HEADERS.date, plausible),
    image: those(HEADERS.image, plausible),
    link: those(HEADERS.link, proven),
  };
}
