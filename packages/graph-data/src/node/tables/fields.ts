// From the cells of a row to the fields of its item.
import type { CatalogueCollector } from "../../construct/catalogue-collector";
import { InputError } from "../../errors";
import { cellAt } from "../table";
import { attributeReader, listReader } from "./lists";
import { fieldColumns, type Plan } from "./meanings";
import { AmbiguousNumber, numberReader } from "./numbers";
import { orderShownBy, timeReader } from "./times";
import { compact, HEADERS, isMissing } from "./words";

export type Content =
  | { readonly kind: "attributes" | "field"; readonly values: readonly string[] }
  | { readonly kind: "number" | "date"; readonly value: number }
  | { readonly kind: "text"; readonly value: string };

/** By the field's name. A field whose cell is empty is absent. */
export type Fields = Map<string, Content>;

type Row = readonly string[];
/** The fields that one column gives. */
type ColumnReader = (row: Row) => [name: string, content: Content][];

/** A cell such as "on request" in a column of prices leaves the item without one. */
function measureReader({ find }: Plan, kind: "number" | "date", column: number): ColumnReader {
  const [name, sample, { settings }] = [find.fieldName(column), find.values(column), find];
  const read =
    kind === "date"
      ? timeReader(settings.dateOrder ?? sample.map(orderShownBy).find(Boolean), sample)
      : numberReader(name, { sample, stated: settings.decimal, semicolons: find.head.batch.delimiter === ";" });
  return (row) => {
    try {
      const value = read(cellAt(row, column));
      // Catalogues write 0 for a year that is not known.
      return value === undefined || (value === 0 && name.includes("year")) ? [] : [[name, { kind, value }]];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // A price has no three decimals, so 1,200 is a thousand and two hundred.
      const thousands = error instanceof AmbiguousNumber && name.includes("price");
      return thousands ? [[name, { kind, value: Number(cellAt(row, column).replace(/\D/g, "")) }]] : [];
    }
  };
}

function valuesOf(name: string, kind: "attributes" | "field", all: readonly string[]): ReturnType<ColumnReader> {
  const values =
    kind === "field" ? all.filter((value) => !isMissing(value)).map((value) => value.normalize("NFC")) : all;
  return values.length > 0 ? [[name, { kind, values }]] : [];
}

/** The ids of attributes are their values, unless that would make the brand Orange and the colour Orange one. */
function attributeReaders({ find, columns: { attributes = [] } }: Plan): ColumnReader[] {
  const { attributeWords } = find.head.table;
  const style = { several: attributes.length > 1, separator: find.settings.attributeSeparator };
  const readers = attributes.map((column) =>
    attributeReader(find.head.header?.[column] ?? "", find.values(column), style),
  );
  const seen = attributes.map((column, at) => new Set(find.values(column).flatMap(readers[at])));
  return attributes.map((column, at) => {
    const usual = HEADERS.attributes.some((pattern) => pattern.test(find.words[column] ?? ""));
    const shares = seen.some((others, other) => other !== at && [...seen[at]].some((value) => others.has(value)));
    const [name, kind] = [find.fieldName(column), shares && !usual ? "field" : "attributes"] as const;
    return (row) =>
      valuesOf(
        name,
        kind,
        readers[at](cellAt(row, column)).map((id) => attributeWords?.get(id) ?? id),
      );
  });
}

/** A variant's options and their values, such as Size and M. Shopify gives a product without any the option "Title". */
export function optionsIn({ columns: { option = [] } }: Plan, row: Row): [name: string, value: string][] {
  return option.flatMap((column, at): [string, string][] => {
    const value = at % 2 === 0 ? cellAt(row, option[at + 1]) : "";
    return value === "" || value === "Default Title" ? [] : [[cellAt(row, column).toLowerCase(), value]];
  });
}

function columnReaders(plan: Plan): ColumnReader[] {
  const { find, columns } = plan;
  const each = (meaning: keyof Plan["columns"], reader: (column: number) => ColumnReader): ColumnReader[] =>
    (columns[meaning] ?? []).map(reader);
  const text = (name: string, value: string): ReturnType<ColumnReader> =>
    value === "" || /^(?:null|nan|\\N)$/i.test(value) ? [] : [[name, { kind: "text", value }]];
  const optionValues = listReader("values", []);
  const stated = new Set(fieldColumns(plan).map((at) => find.fieldName(at)));
  return [
    ...attributeReaders(plan),
    ...each("field", (column) => {
      const name = find.fieldName(column);
      const read = listReader(find.head.header?.[column] ?? "", find.values(column), {
        separator: find.settings.attributeSeparator,
      });
      return (row) => valuesOf(name, "field", read(cellAt(row, column)));
    }),
    ...each("number", (column) => measureReader(plan, "number", column)),
    ...each("date", (column) => measureReader(plan, "date", column)),
    ...each("text", (column) => (row) => text(find.fieldName(column), cellAt(row, column))),
    // Of a list of pictures, the first is the main one.
    ...each(
      "image",
      (column) => (row) =>
        text("image", cellAt(row, column).replace(/^\[["']|(?:["']?, ?["']?https?:|["']\]$).*/gs, "")),
    ),
    ...each("link", (column) => (row) => text("link", cellAt(row, column))),
    (row) =>
      optionsIn(plan, row).flatMap(([name, value]) =>
        /^(?:title|\$.*|)$/.test(name) || stated.has(name) ? [] : valuesOf(name, "field", optionValues(value)),
      ),
    ...each(
      "assignments",
      (column) => (row) =>
        Array.from(cellAt(row, column).matchAll(/(?:^|,)(\w+)="?(.*?)"?(?=,\w+=|$)/g)).flatMap(([, name, value]) =>
          [...HEADERS.itemValues, ...HEADERS.perhapsValues].some((pattern) => pattern.test(compact(name)))
            ? valuesOf(name.toLowerCase(), "field", value.split(/"?\|"?/))
            : [],
        ),
    ),
  ];
}

/** Of two columns for one field, such as a sale price and a regular one, the first with a value counts. */
export function fieldsReader(plan: Plan): (row: Row) => Fields {
  const readers = columnReaders(plan);
  return (row) => new Map(readers.flatMap((read) => read(row)).reverse());
}

export function addFields(catalogue: CatalogueCollector, item: string, fields: Fields): void {
  for (const [name, content] of fields) {
    if ("values" in content) {
      for (const value of content.values)
        catalogue.addValue(item, name, value, { bare: content.kind === "attributes" });
    } else if (content.kind === "text") catalogue.setText(item, name, content.value);
    else if (content.kind === "date") catalogue.setDate(item, name, content.value);
    else catalogue.setNumber(item, name, content.value);
  }
}
