// The catalogue in few enough words for a language model.
import { type Catalogue, type CatalogueField, hasNumbers, type TextField } from "@socialrec/graph-data";
import type { NamedItem, Run } from "@socialrec/models";

const VALUES_OF_A_FIELD = 30;
const VALUES_OF_AN_ITEM = 10;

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

function describeField(
  catalogue: Catalogue,
  field: Exclude<CatalogueField, TextField>,
  available: readonly number[],
): object {
  const { name, kind } = field;
  if (hasNumbers(field)) {
    const numbers = Float64Array.from(available, (item) => field.values[item])
      .filter(Number.isFinite)
      .sort();
    const at = (share: number): number | Date | undefined => {
      const number = numbers.at(Math.floor(share * (numbers.length - 1)));
      return kind === "date" && number !== undefined ? new Date(number) : number;
    };
    return { name, kind, min: at(0), median: at(0.5), max: at(1) };
  }
  const counts = new Map<number, number>();
  for (const item of available) {
    for (const attribute of field.values.row(item).indices) counts.set(attribute, (counts.get(attribute) ?? 0) + 1);
  }
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, VALUES_OF_A_FIELD);
  const values = commonest.map(([attribute]) => catalogue.attributeName(attribute));
  return { name, kind, values, ...(counts.size > values.length && { more: counts.size - values.length }) };
}

/** The fields that can be filtered on, as the available items fill them. */
export function describeFields({ snapshot: { catalogue } }: Run): object[] {
  const available = [...catalogue.availability.keys()].filter((item) => catalogue.availability[item] === 1);
  return [...catalogue.fields.values()]
    .filter((field) => field.kind !== "text")
    .map((field) => describeField(catalogue, field, available));
}
