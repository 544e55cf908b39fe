import { fold, type Lexicon, wordsOf } from "@socialrec/crs-policy";
import { type Applied, degreeOf, InputError, isPerson, queryOf } from "@socialrec/graph-data";
import { SEARCH_KINDS, type SearchKind } from "../requests";
import { type NamedItem, namedAttribute, namedItem } from "./ids";
import { personOf } from "./people";
import type { Served } from "./served";

export interface Match extends NamedItem {
  /** The users who have an item, or the items that an attribute or a user has. */
  readonly count: number;
  /** Whether the text is the whole name or id, and not just a part. */
  readonly exact: boolean;
}

function keyOf(text: string): string {
  return fold(text).replace(/\s+/g, " ").trim();
}

/** The place of names that have the text's words only in another order, or with a typo. */
const NEAR = 6;

/** Finds items, attributes and users by name. */
export class Search {
  /** By index. A name is added when it is first searched. */
  private readonly keys: Record<SearchKind, string[]> = { items: [], attributes: [], users: [] };

  constructor(
    private readonly served: Served,
    private readonly lexicon: Lexicon,
  ) {}

  follow({ items }: Applied): void {
    for (const item of items)
      if (item < this.keys.items.length) this.keys.items[item] = keyOf(this.named("items", item).name);
  }

  /**
   * The id itself, then whole names, names that begin with the text, names with a word that does, and any that hold it.
   * If none does, names with its words in any order, or with a typo.
   * Within each, the commonest go first. A product is found once, and so is an attribute that has several spellings.
   */
  find(kind: SearchKind, text: string, limit: number): Match[] {
    if (!SEARCH_KINDS.includes(kind)) throw new InputError(`Search ${SEARCH_KINDS.join(", ")}, not ${kind}.`);
    const { users, catalogue } = this.served.snapshot;
    const [{ ids }, keys, wanted] = [kind === "users" ? users : catalogue[kind], this.keys[kind], keyOf(text)];
    while (keys.length < ids.length) keys.push(keyOf(this.named(kind, keys.length).name));
    const questions = kind === "attributes" ? this.served.questions : undefined;
    const tierOf = (index: number, key: string): number => {
      if (ids[index] === text) return 0;
      if (!key.includes(wanted)) return -1;
      if (key === wanted) return 1;
      // An attribute that is never asked about is not suggested: it comes after all others, and only for some text.
      if (questions && !questions.isAsked(questions.canonicalOf(index))) return wanted === "" ? -1 : 5;
      return key.startsWith(wanted) ? 2 : key.includes(` ${wanted}`) ? 3 : 4;
    };
    const found: { index: number; tier: number; count: number }[] = [];
    for (const [index, key] of keys.entries()) {
      const tier = tierOf(index, key);
      if (tier < 0 || (kind === "users" && !isPerson(ids[index]))) continue;
      const count = this.countOf(kind, index);
      if (kind !== "attributes" || count > 0) found.push({ index, tier, count });
    }
    if (found.length === 0 && kind !== "users") {
      const near = this.lexicon[kind].having(wordsOf(text), { typos: true, prefix: true });
      for (const index of near) found.push({ index, tier: NEAR, count: this.countOf(kind, index) });
    }
    const matches = new Map<number, Match>();
    for (const { index, tier, count } of found.sort((a, b) => a.tier - b.tier || b.count - a.count)) {
      if (matches.size === limit) break;
      const group = kind === "items" ? catalogue.representativeOf(index) : (questions?.canonicalOf(index) ?? index);
      if (!matches.has(group)) matches.set(group, { ...this.named(kind, index), count, exact: tier <= 1 });
    }
    return [...matches.values()];
  }

  private named(kind: SearchKind, index: number): NamedItem {
    const { users, catalogue } = this.served.snapshot;
    if (kind === "users") return { id: users.ids[index], name: users.ids[index] };
    return kind === "items" ? namedItem(catalogue, index) : namedAttribute(catalogue, index);
  }

  private countOf(kind: SearchKind, index: number): number {
    const { served } = this;
    if (kind === "items") return served.snapshot.popularityOf(index);
    if (kind === "attributes") return degreeOf(served.catalogueData.attributeItems, index);
    return queryOf(served.data, personOf(served.snapshot, index)).history.items.length;
  }
}
