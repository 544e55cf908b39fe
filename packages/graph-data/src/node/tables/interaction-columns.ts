import { partOf } from "../files/names";
import { cellAt, widthOf } from "../table";
import type { ColumnFinder, ColumnOption } from "./column-finder";
import type { Columns, Context } from "./columns";
import { HEADERS, sameWord } from "./words";

const SCORE = /^(?:-?\d|10)(?:[.,]\d+)?$|^(?:true|false|yes|no)$/i;
const FLAG = /^(?:[01tfyn]|true|false|yes|no)$/i;
const DATE = /^\d{4}-\d\d-\d\d(?:[T ]|$)/;
/** In a table with more columns, "weight" is more likely a parcel's and "label" a record company. */
const NARROW = 4;

/**
 * Above zero if the column keeps its value for each value of `key`, as a product's title does. Below zero if it does
 * not, like a review's title. Zero if no key repeats.
 */
function constancy({ head }: ColumnFinder, key: number, column: number): number {
  const seen = new Map<string, string>();
  let balance = 0;
  for (const row of head.sample) {
    if (cellAt(row, key) === "" || cellAt(row, column) === "") continue;
    const earlier = seen.get(cellAt(row, key));
    if (earlier !== undefined) balance += earlier === cellAt(row, column) ? 1 : -3;
    seen.set(cellAt(row, key), cellAt(row, column));
  }
  return balance;
}

/** LightGCN's form: one row for each user, with all of their items. */
function isItemLists({ head: { sample } }: ColumnFinder): boolean {
  const widths = new Set(sample.map(widthOf).filter((width) => width > 1));
  const ragged = widths.size > 2 || (widths.size === 2 && Math.max(...widths) > 5);
  const oneRowEach = new Set(sample.map(([user]) => user)).size === sample.length;
  return ragged && oneRowEach && sample.every((row) => row.every((cell) => /^\d*$/.test(cell)));
}

/** An id that the tables about items also have, else the best header. */
function usualItem(find: ColumnFinder, { itemWords }: Context): number[] {
  const groups = find.groups(HEADERS.item);
  const ids = groups.flat().filter((column) => !/(?:name|title)$/.test(find.words[column]));
  const sku = ids.find((column) => sameWord(find.words[column], "sku"));
  // Beside a SKU, "Item #" or "item_id" may only number the lines of an order.
  const real = (column: number): boolean => sku === undefined || constancy(find, sku, column) >= 0;
  const shared = ids.find((column) => real(column) && itemWords.some((word) => sameWord(word, find.words[column])));
  return shared === undefined
    ? (groups.map((group) => group.filter(real)).find((group) => group.length > 0) ?? [])
    : [shared];
}

function idColumn(find: ColumnFinder, what: "user" | "item", usual: number[], named?: number[]): number {
  const option = `${what}Column` as const;
  const [column] = named ?? find.single(find.head.header ? usual : find.free(1), what, option);
  if (column === undefined) throw find.missing(what, option);
  if (!named && find.all(column, (cell) => DATE.test(cell))) {
    throw find.fault(
      `${find.label(column)} holds dates, so it is not the ${what}. Name the right one with --${what}-column.`,
    );
  }
  return column;
}

function usualRating(find: ColumnFinder, item: number): number[] {
  const narrow = find.head.width <= NARROW;
  const scores = find.best(HEADERS.perhapsRating).filter((column) => narrow || find.words[column].endsWith("score"));
  // "Product rating" may be the item's average, and not what this user thought.
  const personal = find.best(HEADERS.itemRating).filter((column) => constancy(find, item, column) <= 0);
  // Scores finer than halves that stay with their item are averages too.
  const average = (column: number): boolean =>
    find.values(column).some((cell) => /[.,](?![05]0*$)/.test(cell)) && constancy(find, item, column) > 0;
  const likely = scores.filter((column) => find.all(column, (cell) => SCORE.test(cell)) && !average(column));
  return [find.best(HEADERS.rating), personal, likely].find((columns) => columns.length > 0) ?? [];
}

function usualQuantity(find: ColumnFinder): number[] {
  const counts = find.head.width <= NARROW ? find.best(HEADERS.perhapsQuantity) : [];
  const numeric = counts.filter((column) => find.all(column, (cell) => /^-?[\d.,]+$/.test(cell)));
  return find.groups(HEADERS.quantity)[0] ?? numeric.slice(0, 1);
}

/** One stray value must not get the column ignored, or its test pairs would be trained on. */
function usualPart(find: ColumnFinder): number[] {
  return find.best(HEADERS.part).filter((column) => {
    const values = find.values(column);
    const parts = values.filter((cell) => partOf(cell) !== undefined).length;
    // A toy shop's "set" may be a train.
    return find.words[column] === "split" ? parts > 0 : 2 * parts > values.length;
  });
}

const OPTIONS: ColumnOption[] = ["userColumn", "itemColumn", "timeColumn", "ratingColumn", "quantityColumn"];

export function interactionColumns(find: ColumnFinder, context: Context): Columns {
  const named = OPTIONS.map((option) => find.named(option, true));
  const [namedUser, namedItem, time, namedRating, quantity] = named;
  if (!find.head.header && !named.some(Boolean) && (context.lists || isItemLists(find)))
    return { user: [0], items: [1] };
  find.take(named.flatMap((columns) => columns ?? []));
  const user = idColumn(find, "user", find.best(HEADERS.user), namedUser);
  const item = idColumn(find, "item", usualItem(find, context), namedItem);
  if (user === item) throw find.fault("--user-column and --item-column name the same column.");

  const rating = namedRating ?? find.single(usualRating(find, item), "rating", "ratingColumn");
  // Beside a rating, a title is the review's unless it is seen to stay with the item.
  const titles = find
    .groups(HEADERS.name.slice(1))
    .flat()
    .filter((column) => constancy(find, item, column) >= rating.length);
  const attributes = context.hasAttributes ? [] : find.best(HEADERS.attributes);
  return {
    user: [user],
    item: [item],
    time: time ?? find.take(find.best(HEADERS.time).slice(0, 1)),
    rating,
    quantity: quantity ?? find.single(usualQuantity(find), "quantity", "quantityColumn"),
    returned: quantity ? [] : find.best(HEADERS.returned).slice(0, 1),
    undone:
      quantity?.length === 0
        ? []
        : find.best(HEADERS.perhapsUndone).filter((column) => find.values(column).every((cell) => FLAG.test(cell))),
    part: usualPart(find),
    name: context.hasNames
      ? []
      : (find.named("nameColumn", true) ?? [...find.best(HEADERS.itemName), ...titles].slice(0, 1)),
    attributes:
      find.named("attributeColumns", !context.hasAttributes) ??
      attributes.filter((column) => constancy(find, item, column) >= 0),
  };
}
