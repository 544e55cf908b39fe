// The catalogue in few enough words for a language model.
import { type Catalogue, type CatalogueField, hasNumbers, type TextField } from "@socialrec/graph-data";
import type { NamedItem, Run } from "@socialrec/models";

const VALUES_OF_A_FIELD = 30;
const VALUES_OF_AN_ITEM = 10;
/** Of more numbers than this, the median is that of an even sample. */
const MOST_SORTED = 10_000;

export function describeItem({ snapshot: { catalogue } }: Run, { id, name, product }: NamedItem): object {
  const item = catalogue.items.indexOf(id);
  const { image: _, ...all } = catalogue.fieldsOf(item);
  const fields = Object.entries(all).map(([field, value]) => [
    field,
    Array.isArray(value) ? value.slice(0, VALUES_OF_AN_ITEM) : value,
  ]);
  return {
    id,
    name,
    product,
    ...(!catalogue.availability[item] && { available: false }),
    fields: Object.fromEntries(fields),
  };
}

/** Nothing if no available item has a number. */
function rangeOf(values: ArrayLike<number>, available: Uint8Array): Record<string, number> {
  const known = new Float64Array(values.length);
  let [count, min, max] = [0, Infinity, -Infinity];
  for (let item = 0; item < values.length; item++) {
    const value = values[item];
    if (!available[item] || !Number.isFinite(value)) continue;
    known[count++] = value;
    min = Math.min(min, value);
    max = Math.max(max, value);
  }
  if (count === 0) return {};
  const size = Math.min(count, MOST_SORTED);
  const sample = new Float64Array(size).map((_, at) => known[Math.floor((at * count) / size)]).sort();
  return { min, median: sample[(size - 1) >> 1], max };
}

function describeField(catalogue: Catalogue, field: Exclude<CatalogueField, TextField>): object {
  const { name, kind } = field;
  if (hasNumbers(field)) {
    const range = Object.entries(rangeOf(field.values, catalogue.availability));
    const shown = range.map(([key, number]) => [key, kind === "date" ? new Date(number) : number]);
    return { name, kind, ...Object.fromEntries(shown) };
  }
  const counts = field.values.columnCounts(catalogue.attributes.size, catalogue.availability);
  const held = counts.map((_, attribute) => attribute).filter((attribute) => counts[attribute] > 0);
  const commonest = held.sort((a, b) => counts[b] - counts[a]).subarray(0, VALUES_OF_A_FIELD);
  const values = Array.from(commonest, (attribute) => catalogue.attributeName(attribute));
  return { name, kind, values, ...(held.length > values.length && { more: held.length - values.length }) };
}

/** The fields that can be filtered on, as the available items fill them. */
export function describeFields({ snapshot: { catalogue } }: Run): object[] {
  return [...catalogue.fields.values()]
    .filter((field) => field.kind !== "text")
    .map((field) => describeField(catalogue, field));
}
