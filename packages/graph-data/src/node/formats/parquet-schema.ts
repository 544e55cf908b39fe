import { isUtf8 } from "node:buffer";
import type { SchemaTree } from "hyparquet";
import { itemsPrefix } from "./nested";

type Converter = (value: unknown) => unknown;

function bytesText(value: unknown): unknown {
  if (!(value instanceof Uint8Array)) return value;
  const bytes = Buffer.from(value);
  return bytes.toString(isUtf8(bytes) ? "utf8" : "hex");
}

/** A decimal is stored as a whole number, to be divided by ten to the power of its scale. */
function decimalText(stored: unknown, scale: number): string {
  const units =
    stored instanceof Uint8Array
      ? BigInt.asIntN(8 * stored.length, BigInt(`0x0${Buffer.from(stored).toString("hex")}`))
      : BigInt(stored as number | bigint);
  const digits = String(units < 0 ? -units : units).padStart(scale + 1, "0");
  const point = digits.length - scale;
  const fraction = digits.slice(point).replace(/0+$/, "");
  return `${units < 0 ? "-" : ""}${digits.slice(0, point)}${fraction && `.${fraction}`}`;
}

/** The schema of a list's elements, if the node is a list. The format has allowed three ways to write one. */
function elementOf({ element, children }: SchemaTree): SchemaTree | undefined {
  if (element.converted_type !== "LIST" && element.logical_type?.type !== "LIST") return undefined;
  return children[0].children.length === 1 ? children[0].children[0] : children[0];
}

function isStruct({ element, children }: SchemaTree): boolean {
  return children.length > 0 && !element.converted_type && !element.logical_type;
}

/**
 * Makes a value fit for `cellText`. Databases export ids as decimals, which the parser would round to floats, so that
 * type is taken off the schema and the digits are read here.
 */
function converterOf(node: SchemaTree): Converter {
  const { element, children } = node;
  const inner = elementOf(node);
  let convert = bytesText;
  if (inner) convert = converterOf(inner);
  else if (isStruct(node)) {
    const fields = children.map((child) => [child.element.name, converterOf(child)] as const);
    convert = (record) => Object.fromEntries(fields.map(([name, field]) => [name, field(fieldAt(record, [name]))]));
  } else if (element.converted_type === "DECIMAL" || element.logical_type?.type === "DECIMAL") {
    const scale = element.logical_type?.type === "DECIMAL" ? element.logical_type.scale : (element.scale ?? 0);
    if (scale < 0 || scale > 1000) throw new Error(`${element.name} has decimals with a scale of ${scale}`);
    element.converted_type = element.logical_type = undefined;
    convert = (stored) => decimalText(stored, scale);
  } else if (element.converted_type === "INTERVAL" || element.converted_type === "BSON") {
    // The parser refuses these types, and with them the whole struct that they are in. Their bytes will do.
    element.converted_type = element.logical_type = undefined;
  } else if (element.type === "FLOAT") {
    // Widened to 64 bits, a price of 9.99 would be 9.989999771118164.
    convert = (value) =>
      [Number((value as number).toPrecision(7)), value].find((one) => Math.fround(one as number) === value);
  }
  const each: Converter = (value) =>
    value === null || value === undefined ? value : Array.isArray(value) ? value.map(each) : convert(value);
  return each;
}

export function fieldAt(value: unknown, keys: readonly string[]): unknown {
  for (const key of keys) value = (value as Record<string, unknown> | null | undefined)?.[key];
  return value;
}

/** A column of the table: one of the file's, or a field of a struct. */
export interface Column {
  readonly name: string;
  /** The file's column, and then the fields that lead down to the value, or to the list of items that holds it. */
  readonly path: readonly string[];
  /** The fields that lead from an item of that list to the value. */
  readonly inItem?: readonly string[];
  readonly convert: Converter;
}

/** Structs are flattened, and a list of items gives its fields, as in JSON. Only one list can give a row for each item. */
export function columnsOf(schema: SchemaTree): Column[] {
  const columns: Column[] = [];
  const visit = (node: SchemaTree, name: string, path: string[], inItem?: string[]): void => {
    const item = node.element.repetition_type === "REPEATED" ? node : elementOf(node);
    const prefix = item && isStruct(item) && !columns.some((column) => column.inItem) ? itemsPrefix(name) : undefined;
    if (item && prefix !== undefined && !inItem) {
      for (const child of item.children) visit(child, prefix + child.element.name, path, [child.element.name]);
    } else if (!item && isStruct(node)) {
      for (const child of node.children) {
        const key = child.element.name;
        visit(child, `${name}.${key}`, inItem ? path : [...path, key], inItem && [...inItem, key]);
      }
    } else columns.push({ name, path, inItem, convert: converterOf(node) });
  };
  for (const child of schema.children) visit(child, child.element.name, [child.element.name]);
  return columns;
}
