// The items table. It is held until its end, since a variant's row may stand before its product's.
import { detached } from "../../construct/id-pool";
import { groupBy } from "../../group-by";
import { cellAt } from "../table";
import { type Availability, availabilityReader, checkFlags, isAvailable, variantAvailability } from "./availability";
import { addFields, type Fields, fieldsReader, optionsIn } from "./fields";
import type { Plan } from "./meanings";
import { NOT_SET } from "./platforms";
import type { Reader, Sink } from "./readers";
import { truthOf } from "./words";

type Row = readonly string[];

interface Entry {
  readonly row: Row;
  readonly item: string;
  name: string;
  /** What an order calls it: "Plain Tee - Red / M". */
  readonly lineName: string;
  fields: Fields;
  availability: Availability;
  product?: string;
}

function firstCell(row: Row, columns: readonly number[] = []): string {
  return columns.map((column) => cellAt(row, column)).find(Boolean) ?? "";
}

/** An empty cell joins nothing, so the values without a key are left out. */
function groupByFilled<Value>(values: readonly Value[], keyOf: (value: Value) => string): Map<string, Value[]> {
  const groups = groupBy(values, keyOf);
  groups.delete("");
  return groups;
}

/**
 * Shopify fills in a product's cells only in its first row, and adds rows that hold nothing but a further picture.
 * Squarespace leaves out even the product's id, and Wix's first row is the product itself and no variant.
 */
function withProductCells(plan: Plan, given: readonly Row[]): Row[] {
  const { find, columns } = plan;
  const handle = find.words.indexOf("handle");
  if (handle < 0) return [...given];
  let above = "";
  const rows = given.map((row) => {
    if (firstCell(row, [handle, ...(columns.name ?? [])]) !== "") above = cellAt(row, handle);
    return row.with(handle, above);
  });
  const optionValues = (columns.option ?? []).filter((_, at) => at % 2 === 1);
  const ids = [...(columns.otherItem ?? []), ...(columns.item ?? [])].filter(
    (at) => at !== handle && !columns.name?.includes(at),
  );
  const own = [
    ...ids,
    ...optionValues,
    ...(columns.stock ?? []),
    ...(columns.tracked ?? []),
    ...(columns.backorders ?? []),
  ];
  const variantImage = find.words.findIndex((word) => word.startsWith("variantimage"));
  const products = groupByFilled(rows, (row) => cellAt(row, handle));
  return rows.flatMap((row) => {
    const variants = products.get(cellAt(row, handle)) ?? [];
    const product = variants.find((other) => firstCell(other, columns.name)) ?? row;
    const isHeading =
      firstCell(product, [...ids, ...optionValues]) === "" && variants.some((one) => firstCell(one, ids));
    if (product === row) return isHeading ? [] : [row];
    if (firstCell(row, own) === "") return [];
    return [
      product.map((cell, column) => {
        if (isHeading && columns.perhapsAvailable?.includes(column) && truthOf(cell) === false) return cell;
        return row[column] || (own.includes(column) || column === variantImage ? "" : cell);
      }),
    ];
  });
}

