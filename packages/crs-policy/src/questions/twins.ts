// Attributes that are one thing under several names.
import {
  degreeOf,
  hasPair,
  pairIndex,
  pairRows,
  relationOf,
  rowOf,
  type TrainingData,
  transpose,
  withMembers,
} from "@socialrec/graph-data";
import { distance } from "fastest-levenshtein";

/** A name is compared with this many commoner ones that begin as it does, which bounds the work. */
const COMPARED = 100;

/** Whether at least half of one attribute's items also have the other. */
function liesWithin(data: TrainingData, attribute: number, other: number): boolean {
  const items = rowOf(data.attributeItems, attribute);
  return 2 * items.filter((item) => hasPair(data.itemAttributes, item, other)).length >= items.length;
}

/** One letter apart, as "brasil" and "brazil" are, or two if they are long and one is longer: "melancholy" and "melancholic". */
function spelledAlike(a: string, b: string): boolean {
  const length = Math.min(a.length, b.length);
  const allowed = Number(length >= 5) + Number(length >= 8 && a.length !== b.length);
  return Math.abs(a.length - b.length) <= allowed && distance(a, b) <= allowed;
}

/**
 * By attribute: the one that stands for it. Within a field that is the commonest with the same key. A free tag also
 * joins a tag that is spelled nearly alike, or another field's value of the same key, if their items mostly coincide.
 * @param keys by attribute: its `spellingKey`
 * @param free by attribute: whether it is a free tag
 */
export function canonicalAttributes(data: TrainingData, keys: readonly string[], free: readonly boolean[]): Int32Array {
  const canonical = Int32Array.from(keys, (_, attribute) => attribute);
  const size = (attribute: number): number => degreeOf(data.attributeItems, attribute);
  const byKey = new Map<string, number[]>();
  const byStart = new Map<string, number[]>();
  const group = (groups: Map<string, number[]>, key: string): number[] =>
    groups.get(key) ?? (groups.set(key, []).get(key) as number[]);

  const order = canonical.toSorted((a, b) => Number(free[a]) - Number(free[b]) || size(b) - size(a) || a - b);
  for (const attribute of order) {
    const key = keys[attribute];
    const same = group(byKey, key);
    let twin = same.find((other) => data.attributeFields[other] === data.attributeFields[attribute]);
    if (twin === undefined && free[attribute]) {
      twin = same.find(
        (other) => free[other] || liesWithin(data, attribute, other) || liesWithin(data, other, attribute),
      );
      // Names whose digits differ are never near twins: "1980s" is not "1990s".
      const near = group(byStart, `${key.slice(0, 3)} ${key.replace(/\D+/g, " ").trim()}`);
      if (size(attribute) >= 3) {
        twin ??= near.find((other) => spelledAlike(key, keys[other]) && liesWithin(data, attribute, other));
      }
      if (twin === undefined && near.length < COMPARED) near.push(attribute);
    }
    if (twin !== undefined) {
      // The tag "woman" on 700 items is not the type "Women's" of three, so there the tag stands for both.
      const [from, to] =
        size(attribute) > 5 * size(canonical[twin]) ? [canonical[twin], attribute] : [attribute, canonical[twin]];
      canonical[from] = to;
    }
    if (!same.some((other) => data.attributeFields[other] === data.attributeFields[attribute])) same.push(attribute);
  }
  const rootOf = (attribute: number): number =>
    canonical[attribute] === attribute ? attribute : rootOf(canonical[attribute]);
  return canonical.map(rootOf);
}

/** The data in which every item has an attribute's canonical spelling in its place, with their counts added up. */
export function withTwinsMerged(data: TrainingData, { canonical }: { readonly canonical: Int32Array }): TrainingData {
  if (canonical.every((one, attribute) => one === attribute)) return data;
  const items = pairRows(data.itemAttributes);
  const attributes = data.itemAttributes.indices.map((attribute) => canonical[attribute]);
  const itemAttributes = relationOf(data.items.size, data.attributes.size, items, attributes);
  const counts = data.attributeCounts;
  const attributeCounts = counts && new Float32Array(itemAttributes.indices.length);
  for (let at = 0; attributeCounts && at < items.length; at++) {
    attributeCounts[pairIndex(itemAttributes, items[at], attributes[at])] += counts[at];
  }
  return withMembers(data, { itemAttributes, attributeItems: transpose(itemAttributes), attributeCounts });
}
