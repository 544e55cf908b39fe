import { partOf } from "../files/names";
import { widthOf } from "../table";
import type { ColumnFinder } from "./column-finder";
import { orderFields } from "./field-columns";
import type { Columns, Context } from "./meanings";
import { EVENTS } from "./platforms";
import { compact, HEADERS, isUsualKey, sameWord, truthOf } from "./words";

const SCORE = /^(?:-?\d|10)(?:[.,]\d+)?$|^(?:true|false|yes|no)$/i;
const DATE = /^\d{4}-\d\d-\d\d(?:[T ]|$)/;
/** In a table with more columns, "weight" is more likely a parcel's and "label" a record company. */
const NARROW = 4;

/** LightGCN's form: one row for each user, with all of their items. */
function isItemLists({ head: { sample } }: ColumnFinder): boolean {
  const widths = new Set(sample.map(widthOf).filter((width) => width > 1));
  const ragged = widths.size > 2 || (widths.size === 2 && Math.max(...widths) > 5);
  const oneRowEach = new Set(sample.map(([user]) => user)).size === sample.length;
  return ragged && oneRowEach && sample.every((row) => row.every((cell) => /^\d*$/.test(cell)));
}

/** Whether a column has a value in clearly fewer rows than the fullest of its rivals. */
export function isSparse(filled: number, fullest: number): boolean {
  return filled < 0.9 * fullest;
}

function fullOnes(find: ColumnFinder, columns: readonly number[]): number[] {
  const filled = columns.map((column) => find.values(column).length);
  return columns.filter((_, at) => !isSparse(filled[at], Math.max(...filled)));
}

/** An id that the tables about items also have, else the best header. A full column of ids beats a sparse one. */
function usualItem(find: ColumnFinder, { itemWords }: Context): number[] {
  const groups = find.groups(HEADERS.item);
  const isName = (column: number): boolean => /(?:name|title)$/.test(find.words[column]);
  const sku = groups.flat().find((column) => sameWord(find.words[column], "sku"));
  // Beside a SKU, "Item #" or "item_id" may only number the lines of an order.
  const real = (column: number): boolean =>
    sku === undefined ||
    (find.constancy(sku, column) >= 0 && !(find.words[column] === "itemno" && find.constancy(column, sku) < 0));
  const ids = groups.flat().filter((column) => !isName(column) && real(column));
  const shared = ids.filter((column) => itemWords.some((word) => sameWord(word, find.words[column])));
  if (shared.length > 0) return fullOnes(find, shared).slice(0, 1);
  // A bare "product" beside a SKU is its name, and no rival.
  const rivals = ids.filter((column) => !/^(?:item|product)s?$/.test(find.words[column]));
  const sparse = rivals.filter((column) => !fullOnes(find, rivals).includes(column));
  const fits = (column: number): boolean => real(column) && !sparse.includes(column);
  return groups.map((group) => group.filter(fits)).find((group) => group.length > 0) ?? [];
}

/** Without a header, a third column on a rating's scale is the rating if the file's name says so, and a doubt if not. */
function thirdColumn(find: ColumnFinder): number[] {
  const { head, settings } = find;
  const [third] = find.free(1);
  if (third === undefined || !find.most(third, (cell) => /^(?:-?\d|10)(?:[.,]\d+)?$/.test(cell))) return [];
  if (/rating|review|stars/i.test(head.table.name)) return [third];
  const values = find.values(third).map((cell) => Number(cell.replace(",", ".")));
  const onScale = values.filter((value) => value <= 10).length >= 0.98 * values.length;
  if (!onScale || new Set(values).size < 2 || settings.allRatings || settings.quantityColumn) return [];
  throw find.fault(
    `there is no header, and ${find.label(third)} could hold ratings or quantities. Say which with --rating-column ` +
      `${third + 1} or --quantity-column ${third + 1}, or count every row as a like with --rating-column none.`,
  );
}

/** Under a header that says nothing, every cell must be an event, and some must give the person the item while others do not. */
function holdsEvents(find: ColumnFinder, column: number): boolean {
  if (!find.all(column, (cell) => EVENTS.has(compact(cell))) || isUsualKey(find.words[column])) return false;
  const kinds = new Set([...new Set(find.values(column))].map((cell) => EVENTS.get(compact(cell))));
  return (
    (kinds.has("like") || kinds.has("purchase")) && (kinds.has("view") || kinds.has("cart") || kinds.has("dislike"))
  );
}

