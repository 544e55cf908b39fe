// `where`: a hard filter on the catalogue's fields, in MongoDB's spelling.
import { z } from "zod";
import { InputError, quoted, shown } from "../errors";
import { LIMITS } from "../limits";
import { timeOf } from "../row-values";
import type { Catalogue, CatalogueField } from "./catalogue";
import { attributeId, hasNumbers, hasValues } from "./fields";

/** Null stands for an item that has nothing in the field. */
type Operand = string | number | boolean | Date | null;

export interface Comparison {
  readonly $eq?: Operand;
  readonly $ne?: Operand;
  readonly $lt?: Operand;
  readonly $lte?: Operand;
  readonly $gt?: Operand;
  readonly $gte?: Operand;
  readonly $in?: readonly Operand[];
  readonly $nin?: readonly Operand[];
  readonly $all?: readonly Operand[];
}

/** Conditions by field, all of which must hold: `{ price: { $lt: 30 }, genres: { $nin: ["Horror"] } }`. */
export interface Where {
  readonly $and?: readonly Where[];
  readonly $or?: readonly Where[];
  readonly [field: string]: Operand | Comparison | readonly Where[] | undefined;
}

/** Only the outer shape: what a condition may be depends on the field's kind, which `itemsWhere` checks. */
export const whereSchema = z
  .record(z.string(), z.unknown())
  .describe(
    "a hard filter on fields, in MongoDB's spelling: equality, $lt, $lte, $gt, $gte, $ne, $in, $nin, $all, $and and $or, " +
      'as in {"price": {"$lt": 30}}',
  ) as unknown as z.ZodType<Where, Where>;

/** Whether a value below, at or above the bound passes. */
const ORDERINGS: Readonly<Record<string, readonly [below: number, at: number, above: number]>> = {
  $lt: [1, 0, 0],
  $lte: [1, 1, 0],
  $gt: [0, 0, 1],
  $gte: [0, 1, 1],
};

/** By item: 1 if it passes. */
type Mask = Uint8Array;

function refuse(message: string): never {
  throw new InputError(`where: ${message}`);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === "object" &&
    value !== null &&
    !Array.isArray(value) &&
    !(value instanceof Date) &&
    !(value instanceof RegExp)
  );
}

function listIn(operator: string, operand: unknown): unknown[] {
  return Array.isArray(operand) ? operand : refuse(`${operator} takes a list.`);
}

function numberIn({ name, kind }: CatalogueField, operand: unknown): number {
  const number = kind === "date" ? timeOf(operand) : operand;
  if (typeof number === "number" && !Number.isNaN(number)) return number;
  const expected = kind === "date" ? 'a date such as "2024-01-31"' : "a number";
  return refuse(`${name} is compared with ${expected}, not ${shown(operand)}.`);
}

function textIn({ name }: CatalogueField, operand: unknown): string {
  if (["string", "number", "boolean"].includes(typeof operand)) return String(operand).normalize("NFC");
  return refuse(`${name} is compared with one value at a time, and with no pattern. For several, use $in or $all.`);
}

function not(mask: Mask): Mask {
  for (let item = 0; item < mask.length; item++) mask[item] ^= 1;
  return mask;
}

class Matcher {
  private conditions = 0;

  constructor(private readonly catalogue: Catalogue) {}

  match(where: unknown): Mask {
    if (!isRecord(where)) refuse('a filter is an object, such as {"price": {"$lt": 30}}.');
    return this.all(Object.entries(where), ([key, condition]) => {
      if (key !== "$and" && key !== "$or") return this.matchField(this.fieldNamed(key), condition);
      const parts = listIn(key, condition);
      if (key === "$and") return this.all(parts, (part) => this.match(part));
      return not(this.all(parts, (part) => not(this.match(part))));
    });
  }

  /** Each part takes a pass over the catalogue, so their number is bounded. That bounds the nesting too. */
  private all<Part>(parts: readonly Part[], match: (part: Part) => Mask): Mask {
    let result: Mask | undefined;
    for (const part of parts) {
      if (++this.conditions > LIMITS.conditions) refuse(`it has more than ${LIMITS.conditions} parts, the limit.`);
      const mask = match(part);
      if (result) for (let item = 0; item < mask.length; item++) result[item] &= mask[item];
      result ??= mask;
    }
    return result ?? this.maskOf(() => true);
  }

