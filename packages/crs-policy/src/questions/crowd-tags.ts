// Tells tags that describe an item from tags that describe whoever gave them, by whether taggers agree.
import type { TrainingData } from "@socialrec/graph-data";

/** A tag on this share of the tagged items, as "to-read" is, says nothing about any of them. */
const EVERYWHERE = 0.9;
/** A tag is personal if its taggers agree less than this share of what the field's taggers do. */
const LEAST_AGREEMENT = 0.3;
/** An item counts as this many uses of tags at most, so that a few much-tagged items do not decide. */
const MOST_USES = 100;

/**
 * The personal ones among a field's tags. Take one use of a tag, and another use of any tag on the same item.
 * The tag's agreement is the chance that the second is the same tag, less that chance on a random item:
 *
 *     Σᵢ wᵢ pᵢ (cᵢ − 1) / (nᵢ − 1) / Σᵢ wᵢ pᵢ − Σᵢ wᵢ pᵢ / Σᵢ wᵢ
 *
 * where cᵢ of item i's nᵢ uses are this tag, pᵢ = cᵢ / nᵢ and wᵢ = min(nᵢ, 100). People who tag one artist agree on
 * "jazz", but give "awesome" and "seen live" to whomever they happen to like.
 * @param tags the field's attributes
 * @param keys by attribute: its `spellingKey`
 */
export function personalTags(data: TrainingData, tags: readonly number[], keys: readonly string[]): number[] {
  const { offsets, indices } = data.itemAttributes;
  const counts = data.attributeCounts;
  if (!counts) return [];
  const counted = new Uint8Array(data.attributes.size);
  for (const tag of tags) counted[tag] = 1;
  const forEachUse = (visit: (item: number, tag: number, count: number) => void): void => {
    for (let item = 0; item < data.items.size; item++) {
      for (let at = offsets[item]; at < offsets[item + 1]; at++) {
        if (counted[indices[at]]) visit(item, indices[at], Math.max(1, counts[at]));
      }
    }
  };

  const tagged = new Uint8Array(data.items.size);
  const items = new Int32Array(counted.length);
  let repeats = 0;
  forEachUse((item, tag, count) => {
    tagged[item] = 1;
    items[tag]++;
    if (count > 1) repeats++;
  });
  // A few repeated rows do not make a crowd.
  if (repeats < 30) return [];
  const everywhere = EVERYWHERE * tagged.reduce((sum, one) => sum + one, 0);
  // "to-read-fiction" is as personal as "to-read".
  const stems = tags.filter((tag) => items[tag] >= everywhere).map((tag) => keys[tag]);
  for (const tag of tags) counted[tag] = Number(!stems.some((stem) => keys[tag].startsWith(stem)));

  const uses = new Float64Array(data.items.size);
  forEachUse((item, _tag, count) => {
    uses[item] += count;
  });
  const weights = new Float64Array(counted.length);
  const agreed = new Float64Array(counted.length);
  forEachUse((item, tag, count) => {
    if (uses[item] === 1) return;
    const weight = (Math.min(uses[item], MOST_USES) * count) / uses[item];
    weights[tag] += weight;
    agreed[tag] += (weight * (count - 1)) / (uses[item] - 1);
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  // The 5 keeps two people who happened to agree from vouching for a rare tag.
  const agreement = (tag: number): number => agreed[tag] / (weights[tag] + 5) - weights[tag] / total;
  const usual = tags.reduce((sum, tag) => sum + weights[tag] * agreement(tag), 0) / total;
  return tags.filter((tag) => !counted[tag] || (usual > 0 && agreement(tag) < LEAST_AGREEMENT * usual));
}
