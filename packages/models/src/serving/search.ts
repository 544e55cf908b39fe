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

interface Found {
  readonly index: number;
  readonly tier: number;
  readonly count: number;
}

/** The best of the first `limit` groups, best first. Among equals, the earlier. */
function bestOfGroups(found: Found[], limit: number, groupOf: (index: number) => number): Found[] {
  const best = new Map<number, Found>();
  for (const one of found.sort((a, b) => a.tier - b.tier || b.count - a.count)) {
    if (best.size === limit) break;
    if (!best.has(groupOf(one.index))) best.set(groupOf(one.index), one);
  }
  return [...best.values()];
}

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
    const groupOf = (index: number): number =>
      kind === "items" ? catalogue.representativeOf(index) : (questions?.canonicalOf(index) ?? index);
    // A letter or two match most names, so the matches are cut back as they come, which sets a bar for the rest.
    let found: Found[] = [];
    let bar: Found | undefined;
    for (let index = 0; index < keys.length; index++) {
      const tier = tierOf(index, keys[index]);
      if (tier < 0 || (bar && tier > bar.tier) || (kind === "users" && !isPerson(ids[index]))) continue;
      const count = this.countOf(kind, index);
      if ((kind === "attributes" && count === 0) || (tier === bar?.tier && count <= bar.count)) continue;
      if (found.push({ index, tier, count }) < 2 * limit) continue;
      found = bestOfGroups(found, limit, groupOf);
      bar = found[limit - 1];
    }
    if (found.length === 0 && kind !== "users") {
      const near = this.lexicon[kind].having(wordsOf(text), { typos: true, prefix: true });
      for (const index of near) found.push({ index, tier: NEAR, count: this.countOf(kind, index) });
    }
    return bestOfGroups(found, limit, groupOf).map(({ index, tier, count }) => ({
      ...this.named(kind, index),
      count,
      exact: tier <= 1,
    }));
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
