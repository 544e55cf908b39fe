// Ids that are spelled in more than one way. Where the match is certain they become one, and otherwise reading stops.
import type { Collector } from "../construct/collector";
import type { IdPool } from "../construct/id-pool";
import type { PairList } from "../construct/pair-list";
import { InputError, quoted } from "../errors";

/** How many users and items the interactions name. Ids that come later have higher numbers. */
export interface KnownIds {
  readonly user: number;
  readonly item: number;
}

const SCIENTIFIC = /^(\d(?:[.,]\d+)?)e\+(\d\d)$/i;
const WAY_OUT = "or keep ids as they are written with --exact-ids";

/**
 * An id without what programs do to it: a spreadsheet's lost zeros and guarding apostrophe, a data frame's ".0", case,
 * the prefix of Shopify's API, and an ISBN's hyphens.
 */
export function plainId(id: string): string {
  return id
    .toLowerCase()
    .replace(/^'|^="(.*)"$/g, "$1")
    .replace(/^gid:\/\/shopify\/\w+\//, "")
    .replace(/^(?=.{13}$|97[89].{14}$)(?:\d+-){3,4}[\dx]$/, (isbn) => isbn.replaceAll("-", ""))
    .replace(/^0*(\d+)(?:\.0+)?$/, "$1");
}

/** The numbers of the ids that have a key in common with another. */
function lookalikes(pool: IdPool, keyOf: (id: string) => string): number[][] {
  const groups = new Map<string, number[]>();
  pool.ids.forEach((id, number) => {
    const key = keyOf(id);
    if (key === id || pool.isMerged(number)) return;
    const plain = pool.find(key);
    const group = groups.get(key) ?? (plain === undefined || pool.isMerged(plain) ? [] : [plain]);
    groups.set(key, [...group, number]);
  });
  return [...groups.values()].filter((group) => group.length > 1);
}

function numbersIn(columns: readonly (readonly [PairList, "left" | "right"])[]): Set<number> {
  const numbers = new Set<number>();
  for (const [list, side] of columns) for (let row = 0; row < list.length; row++) numbers.add(list[side].get(row));
  return numbers;
}

/**
 * @param known how many ids the interactions name
 * @param described whether a table other than the interactions names the id
 * @param keepDescribed whether that table's spelling is the one to keep
 */
function mergeAcrossTables(
  pool: IdPool,
  known: number,
  described: (number: number) => boolean,
  keepDescribed: boolean,
): void {
  for (const group of lookalikes(pool, plainId)) {
    const [theirs, strays] = [group.filter(described), group.filter((number) => number < known && !described(number))];
    if (theirs.length === 0 || strays.length === 0) continue;
    // Only a catalogue is complete enough to prove that two spellings in the interactions are one item.
    if (!keepDescribed && theirs.some((number) => number < known)) continue;
    if (theirs.length > 1 || (!keepDescribed && strays.length > 1)) {
      const [some, others] = [strays, theirs].map((numbers) =>
        numbers.map((number) => quoted(pool.ids[number])).join(" and "),
      );
      throw new InputError(
        `The interactions have the ${pool.kind} ${some}, and another table has ${others}, so it is not clear which is meant. ` +
          `A spreadsheet may have changed them. Export the ids as text in both tables, ${WAY_OUT}.`,
      );
    }
    for (const stray of strays) keepDescribed ? pool.merge(stray, theirs[0]) : pool.merge(theirs[0], stray);
  }
}

/** A spreadsheet shortens long numbers to 9.78031E+12. One that only a single listed id rounds to is that id. */
function mergeShortened(pool: IdPool, listed: ReadonlyMap<number, unknown>): void {
  const byDigits = new Map<number, Map<number, number[]>>();
  const rounded = (digits: number): Map<number, number[]> => {
    const found = byDigits.get(digits) ?? new Map<number, number[]>();
    if (byDigits.has(digits)) return found;
    for (const number of listed.keys()) {
      const key = /^\d+$/.test(pool.ids[number]) ? Number(Number(pool.ids[number]).toPrecision(digits)) : Number.NaN;
      if (found.get(key)?.push(number) === undefined) found.set(key, [number]);
    }
    byDigits.set(digits, found);
    return found;
  };
  pool.ids.forEach((id, number) => {
    const [, mantissa, exponent] = SCIENTIFIC.exec(id) ?? [];
    if (mantissa === undefined) return;
    const digits = mantissa.replace(/\D/, "").length;
    const matches = digits > 21 ? [] : (rounded(digits).get(Number(id.replace(",", "."))) ?? []);
    if (matches.length === 1 && !listed.has(number)) pool.merge(number, matches[0]);
    else if (digits <= Number(exponent)) {
      throw new InputError(
        `The ${pool.kind} id ${id} is a long number that a spreadsheet has cut short, so different ${pool.kind}s would become one. ` +
          `Export the column as text, choose another with --${pool.kind}-column, ${WAY_OUT}.`,
      );
    }
  });
}

/** Attributes that differ only in case take the spelling that most items have. */
function mergeAttributes({ attributes, catalogue }: Collector): void {
  const groups = lookalikes(attributes, (id) => id.toLowerCase());
  if (groups.length === 0) return;
  const rows = new Int32Array(attributes.ids.length);
  for (const pairs of catalogue.valuePairs()) for (let row = 0; row < pairs.length; row++) rows[pairs.right.get(row)]++;
  for (const group of groups) {
    const [usual, ...others] = group.sort(
      (a, b) => rows[b] - rows[a] || (attributes.ids[a] < attributes.ids[b] ? -1 : 1),
    );
    for (const other of others) attributes.merge(other, usual);
  }
}

export function mergeSpellings(collector: Collector, known: KnownIds): void {
  const { users, items, catalogue, mutualLinks, directedLinks, userAttributes } = collector;
  mergeShortened(users, new Map());
  mergeShortened(items, catalogue.listed);
  if (catalogue.listed.size > 0 && items.ids.length > catalogue.listed.size) {
    mergeAcrossTables(items, items.ids.length, (item) => catalogue.listed.has(item), true);
  } else if (catalogue.listed.size === 0 && items.ids.length > known.item) {
    const tagged = numbersIn(catalogue.valuePairs().map((pairs) => [pairs, "left"]));
    mergeAcrossTables(items, known.item, (item) => tagged.has(item), true);
  }
  for (const group of lookalikes(users, (id) => (id.includes("@") ? id.toLowerCase() : id))) {
    const lower = users.add(users.ids[group[0]].toLowerCase());
    for (const user of group) if (user !== lower) users.merge(user, lower);
  }
  if (users.ids.length > known.user) {
    const ends = [mutualLinks, directedLinks].flatMap((links) => [[links, "left"] as const, [links, "right"] as const]);
    const linked = numbersIn([...ends, [userAttributes, "left"]]);
    mergeAcrossTables(users, known.user, (user) => linked.has(user), false);
  }
  mergeAttributes(collector);
}
