import { type Person, queryOf, type Relation, type TrainingData, transpose } from "@socialrec/graph-data";
import { Bitset } from "./bitset";

/** The indexes over one data set's items that all its conversations share. */
export interface Catalogue {
  readonly available: Bitset;
  /** attributes × items. */
  readonly attributeItems: Relation;
}

const catalogues = new WeakMap<TrainingData, Catalogue>();

export function catalogueOf(data: TrainingData): Catalogue {
  let catalogue = catalogues.get(data);
  if (!catalogue) {
    const available = Bitset.empty(data.items.size);
    for (let item = 0; item < data.items.size; item++) if (data.available[item]) available.add(item);
    catalogue = { available, attributeItems: transpose(data.itemAttributes) };
    catalogues.set(data, catalogue);
  }
  return catalogue;
}

/** The items that the model knows this person to have. */
export function historyOf(data: TrainingData, person: Person): Int32Array {
  return queryOf(data, person).history.items;
}

/** For each attribute, how many of the items have it. */
export function countAttributes(data: TrainingData, items: Int32Array): Int32Array {
  const { offsets, indices } = data.itemAttributes;
  const counts = new Int32Array(data.attributes.size);
  for (let i = 0; i < items.length; i++) {
    for (let at = offsets[items[i]], end = offsets[items[i] + 1]; at < end; at++) counts[indices[at]]++;
  }
  return counts;
}
