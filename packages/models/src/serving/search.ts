import { degreeOf, InputError, isPerson } from "@socialrec/graph-data";
import { SEARCH_KINDS, type SearchKind } from "../requests";
import { type NamedItem, namedAttribute, namedItem } from "./ids";
import type { Served } from "./served";

export interface Match extends NamedItem {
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

function entriesOf({ snapshot, data }: Served, kind: SearchKind): Omit<Match, "exact">[] {
  const { users, catalogue } = snapshot;
  if (kind === "items") {
    return catalogue.items.ids.map((_, item) => ({
      ...namedItem(catalogue, item),
      count: snapshot.popularityOf(item),
    }));
  }
  if (kind === "users") {
    const { train } = data;
    return users.ids
      .map((id, user) => ({ id, name: id, count: degreeOf(train, user) }))
      .filter(({ id }) => isPerson(id));
  }
  return catalogue.attributes.ids
    .map((_, attribute) => ({
      ...namedAttribute(catalogue, attribute),
      count: degreeOf(data.attributeItems, attribute),
    }))
    .filter(({ count }) => count > 0);
}

/** Finds items, attributes and users by name. Each kind is indexed when it is first searched. */
export class Search {
  private readonly indexes: Partial<Record<SearchKind, Entry[]>> = {};

  constructor(private readonly served: Served) {}

  /**
   * The id itself, then whole names, names that begin with the text, names with a word that does, and any that hold it.
   * A product is found once.
   */
  find(kind: SearchKind, text: string, limit: number): Match[] {
    if (!SEARCH_KINDS.includes(kind)) throw new InputError(`Search ${SEARCH_KINDS.join(", ")}, not ${kind}.`);
    this.indexes[kind] ??= entriesOf(this.served, kind)
      .map((entry) => ({ ...entry, key: keyOf(entry.name) }))
      .sort((a, b) => b.count - a.count);
    const wanted = keyOf(text);
    const tierOf = ({ id, key }: Entry): number => {
      if (id === text) return 0;
      if (!key.includes(wanted)) return -1;
      if (key === wanted) return 1;
      return key.startsWith(wanted) ? 2 : key.includes(` ${wanted}`) ? 3 : 4;
    };
    const tiers: Match[][] = [[], [], [], [], []];
    const products = new Set<string | undefined>();
    for (const entry of this.indexes[kind]) {
      const tier = tierOf(entry);
      if (tier < 0 || tiers[tier].length === limit || (tier > 0 && products.has(entry.product))) continue;
      if (entry.product !== undefined) products.add(entry.product);
      const { key: _, ...match } = entry;
      tiers[tier].push({ ...match, exact: tier <= 1 });
    }
    return tiers.flat().slice(0, limit);
  }
}
