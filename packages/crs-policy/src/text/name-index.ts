// Names by their words, in any order and with small typos.
import MiniSearch from "minisearch";
import { ARTICLES, singular } from "./english";
import { wordsOf } from "./tokens";

/** Edits allowed in a word. Two swapped letters are two edits, and in a short word one edit makes another word. */
function editsIn(word: string): number {
  return /\d/.test(word) || word.length < 5 ? 0 : word.length < 8 ? 1 : 2;
}

/** A name without its articles and what stands in brackets after it: "Godfather, The (1972)" is "godfather". */
function titleWords(name: string): string[] {
  return wordsOf(name.replace(/(?<=\S)\s*\([^()]*\)/g, "")).filter((word) => !ARTICLES.has(word));
}

export class NameIndex {
  /** By the name's words, joined, so that "scifi" is "Sci-Fi". */
  private readonly byKey = new Map<string, number[]>();
  private readonly names: string[] = [];
  private built?: MiniSearch<{ id: number; name: string }>;

  /** @param plurals whether a plural is the same as its singular. It is for attributes, and not for "Alien" and "Aliens". */
  constructor(private readonly plurals: boolean) {}

  get size(): number {
    return this.names.length;
  }

  /** Adds a name at the next index, or replaces one. */
  set(index: number, name: string): void {
    const before = this.names[index];
    if (before === name) return;
    if (before !== undefined) {
      const key = this.keyOf(titleWords(before));
      this.byKey.set(key, this.byKey.get(key)?.filter((other) => other !== index) ?? []);
      this.built?.discard(index);
    }
    this.names[index] = name;
    const key = this.keyOf(titleWords(name));
    if (!this.byKey.get(key)?.push(index)) this.byKey.set(key, [index]);
    this.built?.add({ id: index, name });
  }

  /** The names that are just these words, but for articles and spaces. */
  exactly(words: readonly string[]): readonly number[] {
    const key = this.keyOf(words.filter((word) => !ARTICLES.has(word)));
    return (key !== "" && this.byKey.get(key)) || [];
  }

  /**
   * The names that have all of these words, best match first.
   * @param options `typos` allows a letter or two to differ, and `prefix` lets the last word be unfinished
   */
  having(words: readonly string[], { typos = false, prefix = false } = {}): number[] {
    const found = this.search.search(words.join(" "), {
      combineWith: "AND",
      fuzzy: (word) => typos && editsIn(word),
      prefix: (_, at, all) => prefix && at === all.length - 1,
      // People seldom miss the first letter, and without this rule "wife" would be "life".
      filter: ({ terms, queryTerms }) => queryTerms.every((word) => terms.some((term) => term[0] === word[0])),
    });
    return found.map(({ id }) => id);
  }

  /** It takes most of the memory and the time to build, and many requests never need it. */
  private get search(): MiniSearch<{ id: number; name: string }> {
    if (this.built) return this.built;
    this.built = new MiniSearch({
      fields: ["name"],
      tokenize: wordsOf,
      processTerm: (word) => !ARTICLES.has(word) && this.stem(word),
    });
    this.built.addAll(this.names.map((name, id) => ({ id, name })));
    return this.built;
  }

  private keyOf(words: readonly string[]): string {
    return words.map((word) => this.stem(word)).join("");
  }

  /** Twice, since "womens" is a plural with one more s. */
  private stem(word: string): string {
    if (!this.plurals || word.length < 3) return word;
    return singular(singular(word));
  }
}