function entriesOf(plan: Plan, all: readonly Row[], { collector, settings }: Sink): Entry[] {
  const { columns } = plan;
  // Shopify's product export puts an apostrophe before a SKU of digits, for Excel's sake, and its orders have none.
  const isGuarded = (id: string): boolean => /^'\d/.test(id) && collector.items.find(id.slice(1)) !== undefined;
  const shopify = plan.find.words.includes("handle");
  const guarded = !settings.exactIds && (shopify || all.some((row) => isGuarded(firstCell(row, columns.item))));
  const main = new Set(
    all.filter((row) => !firstCell(row, columns.storeView)).map((row) => firstCell(row, columns.item)),
  );
  const rows = all.filter((row) => !firstCell(row, columns.storeView) || !main.has(firstCell(row, columns.item)));
  const [fieldsIn, availabilityIn] = [fieldsReader(plan), availabilityReader(plan, rows)];
  return withProductCells(plan, rows).flatMap((row) => {
    const name = firstCell(row, columns.name);
    const options = shopify ? optionsIn(plan, row).map(([, value]) => value) : [];
    const lineName = [name, options.join(" / ")].filter(Boolean).join(" - ");
    const id = firstCell(row, columns.item);
    const item = (guarded ? id.replace(/^'(?=\d)/, "") : id) || lineName;
    return item === "" ? [] : [{ row, item, name, lineName, fields: fieldsIn(row), availability: availabilityIn(row) }];
  });
}

/** Variants that share a value, such as Shopify's handle. */
function joinGroups({ find, columns }: Plan, entries: readonly Entry[]): void {
  const [column] = columns.group ?? [];
  if (column === undefined || column === columns.item?.[0]) return;
  const groups = groupByFilled(entries, ({ row }) => cellAt(row, column));
  // Where no two items share one, a product's id is only another id of the item.
  const shared = [...groups.values()].some((variants) => variants.some(({ item }) => item !== variants[0].item));
  if (!shared && /^product|^style|asin/.test(find.words[column] ?? "")) return;
  for (const [product, variants] of groups) for (const variant of variants) variant.product = product;
}

/** Variants whose product has a row of its own, which is then not for sale itself. */
function joinParents({ columns }: Plan, entries: readonly Entry[]): void {
  if (!columns.parent?.length && !columns.variations?.length) return;
  const byId = new Map<string, Entry>();
  const ids = (columns.otherItem ?? []).filter((column) => !columns.name?.includes(column));
  for (const column of [...ids].reverse()) for (const entry of entries) byId.set(cellAt(entry.row, column), entry);
  for (const entry of entries) byId.set(entry.item, entry);
  byId.delete("");
  const parents = new Map<Entry, Entry>();
  for (const entry of entries) {
    // WooCommerce writes "id:10" for a product without a SKU, and its database has 0 for no parent.
    const id = firstCell(entry.row, columns.parent).replace(/^0$/, "");
    const number = /^id:(\d+)$/.exec(id)?.[1];
    const parent = number === undefined ? byId.get(id) : (byId.get(`id:${number}`) ?? byId.get(number));
    if (parent && parent !== entry) parents.set(entry, parent);
    else if (id !== "") entry.product = id;
    for (const [, sku] of firstCell(entry.row, columns.variations).matchAll(/(?:^|\|)sku=([^,|]+)/g)) {
      const variant = byId.get(sku);
      if (variant && variant !== entry) parents.set(variant, entry);
    }
  }
  for (const [variant, parent] of parents) {
    variant.product = parent.item;
    variant.name ||= parent.name;
    variant.fields = new Map([...parent.fields, ...variant.fields]);
    variant.availability = variantAvailability(variant.availability, parent.availability);
  }
  for (const parent of parents.values())
    Object.assign(parent, { product: parent.item, availability: { offered: false } });
}

/** Shops list each colour as a product of its own, under one title. Such products get the option that is theirs alone. */
function tellNamesApart(plan: Plan, entries: readonly Entry[]): void {
  for (const namesakes of groupByFilled(entries, ({ name, product }) => (product ? name : "")).values()) {
    const products = [...groupByFilled(namesakes, ({ product = "" }) => product).values()];
    if (products.length < 2) continue;
    const valuesIn = (entry: Entry): string[] => optionsIn(plan, entry.row).map(([, value]) => value);
    for (const variants of products) {
      const own = valuesIn(variants[0]).filter(
        (value) =>
          variants.every((one) => valuesIn(one).includes(value)) &&
          !namesakes.every((one) => valuesIn(one).includes(value)),
      );
      if (own.length > 0) for (const variant of variants) variant.name += ` - ${own.join(" / ")}`;
    }
  }
}

function addEntries({ collector, settings }: Sink, entries: readonly Entry[]): void {
  const { catalogue, items } = collector;
  const byItem = groupByFilled(entries, ({ item }) => item);
  for (const [item, listings] of byItem) {
    const verdicts = listings.map(({ availability }) => isAvailable(availability));
    catalogue.list(item, verdicts.includes(true) || !verdicts.includes(false));
    // A SKU that two products use is taken for the one that is on sale.
    const { product } = listings[Math.max(0, verdicts.indexOf(true))];
    if (product !== undefined) catalogue.setProduct(item, product);
    for (const { name, fields } of listings.filter((listing) => listing.product === product)) {
      if (name !== "") catalogue.name(item, name);
      addFields(catalogue, item, fields);
    }
  }
  if (settings.exactIds) return;
  // An order's line without a SKU went by its name.
  for (const [name, [{ item }, ...others]] of groupByFilled(entries, ({ lineName }) => lineName)) {
    const line = byItem.has(name) ? undefined : items.find(name);
    if (line !== undefined && others.every((other) => other.item === item)) items.merge(line, items.add(item));
  }
}

/** @param rows where the rows are held, which a reader for a wider header goes on with */
export function itemReader(plan: Plan, sink: Sink, rows: Row[]): Reader {
  const { columns, find } = plan;
  const used = new Set(Object.values(columns).flat());
  const ids = [...(columns.item ?? []), ...(columns.name ?? []), ...(columns.group ?? [])];
  return {
    read(row) {
      if (firstCell(row, ids) === "" || firstCell(row, columns.item) === NOT_SET) return "without an item";
      checkFlags(plan, row);
      rows.push(Array.from({ length: find.head.width }, (_, at) => (used.has(at) ? detached(cellAt(row, at)) : "")));
      return undefined;
    },
    finish() {
      const entries = entriesOf(plan, rows, sink);
      joinGroups(plan, entries);
      joinParents(plan, entries);
      tellNamesApart(plan, entries);
      addEntries(sink, entries);
    },
  };
}
