import { columnCounts, degreeOf, InputError, type TrainingData } from "@socialrec/graph-data";
import type { Named } from "./people";

export const SEARCH_KINDS = ["items", "attributes", "users"] as const;
export type SearchKind = (typeof SEARCH_KINDS)[number];

export interface Match extends Named {
  /** The users who have an item, or the items that an attribute or a user has. */
  readonly count: number;
  /** Whether the text is the whole name or id, and not just a part. */
  readonly exact: boolean;
}

/** What is searched, commonest first. */
interface Entry extends Omit<Match, "exact"> {
  readonly key: string;
}

/** Without case and accents, and with single spaces. */
function keyOf(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim();
}

function entriesOf(data: TrainingData, kind: SearchKind): Entry[] {
  const { ids } = data[kind];
  const names = kind === "items" ? data.itemNames : ids;
  const counts =
    kind === "users"
      ? ids.map((_, user) => degreeOf(data.train, user))
      : columnCounts(kind === "items" ? data.train : data.itemAttributes);
  return ids
    .map((id, at) => ({ id, name: names[at], count: counts[at], key: keyOf(names[at]) }))
    .filter(({ count }) => kind !== "attributes" || count > 0)
    .sort((a, b) => b.count - a.count);
}

const indexes = new WeakMap<TrainingData, Partial<Record<SearchKind, Entry[]>>>();

/** The id itself, then whole names, names that begin with the text, names with a word that does, and any that hold it. */
export function search(data: TrainingData, kind: SearchKind, text: string, limit: number): Match[] {
  if (!SEARCH_KINDS.includes(kind)) throw new InputError(`Search ${SEARCH_KINDS.join(", ")}, not ${kind}.`);
  const index = indexes.get(data) ?? {};
  indexes.set(data, index);
  index[kind] ??= entriesOf(data, kind);
  const wanted = keyOf(text);
  const tierOf = ({ id, key }: Entry): number => {
    if (id === text) return 0;
    if (!key.includes(wanted)) return -1;
    if (key === wanted) return 1;
    return key.startsWith(wanted) ? 2 : key.includes(` ${wanted}`) ? 3 : 4;
  };
  const tiers: Match[][] = [[], [], [], [], []];
  for (const entry of index[kind]) {
    const tier = tierOf(entry);
    if (tier < 0 || tiers[tier].length === limit) continue;
    tiers[tier].push({ id: entry.id, name: entry.name, count: entry.count, exact: tier <= 1 });
  }
  return tiers.flat().slice(0, limit);
}
