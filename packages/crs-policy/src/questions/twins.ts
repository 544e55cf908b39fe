// Attributes that are one thing spelled in several ways.
import { degreeOf, pairIndex, pairRows, relationOf, type TrainingData, transpose } from "@socialrec/graph-data";
import pluralize from "pluralize";

/** What is left of a name without case, accents, punctuation, spaces and plurals: "Women's" and "woman" give "woman". */
export function spellingKey(name: string): string {
  const plain = name
    .normalize("NFKD")
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, "")
    .toLowerCase()
    .replace(/['’]/g, "")
    .replaceAll("&", " and ");
  // A sign that changes the meaning stays: "C++" is not "C", and "8.5" is not "85".
  const words = plain.match(/\d+(?:[.,/-]\d+)+|[\p{L}\p{M}\p{N}]+[+#]*/gu) ?? [plain];
  return words.map(singular).join("");
}

/** Twice, since "womens" is a plural of a plural. Short words are left alone: "XS" is no plural of "X". */
function singular(word: string): string {
  return /^[a-z]{3,}$/.test(word) ? pluralize.singular(pluralize.singular(word)) : word;
}

/** By attribute: the commonest spelling of it within its field. */
export function canonicalSpellings(data: TrainingData): Int32Array {
  const canonical = Int32Array.from(data.attributeNames, (_, attribute) => attribute);
  const size = (attribute: number): number => degreeOf(data.attributeItems, attribute);
  const first = new Map<string, number>();
  for (const attribute of canonical.toSorted((a, b) => size(b) - size(a) || a - b)) {
    const key = `${data.attributeFields[attribute]} ${spellingKey(data.attributeNames[attribute])}`;
    canonical[attribute] = first.get(key) ?? attribute;
    first.set(key, canonical[attribute]);
  }
  return canonical;
}

/** The data in which every item has an attribute's canonical spelling in its place, with their counts added up. */
export function withTwinsMerged(data: TrainingData, { canonical }: { readonly canonical: Int32Array }): TrainingData {
  if (canonical.every((one, attribute) => one === attribute)) return data;
  const items = pairRows(data.itemAttributes);
  const attributes = data.itemAttributes.indices.map((attribute) => canonical[attribute]);
  const itemAttributes = relationOf(data.items.size, data.attributes.size, items, attributes);
  const attributeCounts = data.attributeCounts && new Float32Array(itemAttributes.indices.length);
  if (attributeCounts) {
    for (const [at, count] of data.attributeCounts?.entries() ?? []) {
      attributeCounts[pairIndex(itemAttributes, items[at], attributes[at])] += count;
    }
  }
  const merged = { itemAttributes, attributeItems: transpose(itemAttributes), attributeCounts };
  // Spreading `data` would compute its interactions, which are found on demand.
  const members = { ...Object.getOwnPropertyDescriptors(data), ...Object.getOwnPropertyDescriptors(merged) };
  return Object.defineProperties({}, members) as TrainingData;
}
