// Rows as a program gives them, checked one value at a time: a schema for each of millions of rows would be too slow.
import { z } from "zod";
import { InputError, shown } from "./errors";
import { LIMITS } from "./limits";
import type { ItemChange } from "./snapshot/catalogue";
import { ATTRIBUTES, type FieldContent, TEXT_FIELDS } from "./snapshot/fields";
import { INTERACTION_TYPES, type InteractionDetails, type InteractionType } from "./snapshot/interactions";

/** Ids are text. A whole number stands for its digits. */
export type Id = string | number | bigint;

export interface InteractionRow {
  readonly user: Id;
  readonly item: Id;
  /** "like" by default, or "purchase" with a quantity. */
  readonly type?: InteractionType | null;
  /** A date, ISO text, or milliseconds since 1970. Any number that is larger for later gives the order. */
  readonly time?: Date | string | number | null;
  /** Kept as it is: the quantity of a purchase or return, or any number of your own for the other types. */
  readonly value?: number | null;
  /** A low one makes the row a dislike. */
  readonly rating?: number | null;
  /** Negative for a return. */
  readonly quantity?: number | null;
  /** The order, basket or session. */
  readonly order?: Id | null;
}

export interface LinkRow {
  readonly user: Id;
  readonly friend: Id;
}

/** Text is one value, a list is several, and an object gives each of several a count. ISO text is a date. */
export type FieldValue = string | number | boolean | Date | readonly Id[] | Readonly<Record<string, number>> | null;

export interface ItemRow {
  readonly item: Id;
  readonly name?: string | null;
  readonly available?: boolean | null;
  /** The product of which the item is a variant. */
  readonly product?: Id | null;
  /** Short for `fields: { attributes }`. */
  readonly attributes?: readonly Id[] | null;
  readonly fields?: Readonly<Record<string, FieldValue | undefined>> | null;
}

export function refuseValue(key: string, expected: string, value: unknown): never {
  throw new InputError(`"${key}" must be ${expected}, not ${shown(value)}.`);
}

export function idOf(value: unknown, key: string): string {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return String(value);
  if (typeof value !== "string" || value === "") return refuseValue(key, "some text or an exact whole number", value);
  if (value.length <= LIMITS.idLength) return value;
  throw new InputError(`"${key}" has ${value.length} characters; the limit is ${LIMITS.idLength}.`);
}

export function numberOf(value: unknown, key: string): number | undefined {
  if (value === undefined || value === null) return undefined;
  return typeof value === "number" && Number.isFinite(value) ? value : refuseValue(key, "a number", value);
}

const ZONED_TIME = z.regexes.datetime({ offset: true, precision: null });

/** Milliseconds since 1970 from a date, a number or ISO text, in which no zone means UTC. NaN for anything else. */
export function timeOf(value: unknown): number {
  if (typeof value === "number" || value instanceof Date) return Number(value);
  if (typeof value !== "string" || !/^\d{4}-/.test(value)) return Number.NaN;
  if (ZONED_TIME.test(value) || z.regexes.date.test(value)) return Date.parse(value);
  const zoned = value.replace(/^(.{10})[T ](\d\d:\d\d)(:[\d.]+)?(.*)$/, (_, day, clock, seconds = ":00", zone) => {
    return `${day}T${clock}${seconds}${zone || "Z"}`;
  });
  return ZONED_TIME.test(zoned) ? Date.parse(zoned) : Number.NaN;
}

export function detailsOf(row: Omit<InteractionRow, "user" | "item">): InteractionDetails {
  const type = row.type ?? undefined;
  if (type !== undefined && !INTERACTION_TYPES.includes(type)) {
    refuseValue("type", `one of ${INTERACTION_TYPES.join(", ")}`, type);
  }
  const time = row.time === undefined || row.time === null ? undefined : timeOf(row.time);
  if (time !== undefined && !Number.isFinite(time)) refuseValue("time", "a date, ISO text or a number", row.time);
  return {
    type,
    time,
    value: numberOf(row.value, "value"),
    rating: numberOf(row.rating, "rating"),
    quantity: numberOf(row.quantity, "quantity"),
    order: row.order === undefined || row.order === null ? undefined : idOf(row.order, "order"),
  };
}

export function countOf(value: unknown, key: string): number {
  return typeof value === "number" && value > 0 && value < Infinity
    ? value
    : refuseValue(key, "a count above 0", value);
}

function contentOf(name: string, value: FieldValue): FieldContent | null {
  if (value === null || value === "" || Number.isNaN(value)) return null;
  if (TEXT_FIELDS.includes(name) && typeof value === "string") return { kind: "text", value };
  if (typeof value === "number") return { kind: "number", value: numberOf(value, name) as number };
  if (Number.isFinite(timeOf(value))) return { kind: "date", value: timeOf(value) };
  const text = (one: unknown): string => (name === ATTRIBUTES ? idOf(one, name) : idOf(one, name).normalize("NFC"));
  if (typeof value !== "object") return { kind: "one", values: new Map([[text(String(value)), Number.NaN]]) };
  if (value instanceof Date) return refuseValue(name, "a date", value);
  const values =
    Array.isArray(value) || value instanceof Set
      ? Array.from(value, (one) => [text(one), Number.NaN] as const)
      : (value instanceof Map ? [...value] : Object.entries(value)).map(
          ([one, count]) => [text(one), countOf(count, `${name}.${one}`)] as const,
        );
  return { kind: "several", values: new Map(values) };
}

export function fieldName(name: unknown): string {
  const lower = idOf(name, "field").toLowerCase();
  return lower.startsWith("$") ? refuseValue("field", "a name that does not begin with $", name) : lower;
}

export function itemChangeOf(row: ItemRow): ItemChange {
  const [available, attributes, given] = [row.available ?? undefined, row.attributes ?? undefined, row.fields ?? {}];
  if (available !== undefined && typeof available !== "boolean") refuseValue("available", "true or false", available);
  if (attributes !== undefined && !Array.isArray(attributes)) refuseValue("attributes", "a list", attributes);
  if (typeof given !== "object" || Array.isArray(given)) refuseValue("fields", "an object", given);
  if (typeof row.name === "object" && row.name !== null) refuseValue("name", "text", row.name);
  const fields = new Map<string, FieldContent | null>();
  for (const [key, value] of [...Object.entries(given), [ATTRIBUTES, attributes] as const]) {
    if (value !== undefined) fields.set(fieldName(key), contentOf(fieldName(key), value));
  }
  return {
    item: idOf(row.item, "item"),
    name: row.name ? String(row.name) : undefined,
    available,
    product: row.product === undefined ? undefined : row.product === null ? "" : idOf(row.product, "product"),
    fields,
  };
}

/** Reads each row of a table, and puts the table's name and the row's number before what is wrong with it. */
export function eachRow<Row>(table: string, rows: Iterable<Row> | undefined, read: (row: Row) => void): void {
  if (rows === undefined) return;
  if (typeof rows?.[Symbol.iterator] !== "function") refuseValue(table, "a list of rows", rows);
  let index = 0;
  try {
    for (const row of rows) {
      if (typeof row !== "object" || row === null) refuseValue("row", "an object", row);
      read(row);
      index++;
    }
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${table}[${index}]: ${error.message}`) : error;
  }
}