  private maskOf(passes: (item: number) => boolean): Mask {
    const mask = new Uint8Array(this.catalogue.items.size);
    for (let item = 0; item < mask.length; item++) if (passes(item)) mask[item] = 1;
    return mask;
  }

  private fieldNamed(name: string): CatalogueField {
    const { fields } = this.catalogue;
    const known = fields.size > 0 ? `The fields are: ${[...fields.keys()].join(", ")}.` : "The items have no fields.";
    return fields.get(name.toLowerCase()) ?? refuse(`there is no field ${quoted(name)}. ${known}`);
  }

  private matchField(field: CatalogueField, condition: unknown): Mask {
    if (!isRecord(condition)) return this.anyOf(field, [condition]);
    if (Object.keys(condition).length === 0) refuse(`the condition on ${field.name} is empty.`);
    return this.all(Object.entries(condition), ([operator, operand]) => {
      if (operator === "$eq") return this.anyOf(field, [operand]);
      if (operator === "$ne") return not(this.anyOf(field, [operand]));
      if (operator === "$in") return this.anyOf(field, listIn(operator, operand));
      if (operator === "$nin") return not(this.anyOf(field, listIn(operator, operand)));
      if (operator === "$all") return this.all(listIn(operator, operand), (one) => this.anyOf(field, [one]));
      if (!Object.hasOwn(ORDERINGS, operator)) {
        refuse(`there is no operator ${quoted(operator)}. Use $lt, $lte, $gt, $gte, $ne, $in, $nin or $all.`);
      }
      if (!hasNumbers(field)) refuse(`${operator} needs a number or a date, and ${field.name} is neither.`);
      return this.ordered(field.values, numberIn(field, operand), ORDERINGS[operator]);
    });
  }

  /** Price limits are in many requests, so this pass has neither a call nor a branch for each item. */
  private ordered(values: ArrayLike<number>, bound: number, [below, at, above]: readonly number[]): Mask {
    const mask = new Uint8Array(this.catalogue.items.size);
    for (let item = 0; item < values.length; item++) {
      const value = values[item];
      mask[item] = (below & Number(value < bound)) | (at & Number(value === bound)) | (above & Number(value > bound));
    }
    return mask;
  }

  /** The items that have one of the values in the field. */
  private anyOf(field: CatalogueField, operands: readonly unknown[]): Mask {
    const empty = operands.includes(null);
    const given = operands.filter((operand) => operand !== null);
    if (hasNumbers(field)) {
      const numbers = new Set(given.map((operand) => numberIn(field, operand)));
      if (empty) numbers.add(Number.NaN);
      return this.maskOf((item) => numbers.has(field.values[item] ?? Number.NaN));
    }
    const texts = new Set(given.map((operand) => textIn(field, operand)));
    if (!hasValues(field)) return this.maskOf((item) => (field.values[item] ? texts.has(field.values[item]) : empty));
    const mask = empty
      ? this.maskOf((item) => field.values.row(item).indices.length === 0)
      : new Uint8Array(this.catalogue.items.size);
    for (const text of texts) {
      const attribute = this.catalogue.attributes.find(attributeId(field, text));
      if (attribute !== undefined) for (const item of field.values.rowsWith(attribute)) mask[item] = 1;
    }
    return mask;
  }
}

/**
 * By item: 1 if it passes the filter. As in MongoDB, a field with several values equals each of them, and an item
 * that has nothing in a field passes only `$ne`, `$nin` and equality with null.
 * @throws InputError for an unknown field or operator, and for a comparison that the field's kind does not allow
 */
export function itemsWhere(catalogue: Catalogue, where: Where): Uint8Array {
  return new Matcher(catalogue).match(where);
}

/** `itemsWhere` for each filter. They share one limit on their parts. */
export function itemsWhereEach(catalogue: Catalogue, filters: readonly Where[]): Uint8Array[] {
  const matcher = new Matcher(catalogue);
  return filters.map((where) => matcher.match(where));
}
