import type { ColumnFinder } from "./column-finder";
import type { Columns, Context } from "./columns";
import { HEADERS, truthOf } from "./words";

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

export function itemColumns(find: ColumnFinder, context: Context): Columns {
  const item = keyColumns(find, "item", context, true);
  const titled = find.groups([...HEADERS.name.slice(0, 2), ...HEADERS.itemName, ...HEADERS.name.slice(2)]).flat();
  const names = find.head.header
    ? titled.filter((column) => item.length > 1 || column !== item[0])
    : find.free(2).slice(1);
  // "Published" may hold dates, and "status" anything, so these count only if most values say yes or no.
  const flags = (patterns: readonly RegExp[], says: (cell: string) => boolean): number[] =>
    find.best(patterns).filter((column) => 2 * find.values(column).filter(says).length > find.values(column).length);
  const isFlag = (cell: string): boolean => truthOf(cell) !== undefined;
  // MovieLens's order without its header: id, name, Action|Comedy.
  const barred = !find.head.header && find.values(2).some((cell) => cell.includes("|")) ? [2] : [];
  const available = find.named("availableColumn", true);
  return {
    item,
    name: (find.named("nameColumn", true) ?? names).slice(0, 1),
    attributes: find.named("attributeColumns", true) ?? [...find.best(HEADERS.attributes), ...barred],
    available: available ?? [
      ...find.best(HEADERS.available),
      ...flags(HEADERS.perhapsAvailable, isFlag),
      ...flags(HEADERS.status, (cell) => /^\D/.test(cell) && isFlag(cell)),
    ],
    withdrawn: available ? [] : find.best(HEADERS.withdrawn),
  };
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
  return { [what]: keys, attributes, value: attributes.length === 1 && value[0] !== attributes[0] ? value : [] };
}
