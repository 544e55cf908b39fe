import { InputError, quoted } from "../errors";
import { emptyRelation } from "../relation";
import { GrowingVocabulary } from "../vocabulary";
import { countedRow, EditableRelation } from "./editable-relation";
import {
  ATTRIBUTES,
  attributeId,
  type Field,
  type FieldContent,
  hasNumbers,
  hasValues,
  type NumberField,
  type TextField,
  type ValueField,
} from "./fields";
import { nameWords, WORDS } from "./name-words";

/** A catalogue as plain arrays, by item index. */
export interface CatalogueData {
  readonly items: readonly string[];
  /** The id where the data gives no name. */
  readonly names: readonly string[];
  /** 1 if the item may be recommended. */
  readonly available: Uint8Array;
  /** The product of which each item is a variant, or empty text. Absent if there are no variants. */
  readonly products?: readonly string[];
  /** The ids of the fields' values, and of attributes that only users have. */
  readonly attributes: readonly string[];
  readonly fields: readonly Field[];
}

/** An item to add, or what changes of one. A field whose content is null is emptied. */
export interface ItemChange {
  readonly item: string;
  readonly name?: string;
  readonly available?: boolean;
  readonly product?: string;
  readonly fields: ReadonlyMap<string, FieldContent | null>;
}

export type CatalogueField = ValueField<EditableRelation> | NumberField<number[]> | TextField;

/** An item's fields as plain values. A date is ISO text. */
export type FieldValues = Record<string, string | number | string[]>;

function editable(field: Field): CatalogueField {
  if (hasValues(field)) return { ...field, values: new EditableRelation(field.values) };
  return hasNumbers(field) ? { ...field, values: Array.from(field.values) } : { ...field, values: [...field.values] };
}

/** The items as they are now: names, availability, variants and typed fields. */
export class Catalogue {
  readonly items: GrowingVocabulary;
  readonly attributes: GrowingVocabulary;
  private readonly names: string[];
  private available: Uint8Array;
  private readonly products: string[];
  /** Each product's items, ascending. */
  private readonly variants = new Map<string, number[]>();
  private readonly byName: Map<string, CatalogueField>;

  constructor(data: CatalogueData) {
    this.items = new GrowingVocabulary("item", data.items);
    this.attributes = new GrowingVocabulary("attribute", data.attributes);
    this.names = data.names.slice();
    this.available = data.available.slice();
    this.products = [];
    this.byName = new Map(data.fields.map((field) => [field.name, editable(field)]));
    for (const [item, product] of (data.products ?? []).entries()) this.setProduct(item, product);
  }

  get fields(): ReadonlyMap<string, CatalogueField> {
    return this.byName;
  }

  get hasVariants(): boolean {
    return this.variants.size > 0;
  }

  /** By item: 1 if it may be recommended. A view, not a copy. */
  get availability(): Uint8Array {
    return this.available.subarray(0, this.items.size);
  }

  /** From a flag for each item to a flag for each product, under its first variant: 1 if any variant has it. */
  pooled(flags: Uint8Array): Uint8Array {
    const pooled = flags.slice();
    for (const variants of this.variants.values()) {
      for (let at = 1; at < variants.length; at++) {
        pooled[variants[0]] |= flags[variants[at]];
        pooled[variants[at]] = 0;
      }
    }
    return pooled;
  }

  /** By item: 1 for the first variant of each product that has an available one. */
  productAvailability(): Uint8Array {
    return this.pooled(this.availability);
  }

  nameOf(item: number): string {
    return this.names[item];
  }

  /** The id of the product of which the item is a variant. */
  productOf(item: number): string | undefined {
    return this.products[item] || undefined;
  }

  /** The item and the other variants of its product, ascending. */
  variantsOf(item: number): readonly number[] {
    return this.variants.get(this.products[item]) ?? [item];
  }

  /** The items that an id stands for, ascending: a product's variants, or one item, or nothing if it is unknown. */
  find(id: string): readonly number[] | undefined {
    const item = this.items.find(id);
    // A product may be named after one of its variants, which then stands for itself if it can be had.
    if (item !== undefined && (this.available[item] === 1 || !this.variants.has(id))) return [item];
    return this.variants.get(id);
  }

  /** The first variant of the item's product. Models know a product by it, which pools the variants' evidence. */
  representativeOf(item: number): number {
    return this.hasVariants ? (this.variants.get(this.products[item])?.[0] ?? item) : item;
  }

  /** The value that an attribute stands for: its id without the field's name. */
  attributeName(attribute: number): string {
    const id = this.attributes.ids[attribute];
    for (const field of this.byName.values()) {
      if (hasValues(field) && !field.bare && id.startsWith(`${field.name}:`)) return id.slice(field.name.length + 1);
    }
    return id;
  }

  /**
   * An attribute's index, by its id, by `field:value`, or by a value that only one field has.
   * @throws InputError if there is no such attribute, or if several fields have the value
   */
  attributeIndex(id: string): number {
    const exact = this.attributes.find(id);
    if (exact !== undefined) return exact;
    const found = [...this.byName.values()].filter(hasValues).flatMap((field) => {
      const value = id.startsWith(`${field.name}:`) ? id.slice(field.name.length + 1) : id;
      return this.attributes.find(attributeId(field, value)) ?? [];
    });
    if (found.length <= 1) return found[0] ?? this.attributes.indexOf(id);
    const ids = found.map((attribute) => quoted(this.attributes.ids[attribute]));
    throw new InputError(`The attribute ${quoted(id)} could be ${ids.join(" or ")}. Give one of those.`);
  }

