import { partOf } from "../files/names";
import { cellAt, holdsInteractions, type Role, widthOf } from "../table";
import type { ColumnFinder, ColumnOption } from "./column-finder";
import { HEADERS, truthOf } from "./words";

export type Meaning =
  | "user"
  | "item"
  | "friend"
  | "time"
  | "rating"
  | "quantity"
  | "returned"
  | "part"
  | "name"
  | "attributes"
  | "available"
  | "withdrawn"
  | "strength"
  | "value"
  | "status"
  /** The user's items, in this column and all that follow. */
  | "items";

/** The columns of each meaning. A side table's key lists every candidate, best first: its values decide. */
export type Columns = Partial<Record<Meaning, number[]>>;

/** What the other tables say about this one. */
export interface Context {
  /** Compact headers under which other tables have item ids. */
  readonly itemWords: readonly string[];
  /** Whether another table holds the items' names, and their attributes. */
  readonly hasNames: boolean;
  readonly hasAttributes: boolean;
  /** The file's name leaves no doubt about its role, so its columns may be taken by position. */
  readonly certain: boolean;
}

/** "Lineitem sku" and "Variant SKU" name the same thing. */
function sharesWord(word: string, others: readonly string[]): boolean {
  return others.some((other) => other === word || (other.endsWith("sku") && word.endsWith("sku")));
}

/** Whether the column mostly repeats its value for an item, as a product's title does and a review's does not. */
function describesItem({ head }: ColumnFinder, item: number, column: number): boolean {
  const seen = new Map<string, string>();
  let balance = 0;
  for (const row of head.sample) {
    const earlier = seen.get(cellAt(row, item));
    if (earlier !== undefined) balance += earlier === cellAt(row, column) ? 1 : -3;
    seen.set(cellAt(row, item), cellAt(row, column));
  }
  return balance >= 0;
}

/** LightGCN's form: a user, then all of their items. */
function isItemLists({ head }: ColumnFinder): boolean {
  const widths = new Set(head.sample.map(widthOf).filter((width) => width > 1));
  const whole = head.sample.every((row) => row.every((cell) => /^\d*$/.test(cell)));
  return !head.header && whole && (widths.size > 2 || (widths.size === 2 && Math.max(...widths) > 5));
}

function interactionColumns(find: ColumnFinder, context: Context): Columns {
  if (isItemLists(find)) return { user: [0], items: [1] };
  const options = ["userColumn", "itemColumn", "timeColumn", "ratingColumn", "quantityColumn"] as const;
  const [namedUser, namedItem, time, rating, quantity] = options.map((option) => find.named(option, true));
  find.take([namedUser, namedItem, time, rating, quantity].flatMap((columns) => columns ?? []));
  const id = (what: string, option: ColumnOption, usual: number[], named?: number[]): number[] => {
    const columns = named?.slice(0, 1) ?? find.single(find.head.header ? usual : find.free(1), what, option);
    if (columns.length === 0) throw find.missing(what, option);
    return columns;
  };
  const user = id("user", "userColumn", find.best(HEADERS.user), namedUser);
  const groups = find.groups(HEADERS.item);
  const ids = groups.filter((group) => !/(?:name|title)$/.test(find.words[group[0]]));
  const shared = ids.map((group) => group.filter((column) => sharesWord(find.words[column], context.itemWords)));
  const item = id("item", "itemColumn", shared.find((group) => group.length > 0) ?? groups[0] ?? [], namedItem);
  if (user[0] === item[0]) throw find.fault("--user-column and --item-column name the same column.");

  const fitting = (patterns: readonly RegExp[], fits: (cell: string) => boolean): number[] =>
    find.best(patterns).filter((column) => find.values(column).length > 0 && find.values(column).every(fits));
  const ofItem = (column: number): boolean => describesItem(find, item[0], column);
  const scores = fitting(HEADERS.perhapsRating, (cell) =>
    /^(?:-?\d(?:[.,]\d+)?|10(?:[.,]0+)?|true|false|yes|no)$/i.test(cell),
  );
  // In a wide export, "weight" is more likely the parcel's.
  const counts = find.head.width <= 4 ? fitting(HEADERS.perhapsQuantity, (cell) => /^-?[\d.,]+$/.test(cell)) : [];
  const titles = find.groups(HEADERS.name.slice(1)).flat().filter(ofItem);
  return {
    user,
    item,
    time: time ?? find.take(find.best(HEADERS.time).slice(0, 1)),
    rating: rating ?? find.single(find.groups(HEADERS.rating)[0] ?? scores, "rating", "ratingColumn"),
    quantity:
      quantity ?? find.single(find.groups(HEADERS.quantity)[0] ?? counts.slice(0, 1), "quantity", "quantityColumn"),
    returned: quantity ? [] : find.best(HEADERS.returned).slice(0, 1),
    part: fitting(HEADERS.part, (cell) => partOf(cell) !== undefined).slice(0, 1),
    name: context.hasNames
      ? []
      : (find.named("nameColumn", true) ?? [...find.best(HEADERS.itemName), ...titles].slice(0, 1)),
    attributes:
      find.named("attributeColumns", !context.hasAttributes) ??
      (context.hasAttributes ? [] : find.best(HEADERS.attributes).filter(ofItem)),
  };
}

