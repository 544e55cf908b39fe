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

interface Findable extends Omit<Match, "exact"> {
  /** Entries with one value are found once: a product's variants, and an attribute's spellings. */
  readonly group?: string | number;
  /** An attribute that is never asked about is not suggested: it is found after all others, and only by some text. */
  readonly hidden?: boolean;
}

/** What is searched, commonest first. */
interface Entry extends Findable {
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

function entriesOf(served: Served, kind: SearchKind): Findable[] {
  const { snapshot, data } = served;
  const { users, catalogue } = snapshot;
  if (kind === "items") {
    return catalogue.items.ids.map((_, item) => ({
      ...namedItem(catalogue, item),
      count: snapshot.popularityOf(item),
      group: catalogue.productOf(item),
    }));
  }
  if (kind === "users") {
    const { train } = data;
    return users.ids
      .map((id, user) => ({ id, name: id, count: degreeOf(train, user) }))
      .filter(({ id }) => isPerson(id));
  }
  const { questions } = served;
  return catalogue.attributes.ids
    .map((_, attribute) => ({
      ...namedAttribute(catalogue, attribute),
      count: degreeOf(data.attributeItems, attribute),
      group: questions.canonicalOf(attribute),
      hidden: !questions.isAsked(questions.canonicalOf(attribute)),
    }))
    .filter(({ count }) => count > 0);
}

/** Finds items, attributes and users by name. Each kind is indexed when it is first searched. */
export class Search {
  private readonly indexes: Partial<Record<SearchKind, Entry[]>> = {};

  constructor(private readonly served: Served) {}

  /**
   * The id itself, then whole names, names that begin with the text, names with a word that does, and any that hold it.
   * A product is found once, and so is an attribute that has several spellings.
   */
  find(kind: SearchKind, text: string, limit: number): Match[] {
    if (!SEARCH_KINDS.includes(kind)) throw new InputError(`Search ${SEARCH_KINDS.join(", ")}, not ${kind}.`);
    this.indexes[kind] ??= entriesOf(this.served, kind)
      .map((entry) => ({ ...entry, key: keyOf(entry.name) }))
      .sort((a, b) => b.count - a.count);
    const wanted = keyOf(text);
    const tierOf = ({ id, key, hidden }: Entry): number => {
      if (id === text) return 0;
      if (!key.includes(wanted)) return -1;
      if (key === wanted) return 1;
      if (hidden) return wanted === "" ? -1 : 5;
      return key.startsWith(wanted) ? 2 : key.includes(` ${wanted}`) ? 3 : 4;
    };
    const tiers: Entry[][] = [[], [], [], [], [], []];
    for (const entry of this.indexes[kind]) tiers[tierOf(entry)]?.push(entry);
    const matches: Match[] = [];
    const found = new Set<Findable["group"]>();
    for (const [tier, entries] of tiers.entries()) {
      for (const { key: _key, hidden: _hidden, group, ...match } of entries) {
        if (matches.length === limit) return matches;
        if (group === undefined || !found.has(group)) matches.push({ ...match, exact: tier <= 1 });
        found.add(group);
      }
    }
    return matches;
  }
}
