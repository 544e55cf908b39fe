// The typed fields of a catalogue.
import type { CountedRelation } from "./editable-relation";

/** One value for each item, such as a brand, or several, such as tags. Each value is an attribute. */
export interface ValueField<Values = CountedRelation> {
  readonly name: string;
  readonly kind: "one" | "several";
  /** Whether its attributes' ids are the values themselves. Otherwise they are `name:value`. */
  readonly bare: boolean;
  /** items × attributes. */
  readonly values: Values;
}

export interface NumberField<Values = Float64Array> {
  readonly name: string;
  readonly kind: "number" | "date";
  /** By item, and NaN where it has none. A date is in milliseconds since 1970. */
  readonly values: Values;
}

/** Kept to be shown, and never learned from or asked about. */
export interface TextField {
  readonly name: string;
  readonly kind: "text";
  /** By item, and empty where it has none. */
  readonly values: string[];
}

export type Field = ValueField | NumberField | TextField;
export type FieldKind = Field["kind"];

/** What one item has in one field. A value's count is NaN if it has none. */
export type FieldContent =
  | { readonly kind: "one" | "several"; readonly values: ReadonlyMap<string, number> }
  | { readonly kind: "number" | "date"; readonly value: number }
  | { readonly kind: "text"; readonly value: string };

/** The field of a table of item attributes, and of an item's `attributes`. */
export const ATTRIBUTES = "attributes";

/** The fields whose text is an address to show, and no attribute. */
export const TEXT_FIELDS: readonly string[] = ["image", "link"];

export function attributeId({ name, bare }: Pick<ValueField, "name" | "bare">, value: string): string {
  return bare ? value : `${name}:${value}`;
}

export function hasValues<Some extends { readonly kind: FieldKind }>(
  field: Some,
): field is Extract<Some, { readonly kind: ValueField["kind"] }> {
  return field.kind === "one" || field.kind === "several";
}

export function hasNumbers<Some extends { readonly kind: FieldKind }>(
  field: Some,
): field is Extract<Some, { readonly kind: NumberField["kind"] }> {
  return field.kind === "number" || field.kind === "date";
}
