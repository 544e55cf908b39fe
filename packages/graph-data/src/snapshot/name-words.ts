// Items that have nothing but names are described by the words that their names share.

/** The field that holds them. */
export const WORDS = "words";

/** Words that say nothing about a thing, however few names have them. */
const FILLERS = new Set(
  "the and for with from you your our this that are not assorted color colour design new shape style".split(" "),
);

/** A name's words of three letters or more, in lower case. Its numbers and codes are left out. */
export function nameWords(name: string): string[] {
  const words = name.toLowerCase().match(/(?<![\p{L}\p{N}])\p{L}[\p{L}\p{M}'’]{2,}(?![\p{L}\p{N}])/gu) ?? [];
  return [...new Set(words)].filter((word) => !FILLERS.has(word));
}

/**
 * For each name, its words that tell some items from the rest: those in several names, and in no more than half.
 * Names describe their items only if most have such a word. Those of people and bands do not, and give none.
 */
export function tellingWords(names: readonly string[]): string[][] {
  const words = names.map(nameWords);
  const counts = new Map<string, number>();
  for (const own of words) for (const word of own) counts.set(word, (counts.get(word) ?? 0) + 1);
  const fewest = Math.min(5, Math.max(2, Math.round(names.length / 500)));
  const tells = (count = 0): boolean => count >= fewest && count <= names.length / 2;
  const telling = words.map((own) => own.filter((word) => tells(counts.get(word))));
  return telling.filter((own) => own.length > 0).length >= (2 / 3) * names.length ? telling : [];
}
