// A shop keeps its own codes and notes among its tags. These functions tell them from tags that describe an item.
import { degreeOf, hasPair, rowOf, type TrainingData } from "@socialrec/graph-data";
import { singular, wordsOf } from "./spelling";

/** "2003.0", "3/30" or "1-100". */
export function isNumber(name: string): boolean {
  return /^[\d\s.,/:+-]+$/.test(name) && /\d/.test(name);
}

/** "category_334", "B0000560" or a spreadsheet's "17.0", which no field shows to a person. */
export function isIdentifier(name: string): boolean {
  return /^\d+\.0$|\d{6}/.test(name) || (name.includes("_") && /\d/.test(name));
}

/** "AW15", "spring5" or "Shot 3/30". A measure or a decade begins with its number, as "50cm" and "80s" do. */
export function looksLikeCode(name: string): boolean {
  return isIdentifier(name) || /\p{L}\d|\d\/\d/u.test(name);
}

/**
 * The tags that the rest of the catalogue bears out: an item whose name or other fields use a tag's words is much
 * likelier than others to have the tag.
 * @param tags by `spellingKey`
 * @param isTag by attribute: whether it is a free tag, which can vouch for no other
 */
export function confirmedTags(
  data: TrainingData,
  tags: ReadonlyMap<string, number>,
  isTag: readonly boolean[],
): number[] {
  if (tags.size === 0) return [];
  const tagsIn = (text: string): number[] => {
    const words = wordsOf(text).map(singular);
    const phrases = words.flatMap((_, at) => [1, 2, 3].map((length) => words.slice(at, at + length).join("")));
    return phrases.flatMap((phrase) => tags.get(phrase) ?? []);
  };
  const inValue = data.attributeNames.map((name, attribute) => (isTag[attribute] ? [] : tagsIn(name)));
  const mentions = new Int32Array(data.attributes.size);
  const hits = new Int32Array(data.attributes.size);
  for (let item = 0; item < data.items.size; item++) {
    const values = Array.from(rowOf(data.itemAttributes, item));
    if (values.length === 0) continue;
    for (const tag of new Set([...tagsIn(data.itemNames[item]), ...values.flatMap((value) => inValue[value])])) {
      mentions[tag]++;
      if (hasPair(data.itemAttributes, item, tag)) hits[tag]++;
    }
  }
  const described = data.itemAttributes.offsets.filter((end, at, ends) => at > 0 && end > ends[at - 1]).length;
  return [...tags.values()].filter((tag) => {
    const base = degreeOf(data.attributeItems, tag) / described;
    return hits[tag] > 0 && hits[tag] / (mentions[tag] + 1) >= base + 0.25 * (1 - base);
  });
}
