// How alike two items, or two users, are. The one asked about, and any that has nothing in common with it, get −Infinity.
import type { Vectors } from "@socialrec/crs-policy";
import { degreeOf, hasNumbers, rowOf, type TrainingData } from "@socialrec/graph-data";
import { Arena } from "@socialrec/tensor";

/** Keeps a copy of the vectors, and gives the cosine of one with every other. An index past their end has none. */
export function cosinesAmong({ width, values }: Vectors): (index: number) => Float32Array {
  const rows = values.length / width;
  const arena = new Arena({ table: [Float32Array, values.length], cosines: [Float32Array, rows] });
  const { table, cosines } = arena.arrays;
  table.set(values);
  return (index) => {
    if (index >= rows) return new Float32Array(0);
    arena.run("cosinesWithRow", table, index, cosines, rows, width);
    cosines[index] = Number.NEGATIVE_INFINITY;
    return cosines.slice();
  };
}

/** The most that unlike numbers, such as prices, take off a similarity. */
const NUMBERS_SHARE = 0.25;

/** By item, from 0 to 1: how far its number is from the item's own. The median gap, and an unknown one, give a half. */
function distances(values: Float64Array, item: number): Float32Array {
  const gaps = values.map((value) => Math.abs(value - values[item]));
  const known = gaps.filter((gap) => gap > 0).sort();
  const typical = known[known.length >> 1] ?? 1;
  return Float32Array.from(gaps, (gap) => (Number.isNaN(gap) ? 0.5 : gap / (gap + typical)));
}

/** The cosine of the items' attributes, each weighted by its rarity (IDF), lowered where their numbers differ. */
export function similarityByFields(
  { itemAttributes, attributeItems, fields }: Pick<TrainingData, "itemAttributes" | "attributeItems" | "fields">,
  item: number,
): Float32Array {
  const { rows: items } = itemAttributes;
  const squared = (attribute: number): number => Math.log(1 + items / degreeOf(attributeItems, attribute)) ** 2;
  const weights = new Float32Array(attributeItems.rows).map((_, attribute) => squared(attribute));
  const norm = (one: number): number => Math.sqrt(rowOf(itemAttributes, one).reduce((sum, at) => sum + weights[at], 0));
  const shared = new Float32Array(items);
  for (const attribute of rowOf(itemAttributes, item)) {
    for (const other of rowOf(attributeItems, attribute)) shared[other] += weights[attribute];
  }
  const numbers = fields.filter(hasNumbers).filter(({ values }) => !Number.isNaN(values[item]));
  const apart = numbers.map(({ values }) => distances(values, item));
  const own = norm(item);
  return shared.map((dot, other) => {
    if (other === item || (own > 0 ? dot === 0 : apart.length === 0)) return Number.NEGATIVE_INFINITY;
    const distance = apart.reduce((sum, byItem) => sum + byItem[other], 0) / Math.max(1, apart.length);
    return (own > 0 ? dot / (own * norm(other)) : 1) * (1 - NUMBERS_SHARE * distance);
  });
}