function usualEvent(find: ColumnFinder): number[] {
  const candidates = find.head.header ? find.groups(HEADERS.perhapsEvent).flat() : find.free(NARROW * 2);
  const known = (column: number): boolean =>
    (find.head.header && find.settings.eventTypes !== undefined) ||
    find.most(column, (cell) => EVENTS.has(compact(cell)));
  // "Action" with noughts and ones is a genre.
  const isGenre = (column: number): boolean =>
    find.words[column] === "action" && find.all(column, (cell) => /^[01]$/.test(cell));
  const named = find.best(HEADERS.event).filter((column) => !isGenre(column));
  const unnamed = find.head.header ? find.free(NARROW * 2).filter((column) => holdsEvents(find, column)) : [];
  return [...named.filter(known), ...named, ...candidates.filter(known), ...unnamed].slice(0, 1);
}

function usualTime(find: ColumnFinder): number[] {
  if (find.head.header) return find.best(HEADERS.time).slice(0, 1);
  const isTime = (cell: string): boolean => DATE.test(cell) || /^(?:[89]|1\d)\d{8}(?:\d{3})?$/.test(cell);
  return find
    .free(NARROW * 2)
    .filter((column) => find.all(column, isTime))
    .slice(0, 1);
}

/** A column that only numbers each person's orders, or the lines of one, is no order's id. */
function usualOrder(find: ColumnFinder, [user]: readonly number[]): number[] {
  const isId = (column: number): boolean =>
    user === undefined || find.words[column] === "orderid" || find.constancy(column, user) >= 0;
  return find.groups(HEADERS.order).flat().filter(isId).slice(0, 1);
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
  const personal = find.best(HEADERS.itemRating).filter((column) => find.constancy(item, column) <= 0);
  // Scores finer than halves that stay with their item are averages too.
  const average = (column: number): boolean =>
    find.values(column).some((cell) => /[.,](?![05]0*$)/.test(cell)) && find.constancy(item, column) > 0;
  if (/review|rating|recommendations/i.test(find.head.table.name)) scores.push(...find.best(HEADERS.verdict));
  const likely = scores.filter((column) => find.all(column, (cell) => SCORE.test(cell)) && !average(column));
  const stated = likely.filter((column) => !HEADERS.verdict[0].test(find.words[column]));
  return [find.best(HEADERS.rating), personal, stated, likely].find((columns) => columns.length > 0) ?? [];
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

/** The columns that say whether a sale was undone. A loan that came back was not. */
function undoneColumns(find: ColumnFinder, order: readonly number[]): Columns {
  const named = find.named("statusColumns", true);
  const isFlag = (column: number): boolean =>
    HEADERS.undone[0].test(find.words[column] ?? "") || find.all(column, (cell) => truthOf(cell) !== undefined);
  if (named) return { undone: named.filter(isFlag), orderStatus: named.filter((column) => !isFlag(column)) };
  if (find.settings.quantityColumn === "none" || /loan|rental|borrow/i.test(find.head.table.name)) return {};
  const isAddress = (column: number): boolean =>
    find.words[column] === "state" &&
    find.best([/^(?:city|country|zip|zipcode|postalcode|postcode)$/]).length > 0 &&
    !find.values(column).some((cell) => /^(?:complete|process|paid|cancel)/i.test(cell));
  const flags = find.takeAll(HEADERS.undone);
  const [refund] = find.best(HEADERS.refund);
  // A total that changes within an order is a line's, which the order's refund says nothing about.
  const total = find
    .groups(HEADERS.total)
    .flat()
    .find((column) => refund !== undefined && order.every((key) => find.constancy(key, column) >= 0));
  const orderStatus = find.takeAll(HEADERS.orderStatus).filter((column) => !isAddress(column));
  const lineStatus = find.takeAll(HEADERS.lineStatus);
  const told = flags.length > 0 || lineStatus.some((column) => /^re/.test(find.words[column]));
  return {
    undone: told ? flags : find.takeAll(HEADERS.undoneReason),
    refund: total === undefined ? [] : [refund, total],
    orderStatus,
    lineStatus,
  };
}

function nameColumn(find: ColumnFinder, [user]: readonly number[], item: number, rated: boolean): number[] {
  // Beside a rating, a title is the review's unless it is seen to stay with the item.
  const titles = find
    .groups(HEADERS.name.slice(1))
    .flat()
    .filter((column) => find.constancy(item, column) >= Number(rated));
  // A plain "name" may be the customer's.
  const plain = find
    .best(HEADERS.name.slice(0, 1))
    .filter((column) => find.constancy(item, column) > 0 && (user === undefined || find.constancy(user, column) < 0));
  return [...find.best(HEADERS.itemName), ...plain, ...titles].slice(0, 1);
}

const OPTIONS = ["user", "item", "time", "rating", "quantity", "event", "order"] as const;

export function interactionColumns(find: ColumnFinder, context: Context): Columns {
  const { header } = find.head;
  const named: Columns = Object.fromEntries(OPTIONS.map((meaning) => [meaning, find.named(`${meaning}Column`, true)]));
  if (!header && !Object.values(named).some(Boolean) && (context.lists || isItemLists(find)))
    return { user: [0], items: [1] };
  find.take(Object.values(named).flatMap((columns) => columns ?? []));
  const session = find.best(HEADERS.session).slice(0, 1);
  const people = fullOnes(find, find.best(HEADERS.user));
  // Orders with no customer at all still show what is bought together.
  const basketsOnly =
    !named.user?.length &&
    (named.user || people.length + session.length === 0) &&
    (named.order ?? find.best(HEADERS.order)).length > 0;
  const user = basketsOnly ? [] : [idColumn(find, "user", people.length > 0 ? people : session, named.user)];
  const item = idColumn(find, "item", usualItem(find, context), named.item);
  if (user[0] === item) throw find.fault("--user-column and --item-column name the same column.");

  const event = named.event ?? find.take(usualEvent(find));
  const isFlag = (column: number): boolean =>
    find.most(
      column,
      (cell) => /^(?:true|false|yes|no|y|n)$/i.test(cell) || [0, 1].includes(Number(cell.normalize("NFKC"))),
    );
  const eventFlag = named.event || event.length > 0 ? [] : find.take(find.best(HEADERS.eventFlag).filter(isFlag));
  const time = named.time ?? find.take(usualTime(find));
  const unnamedRating = (): number[] => (header ? usualRating(find, item) : event.length > 0 ? [] : thirdColumn(find));
  const rating = named.rating ?? find.single(unnamedRating(), "rating", "ratingColumn");
  const order = named.order ?? find.take(usualOrder(find, user));
  const name = find.named("nameColumn", !context.hasNames) ?? nameColumn(find, user, item, rating.length > 0);
  const columns: Columns = {
    user,
    otherUser: named.user ? [] : find.takeAll(HEADERS.userId),
    session: named.order ? [] : session.filter((column) => column !== user[0]),
    item: [item],
    name: context.hasNames ? [] : name,
    otherItem: find.take(named.item ? [] : [...name, ...find.groups(HEADERS.item).flat()].slice(0, 1)),
    order,
    group:
      context.hasNames || find.settings.productColumn !== undefined
        ? []
        : find.best(HEADERS.orderedProduct).slice(0, 1),
    event,
    eventFlag,
    eventValue: event.length > 0 && !named.rating ? find.best(HEADERS.eventValue) : [],
    storedValue: find.best(HEADERS.storedValue),
    time,
    clock:
      time.length > 0
        ? find
            .best([/time$/])
            .filter((at) => /^\d\d?:\d\d/.test(find.values(at)[0] ?? ""))
            .slice(0, 1)
        : [],
    position: find.best(HEADERS.position),
    rating,
    quantity: named.quantity ?? find.single(usualQuantity(find), "quantity", "quantityColumn"),
    returned: named.quantity ? [] : find.takeAll(HEADERS.returned),
    part: usualPart(find),
  };
  // A bank's statement has every purchase below zero.
  const isAmount = (column: number): boolean => find.most(column, (cell) => /^[^-−–(]*$/.test(cell));
  const told = Boolean(named.quantity ?? columns.quantity?.length) || event.length + rating.length > 0;
  const amount = told ? [] : find.best(HEADERS.amount).filter(isAmount).slice(0, 1);
  return { ...columns, ...orderFields(find, context, columns), ...undoneColumns(find, order), amount };
}
