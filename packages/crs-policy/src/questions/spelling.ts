// Names as words, without what varies between two spellings of one name.
import pluralize from "pluralize";

const WORD = /(?:[<>≤≥]|(?<![\p{L}\p{N}])[+-])?\d+(?:[.,/ _-]\d+)*\+?|[\p{L}\p{M}]+(?:[+#]+|-$)?/gu;

/** Plurals that mean something else than their singular. */
const OWN_MEANING = new Set(["blues", "flats", "glasses", "goods", "shorts", "spirits", "tights", "woods"]);

/** The name's words in lower case, without accents and punctuation. "C++", "8.5" and "<10" keep their signs. */
export function wordsOf(name: string): string[] {
  const plain = name
    .normalize("NFKD")
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, "")
    .toLowerCase()
    .replace(/['’]/g, "")
    .replaceAll("&", " and ");
  return plain.match(WORD) ?? [plain];
}

/** Twice, since "womens" is a plural of a plural. Short words are left alone: "XS" is no plural of "X". */
export function singular(word: string): string {
  const plural = /^[a-z]{2,}s$|men$|children$/.test(word) && !OWN_MEANING.has(word);
  return plural ? pluralize.singular(pluralize.singular(word)) : word;
}

/** What two spellings of a name share: "Women's" and "woman" give "woman", "Hip-Hop" and "hip hop" give "hiphop". */
export function spellingKey(name: string): string {
  return wordsOf(name).map(singular).join("");
}