  hasAttribute(item: number, attribute: number): boolean {
    for (const field of this.byName.values()) {
      if (hasValues(field) && field.values.row(item).indices.includes(attribute)) return true;
    }
    return false;
  }

  /** The attributes of the item's product, in any field and of any variant. */
  attributesOf(item: number): number[] {
    const fields = [...this.byName.values()].filter(hasValues);
    const all = this.variantsOf(item).flatMap((one) =>
      fields.flatMap(({ values }) => Array.from(values.row(one).indices)),
    );
    return [...new Set(all)];
  }

  /** The items that have an attribute in any field, in no order and perhaps more than once. */
  itemsWith(attribute: number): number[] {
    return [...this.byName.values()].filter(hasValues).flatMap(({ values }) => Array.from(values.rowsWith(attribute)));
  }

  /** The fields in which the item has something. */
  fieldsOf(item: number): FieldValues {
    const entries = [...this.byName.values()].flatMap((field): [string, FieldValues[string]][] => {
      if (hasValues(field)) {
        const values = Array.from(field.values.row(item).indices, (attribute) => this.attributeName(attribute));
        return values.length === 0 ? [] : [[field.name, field.kind === "one" ? values[0] : values]];
      }
      const value = field.values[item];
      if (!value && value !== 0) return [];
      return [[field.name, field.kind === "date" ? new Date(value).toISOString() : value]];
    });
    return Object.fromEntries(entries);
  }

  /** Adds an item that is new, as available, and amends one that is not. */
  amend({ item: id, name, available, product, fields }: ItemChange): number {
    const isNew = this.items.find(id) === undefined;
    const item = this.items.add(id);
    if (item === this.available.length) {
      const longer = new Uint8Array(2 * item + 1);
      longer.set(this.available);
      this.available = longer;
    }
    if (isNew || name !== undefined) this.names[item] = name ?? id;
    if (isNew || available !== undefined) this.available[item] = Number(available ?? true);
    if (product !== undefined) this.setProduct(item, product);
    if (isNew && name !== undefined) this.describeByName(item, name);
    for (const [field, content] of fields) this.setField(item, field, content);
    return item;
  }

  toData(): CatalogueData {
    const length = this.items.size;
    const texts = (values: readonly string[]): string[] => Array.from({ length }, (_, item) => values[item] ?? "");
    const fields = [...this.byName.values()].map((field): Field => {
      if (hasValues(field)) return { ...field, values: field.values.toRelation(length, this.attributes.size) };
      if (field.kind === "text") return { ...field, values: texts(field.values) };
      return { ...field, values: new Float64Array(length).map((_, item) => field.values[item] ?? Number.NaN) };
    });
    return {
      items: this.items.ids.slice(),
      names: this.names.slice(),
      available: this.availability.slice(),
      ...(this.hasVariants && { products: texts(this.products) }),
      attributes: this.attributes.ids.slice(),
      fields,
    };
  }

  /** Where items are described by the words of their names, a new one gets those of its words that are known. */
  private describeByName(item: number, name: string): void {
    const field = this.byName.get(WORDS);
    if (!field || !hasValues(field)) return;
    const known = nameWords(name).filter((word) => this.attributes.find(attributeId(field, word)) !== undefined);
    this.setField(item, WORDS, { kind: "several", values: new Map(known.map((word) => [word, Number.NaN])) });
  }

  private setProduct(item: number, product: string): void {
    const before = this.variants.get(this.products[item]);
    before?.splice(before.indexOf(item), 1);
    if (before?.length === 0) this.variants.delete(this.products[item]);
    this.products[item] = product;
    if (product === "") return;
    const variants = this.variants.get(product) ?? [];
    variants.splice(variants.findLastIndex((other) => other < item) + 1, 0, item);
    this.variants.set(product, variants);
  }

  private setField(item: number, name: string, content: FieldContent | null): void {
    const field = this.byName.get(name) ?? (content && this.addField(name, content));
    if (!field) return;
    if (field.kind === "text") field.values[item] = content?.kind === "text" ? content.value : "";
    else if (hasNumbers(field)) field.values[item] = content && hasNumbers(content) ? content.value : Number.NaN;
    else {
      const values = content ? [...valuesIn(content)] : [];
      const counts = values.map(([value, count]) => [this.attributes.add(attributeId(field, value)), count] as const);
      field.values.set(item, countedRow(new Map(counts)));
      if (counts.length > 1) this.byName.set(name, { ...field, kind: "several" });
    }
  }

  private addField(name: string, { kind }: FieldContent): CatalogueField {
    const field: CatalogueField =
      kind === "one" || kind === "several"
        ? { name, kind, bare: name === ATTRIBUTES, values: new EditableRelation(emptyRelation(0, 0)) }
        : { name, kind, values: [] };
    this.byName.set(name, field);
    return field;
  }
}

/** A number or a date is a value like any other in a field that also holds text, such as the sizes 38 and M. */
export function valuesIn(content: FieldContent): ReadonlyMap<string, number> {
  if (hasValues(content)) return content.values;
  const text = content.kind === "date" ? new Date(content.value).toISOString() : String(content.value);
  return new Map([[text.replace("T00:00:00.000Z", ""), Number.NaN]]);
}
