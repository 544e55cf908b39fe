// WordPress keeps products and older orders as posts, and most of their values in tables of keys and values.
import { mainHead } from "../files/listing";
import type { Candidate } from "../files/source";
import { type Batch, cellAt, type Role, type Table } from "../table";
import { type Head, readHead } from "../tables/header";
import { joined, mapRows } from "./join";
import { bodyOf, type HeaderRule, withLargeStart } from "./parts";

/** A row's cell, by its header. */
type Cell = (header: string) => string;

/** Makes the tables of a WooCommerce database into the usual ones: order lines, orders, products and their attributes. */
export async function fromWordPress(candidates: readonly Candidate[], rule: HeaderRule): Promise<Candidate[]> {
  const find = (name: string): Candidate | undefined =>
    candidates.find(({ stem, stated }) => !stated && (stem === name || stem.endsWith(`_${name}`)));
  const [lines, lineMeta, lookup] = ["woocommerce_order_items", "order_itemmeta", "wc_order_product_lookup"].map(find);
  if (!lookup && !(lines && lineMeta)) return [...candidates];
  const used = new Set([lines, lineMeta]);
  const made: Candidate[] = [];

  async function open(candidate: Candidate): Promise<Table> {
    used.add(candidate);
    return (await mainHead(await candidate.open(), rule)).table;
  }

  /** @param rowOf the new cells, or nothing for a row of another kind */
  function select(table: Table, header: string[], rowOf: (cell: Cell) => string[] | false): Table {
    async function* batches(): AsyncGenerator<Batch> {
      for await (const batch of bodyOf(table, rule)) {
        const columns = new Map(batch.header?.map((name, column) => [name, column]));
        const change = (row: string[]): string[] | string =>
          rowOf((name) => cellAt(row, columns.get(name) ?? -1)) || "";
        yield { ...mapRows(batch, table, header, change), dropped: batch.dropped };
      }
    }
    return { name: table.name, batches: () => withLargeStart(batches()) };
  }

  async function join(host: Table, other: Table, key = 0): Promise<Table> {
    const [ours, theirs]: Head[] = [await readHead(host, []), await readHead(other, [])];
    return joined(ours, { key, other: { head: theirs, key: 0 }, prefix: "other" }, rule);
  }

  /** @param keys the header for each `meta_key` that gets a column */
  async function withMeta(
    host: Table,
    meta: Candidate | undefined,
    id: string,
    keys: Record<string, string>,
  ): Promise<Table> {
    if (!meta) return host;
    const names = Object.keys(keys);
    const rowOf = (cell: Cell): string[] => [
      cell(id),
      ...names.map((key) => (cell("meta_key") === key ? cell("meta_value") : "")),
    ];
    return join(
      host,
      select(await open(meta), [id, ...Object.values(keys)], (cell) => names.includes(cell("meta_key")) && rowOf(cell)),
    );
  }

  /** A table that has no such rows is left out. */
  async function add(stem: string, role: Role, rows: Table, complete: (rows: Table) => Promise<Table>): Promise<void> {
    for await (const batch of rows.batches()) {
      if (batch.rows.length === 0) return;
      const table = await complete(rows);
      made.push({ name: table.name, stem, role, certain: true, open: async () => [table] });
      return;
    }
  }

  if (lines && !lookup) {
    const rows = select(
      await open(lines),
      ["line id", "order id", "product name"],
      (cell) => cell("order_item_type") === "line_item" && ["order_item_id", "order_id", "order_item_name"].map(cell),
    );
    const keys = { _product_id: "product id", _qty: "quantity" };
    await add("order_items", "interactions", rows, (table) => withMeta(table, lineMeta, "order_item_id", keys));
  }
  const [posts, postMeta] = ["posts", "postmeta"].map(find);
  if (posts && !find("wc_orders") && !find("wc_order_stats")) {
    const rows = select(
      await open(posts),
      ["order id", "order date", "status"],
      (cell) => cell("post_type") === "shop_order" && ["ID", "post_date", "post_status"].map(cell),
    );
    const keys = { _customer_user: "customer id", _billing_email: "billing email" };
    await add("orders", "interactions", rows, (table) => withMeta(table, postMeta, "post_id", keys));
  }
  if (posts && !find("products")) {
    const published = (cell: Cell): string => (cell("post_status") === "publish" ? "yes" : "no");
    const rows = select(
      await open(posts),
      ["product id", "name", "published"],
      (cell) => cell("post_type") === "product" && [cell("ID"), cell("post_title"), published(cell)],
    );
    const keys = { _price: "price", _stock_status: "stock status" };
    await add("products", "items", rows, (table) => withMeta(table, postMeta, "post_id", keys));
  }
  const [links, taxonomy, terms] = ["term_relationships", "term_taxonomy", "terms"].map(find);
  if (links && taxonomy && terms) {
    const columns = async (table: Candidate, header: string[]): Promise<Table> =>
      select(await open(table), header, (cell) => header.map(cell));
    const named = await join(
      await columns(taxonomy, ["term_taxonomy_id", "term_id", "taxonomy"]),
      await columns(terms, ["term_id", "name"]),
      1,
    );
    const linked = await join(await columns(links, ["term_taxonomy_id", "object_id"]), named);
    const rows = select(
      linked,
      ["product id", "attribute"],
      (cell) => /^(?:product_(?:cat|tag|brand)$|pa_)/.test(cell("taxonomy")) && [cell("object_id"), cell("name")],
    );
    await add("product_attributes", "itemAttributes", rows, async (table) => table);
  }
  return [...candidates.filter((candidate) => !used.has(candidate)), ...made];
}
