import { type Person, queryOf, type TrainingData } from "@socialrec/graph-data";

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
