import { InputError } from "../errors";
import { LIMITS } from "../limits";
import { pairIndex, relationOf } from "../relation";
import { type CatalogueData, type ItemChange, valuesIn } from "../snapshot/catalogue";
import { ATTRIBUTES, attributeId, type Field, type FieldContent, hasValues, type ValueField } from "../snapshot/fields";
import { tellingWords, WORDS } from "../snapshot/name-words";
import { detached, type IdPool, type Numbering } from "./id-pool";
import { Column, PairList } from "./pair-list";

type Single = Extract<FieldContent, { readonly value: unknown }>;

interface CollectedField {
  readonly name: string;
  bare: boolean;
  /** Items and attributes, and each row's count if it has one. */
  readonly pairs: PairList;
  readonly counts: Column;
  /** Each item's number, date or text. */
  readonly singles: Map<number, Single>;
}

export interface ValueOptions {
  /** How many people gave it. The counts of an item's rows for one value add up. */
  readonly count?: number;
  /** Whether the attributes' ids are the values themselves, as for `attributes`. A field's first value settles it. */
  readonly bare?: boolean;
}

/** Gathers what the rows say about items. Where rows disagree, their order does not decide. */
export class CatalogueCollector {
  /** The rows of the items table, and whether each is available. */
  readonly listed = new Map<number, boolean>();
  readonly products = new Map<number, string>();
  private readonly withheld = new Set<number>();
  /** How often each item was called by each name. */
  private readonly names = new Map<number, Map<string, number>>();
  private readonly fields = new Map<string, CollectedField>();

  constructor(
    private readonly items: IdPool,
    private readonly attributes: IdPool,
  ) {}

  /** An item listed twice is available if either row says so. */
  list(item: string, available: boolean): void {
    const number = this.items.add(item);
    this.listed.set(number, available || this.listed.get(number) === true);
  }

  /** Keeps an item out of lists where there is no items table to say so. */
  withhold(item: string): void {
    this.withheld.add(this.items.add(item));
  }

  name(item: string, name: string, rows = 1): void {
    const number = this.items.add(item);
    const counts = this.names.get(number) ?? new Map<string, number>();
    const count = counts.get(name) ?? 0;
    this.names.set(number, counts.set(count === 0 ? detached(name) : name, count + rows));
  }

  setProduct(item: string, product: string): void {
    this.products.set(this.items.add(item), detached(product));
  }

  addValue(item: string, name: string, value: string, { count, bare }: ValueOptions = {}): void {
    const field = this.field(name);
    if (field.pairs.length === 0) field.bare = bare ?? field.bare;
    const row = field.pairs.add(this.items.add(item), this.attributes.add(attributeId(field, value)));
    if (count !== undefined) field.counts.set(row, count);
  }

  setNumber(item: string, name: string, value: number): void {
    this.setSingle(item, name, { kind: "number", value });
  }

  /** @param value in milliseconds since 1970 */
  setDate(item: string, name: string, value: number): void {
    this.setSingle(item, name, { kind: "date", value });
  }

  setText(item: string, name: string, value: string): void {
    this.setSingle(item, name, { kind: "text", value: detached(value) });
  }

  addRow({ item, name, available = true, product, fields }: ItemChange): void {
    this.list(item, available);
    if (name) this.name(item, name);
    if (product) this.setProduct(item, product);
    for (const [field, content] of fields) {
      if (content === null) continue;
      if (hasValues(content)) this.addValues(item, field, content);
      else this.setSingle(item, field, content);
    }
  }

  /** Where no item has an attribute, gives each the telling words of its name. */
  describeByNames(): void {
    if (this.fields.has(WORDS) || this.valuePairs().some((pairs) => pairs.length > 0)) return;
    const named = [...this.names.keys()];
    for (const [at, words] of tellingWords(named.map((item) => this.nameOf(item) ?? "")).entries()) {
      for (const word of words) this.addValue(this.items.ids[named[at]], WORDS, word);
    }
  }

  /** Where the data has no field for it, a year in brackets at the end of a name is the field `year`. */
  addYearsOfNames(): void {
    if ([...this.fields.keys()].some((name) => name.includes("year"))) return;
    const years = [...this.names.keys()].flatMap((item) => {
      const year = /\(((?:18|19|20)\d\d)\)$/.exec(this.nameOf(item) ?? "")?.[1];
      return year ? [[this.items.ids[item], Number(year)] as const] : [];
    });
    // A few names that happen to end so do not make a field.
    if (10 * years.length >= this.names.size) for (const [item, year] of years) this.setNumber(item, "year", year);
  }

