import type { ColumnFinder } from "./column-finder";
import { catalogueFields, typedColumns } from "./field-columns";
import { AVAILABILITY_MEANINGS, type Columns, type Context } from "./meanings";
import { HEADERS } from "./words";

export function linkColumns(find: ColumnFinder, { certain }: Context): Columns {
  const { header, width } = find.head;
  const friend = find.take((find.named("friendColumn", true) ?? find.best(HEADERS.followed)).slice(0, 1));
  const user = find.take(find.best(HEADERS.follower).slice(0, 1));
  // A plain "user" is whichever end is left: beside "follower" it is the one followed.
  const plain = [find.named("userColumn", false) ?? [], ...find.groups([...HEADERS.end, ...HEADERS.user])].flat();
  const twoColumns = find.free(3).length + user.length + friend.length === 2;
  const byPosition = !header || (certain && twoColumns && find.best(HEADERS.item).length === 0);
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
function keyColumns(find: ColumnFinder, what: "user" | "item", { certain }: Context, ownKey: boolean): number[] {
  const option = `${what}Column` as const;
  const usual = find.groups(HEADERS[what]).flat();
  const own = ownKey ? find.groups(HEADERS.key).flat() : [];
  const keys = find.named(option, false) ?? [...new Set([...own, ...usual])];
  if (keys.length === 0 && certain && (!find.head.header || find.free(3).length <= 2)) keys.push(...find.free(1));
  if (keys.length === 0) throw find.missing(what, option);
  return keys;
}

function availabilityColumns(find: ColumnFinder): Columns {
  const named = find.named("availableColumn", true);
  if (named) {
    const reversed = HEADERS.withdrawn.some((pattern) => pattern.test(find.words[named[0]] ?? ""));
    return { [reversed ? "withdrawn" : "available"]: find.take(named) };
  }
  const columns = Object.fromEntries(AVAILABILITY_MEANINGS.map((meaning) => [meaning, find.takeAll(HEADERS[meaning])]));
  const places = find.best(HEADERS.perhapsStock).filter((column) => find.all(column, (cell) => /^-?\d+$/.test(cell)));
  return columns.stock.length === 0 && places.length > 1 ? { ...columns, stock: find.take(places) } : columns;
}

/** Whether a table lists items: it has their ids, once each, and says nothing of who had them. */
export function isCatalogue(find: ColumnFinder, namedAsOne: boolean): boolean {
  const has = (patterns: readonly RegExp[]): boolean => find.best(patterns).length > 0;
  if ([HEADERS.user, HEADERS.session, HEADERS.order, HEADERS.event].some(has)) return false;
  if (namedAsOne || find.platform?.name.endsWith("products")) return true;
  const [key] = [
    ...find.best(HEADERS.item),
    ...(has(HEADERS.price) || has(HEADERS.attributes) ? find.best(HEADERS.key) : []),
  ];
  const described = has(HEADERS.name.slice(0, 2)) || has(HEADERS.itemName);
  return key !== undefined && described && new Set(find.values(key)).size === find.values(key).length;
}

export function itemColumns(find: ColumnFinder, context: Context): Columns {
  const typed = typedColumns(find);
  const keys = keyColumns(find, "item", context, true);
  const named = find.named("productColumn", true);
  const group = named ?? find.best(HEADERS.group).slice(0, 1);
  // Where nothing else decides, the items are the variants, and not their products.
  const item = [...keys].sort((a, b) => Number(find.words[a] === "handle") - Number(find.words[b] === "handle"));
  const titled = find.groups([...HEADERS.name.slice(0, 2), ...HEADERS.itemName, ...HEADERS.name.slice(2)]).flat();
  const names = find.head.header
    ? titled.filter((column) => item.length > 1 || column !== item[0])
    : find.free(2).slice(1);
  const otherItem = find.groups([...HEADERS.key, ...HEADERS.item]).flat();
  const columns: Columns = {
    item,
    name: find.take((find.named("nameColumn", true) ?? names).slice(0, 1)),
    group: find.take(group),
    parent: named ? [] : find.takeAll(HEADERS.parent),
    variations: named ? [] : find.takeAll(HEADERS.variations),
    storeView: find.takeAll(HEADERS.storeView),
    otherItem: find.take(otherItem),
    ...availabilityColumns(find),
  };
  find.take(item);
  return { ...columns, ...catalogueFields(find, typed) };
}

export function attributeColumns(find: ColumnFinder, what: "user" | "item", context: Context): Columns {
  const keys = keyColumns(find, what, context, context.certain);
  find.take(keys);
  let attributes = find.named("attributeColumns", false) ?? find.best(HEADERS.attributes);
  // In `item, attribute, value` rows the attribute says "colour" and the value says "red".
  const value = find.best([/^(?:attribute)?value$/]);
  const byPosition = context.certain && (!find.head.header || find.free(2).length === 1);
  if (attributes.length === 0 && byPosition) attributes = find.free(1);
  if (attributes.length === 0) throw find.missing("attribute", "attributeColumns");
  const columns = {
    [what]: keys,
    attributes,
    value: attributes.length === 1 && value[0] !== attributes[0] ? value : [],
  };
  if (what === "user") return columns;
  const count = find.best(HEADERS.count).slice(0, 1);
  // Where each row is one person's tag, the rows are counted.
  const user = count.length > 0 ? [] : find.best(HEADERS.user).slice(0, 1);
  return { ...columns, count, user, fieldName: find.best([/^field$/]), bare: find.best([/^bare$/]) };
}