function linkColumns(find: ColumnFinder, { certain }: Context): Columns {
  const { header, width } = find.head;
  const friend = find.take((find.named("friendColumn", true) ?? find.best(HEADERS.followed)).slice(0, 1));
  const user = find.take(find.best(HEADERS.follower).slice(0, 1));
  // A plain "user" is whichever end is left: beside "follower" it is the one followed.
  const plain = [find.named("userColumn", false) ?? [], ...find.groups([...HEADERS.end, ...HEADERS.user])].flat();
  const byPosition = certain && (!header || find.free(3).length + user.length + friend.length === 2);
  const ends = [...new Set([...plain, ...(byPosition ? find.free(2) : [])])].filter(
    (end) => ![...user, ...friend].includes(end),
  );
  if (user.length === 0) user.push(...ends.splice(0, 1));
  if (friend.length === 0) friend.push(...ends.splice(0, 1));
  if (user.length === 0 || friend.length === 0) throw find.missing("friend", "friendColumn");
  find.take([...user, ...friend]);
  const signs = !header && width > 2 && find.values(2).includes("-1") ? [2] : [];
  return {
    user,
    friend,
    strength: [...find.best(HEADERS.strength), ...signs].slice(0, 1),
    status: find.best(HEADERS.status),
  };
}

/** Every column that could hold the ids of a table about items or users. */
function keyColumns(
  find: ColumnFinder,
  what: "user" | "item",
  { certain, itemWords }: Context,
  ownKey: boolean,
): number[] {
  const option = `${what}Column` as const;
  const usual = find.groups(HEADERS[what]).flat();
  const shared = usual.filter((column) => what === "item" && sharesWord(find.words[column], itemWords));
  const own = ownKey ? find.groups(HEADERS.key).flat() : [];
  const keys = find.named(option, false) ?? [...new Set([...shared, ...own, ...usual])];
  if (keys.length === 0 && certain && (!find.head.header || find.free(3).length <= 2)) keys.push(...find.free(1));
  if (keys.length === 0) throw find.missing(what, option);
  return keys;
}

function itemColumns(find: ColumnFinder, context: Context): Columns {
  const item = keyColumns(find, "item", context, true);
  const bare = find.head.header === undefined;
  const names = [
    ...find.groups(HEADERS.name.slice(0, 2)),
    ...find.groups([...HEADERS.itemName, ...HEADERS.name.slice(2)]),
  ].flat();
  const states = find
    .best(HEADERS.status)
    .filter((column) => find.values(column).every((cell) => /^\D/.test(cell) && truthOf(cell) !== undefined));
  const available = find.named("availableColumn", true);
  return {
    item,
    name: (
      find.named("nameColumn", true) ??
      (bare ? find.free(2).slice(1) : names.filter((column) => item.length > 1 || column !== item[0]))
    ).slice(0, 1),
    attributes: find.named("attributeColumns", true) ?? find.best(HEADERS.attributes),
    available: available ?? [...find.best(HEADERS.available), ...states],
    withdrawn: available ? [] : find.best(HEADERS.withdrawn),
  };
}

function attributeColumns(find: ColumnFinder, what: "user" | "item", context: Context): Columns {
  const keys = keyColumns(find, what, context, context.certain);
  find.take(keys);
  let attributes = find.named("attributeColumns", false) ?? find.best(HEADERS.attributes);
  // In `item, attribute, value` rows the attribute says "colour" and the value says "red".
  const value = find.best([/^(?:attribute)?value$/]);
  if (attributes.length === 0 && (!find.head.header || find.free(2).length === 1)) attributes = find.free(1);
  if (attributes.length === 0) throw find.missing("attribute", "attributeColumns");
  return { [what]: keys, attributes, value: attributes.length === 1 && value[0] !== attributes[0] ? value : [] };
}

export function findColumns(role: Role, find: ColumnFinder, context: Context): Columns {
  if (holdsInteractions(role)) return interactionColumns(find, context);
  if (role === "friends" || role === "follows") return linkColumns(find, context);
  if (role === "items") return itemColumns(find, context);
  return attributeColumns(find, role === "itemAttributes" ? "item" : "user", context);
}