  /** The items and attributes of one field, as they came. */
  pairsOf(name: string): PairList {
    return this.fields.get(name)?.pairs ?? new PairList();
  }

  /** The same for every field. A field whose cells are of several kinds, such as the sizes 38 and M, holds values. */
  valuePairs(): PairList[] {
    for (const { name, pairs, singles } of this.fields.values()) {
      if (pairs.length === 0 && new Set(Array.from(singles.values(), ({ kind }) => kind)).size <= 1) continue;
      for (const [item, single] of singles) this.addValues(this.items.ids[item], name, single);
      singles.clear();
    }
    return [...this.fields.values()].map(({ pairs }) => pairs);
  }

  /** The catalogue of the items and attributes that are kept. Call `valuePairs` before numbering the attributes. */
  build(items: Numbering, attributes: Numbering): CatalogueData {
    const numbers = new Int32Array(items.vocabulary.size);
    for (const [number, item] of items.indexOf.entries())
      if (item >= 0 && !this.items.isMerged(number)) numbers[item] = number;
    const byItem = <Value>(value: (number: number) => Value): Value[] => Array.from(numbers, value);
    const fields = [...this.fields.values()].map((field): Field => {
      const { name, singles } = field;
      const kind = singles.values().next().value?.kind;
      if (kind === undefined) return valueField(field, items, attributes);
      if (kind === "text") return { name, kind, values: byItem((item) => String(singles.get(item)?.value ?? "")) };
      return { name, kind, values: Float64Array.from(numbers, (item) => Number(singles.get(item)?.value)) };
    });
    return {
      items: items.vocabulary.ids,
      names: byItem((item) => this.nameOf(item) ?? this.items.ids[item]),
      available: Uint8Array.from(numbers, (item) =>
        Number(this.listed.size === 0 ? !this.withheld.has(item) : this.listed.get(item) === true),
      ),
      ...(this.products.size > 0 && { products: byItem((item) => this.products.get(item) ?? "") }),
      attributes: attributes.vocabulary.ids,
      fields: fields.filter(isUsed).sort((a, b) => (a.name < b.name ? -1 : 1)),
    };
  }

  /** The name used most, and of those the first in sorted order. */
  private nameOf(item: number): string | undefined {
    const names = this.names.get(item);
    return names && [...names].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))[0][0];
  }

  private field(name: string): CollectedField {
    const known = this.fields.get(name);
    if (known) return known;
    if (this.fields.size === LIMITS.fields)
      throw new InputError(`There are more than ${LIMITS.fields} fields, the limit.`);
    const bare = name === ATTRIBUTES;
    const field = { name, bare, pairs: new PairList(), counts: new Column(Float64Array), singles: new Map() };
    this.fields.set(name, field);
    return field;
  }

  private addValues(item: string, name: string, content: FieldContent): void {
    for (const [value, count] of valuesIn(content)) this.addValue(item, name, value, { count: count || undefined });
  }

  /** Of two, the lower stays. */
  private setSingle(item: string, name: string, single: Single): void {
    const [{ singles }, number] = [this.field(name), this.items.add(item)];
    const before = singles.get(number);
    if (before === undefined || single.value < before.value) singles.set(number, single);
  }
}

/** The filters may take every item that had the field. */
function isUsed(field: Field): boolean {
  if (hasValues(field)) return field.values.indices.length > 0;
  return field.kind === "text" ? field.values.some(Boolean) : field.values.some(Number.isFinite);
}

function valueField(
  { name, bare, pairs, counts: given }: CollectedField,
  items: Numbering,
  attributes: Numbering,
): ValueField {
  const itemAt = (row: number): number => items.indexOf[pairs.left.get(row)];
  const attributeAt = (row: number): number => attributes.indexOf[pairs.right.get(row)];
  const rows = new Int32Array(pairs.length)
    .map((_, row) => row)
    .filter((row) => itemAt(row) >= 0 && attributeAt(row) >= 0);
  const relation = relationOf(
    items.vocabulary.size,
    attributes.vocabulary.size,
    rows.map(itemAt),
    rows.map(attributeAt),
  );
  const several = relation.offsets.some((end, item) => item > 0 && end - relation.offsets[item - 1] > 1);
  const field = { name, kind: several || name === ATTRIBUTES ? "several" : "one", bare } as const;
  if (!given.used) return { ...field, values: relation };
  const counts = new Float32Array(relation.indices.length);
  for (const row of rows) counts[pairIndex(relation, itemAt(row), attributeAt(row))] += given.get(row) || 1;
  return { ...field, values: { ...relation, counts } };
}
