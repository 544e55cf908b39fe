// WooCommerce and Magento keep most of a product's values in tables of keys and values. Here they become the usual tables.
import { mainHead } from "../files/listing";
import type { Candidate } from "../files/source";
import type { Role, Table } from "../table";
import { readHead } from "../tables/header";
import { type Cell, joined, selected } from "./join";
import type { Relations } from "./relations";

/** A table's name without the site's prefix, or a table that was made from others. */
type From = string | Table;

async function isEmpty(table: Table): Promise<boolean> {
  for await (const { rows } of table.batches()) if (rows.length > 0) return false;
  return true;
}

class Dump {
  readonly used: Candidate[] = [];
  readonly made: Candidate[] = [];

  constructor(private readonly tables: Relations) {}

  find(name: string): Candidate | undefined {
    return this.tables.candidates.find(({ stem, stated }) => !stated && (stem === name || stem.endsWith(`_${name}`)));
  }

  /** Nothing if the dump lacks the table, or the table such rows. */
  async select(
    from: From | undefined,
    header: string[],
    rowOf = (cell: Cell): string[] | false => header.map(cell),
  ): Promise<Table | undefined> {
    const candidate = typeof from === "string" ? this.find(from) : undefined;
    const table = candidate ? (await mainHead(await candidate.open(), this.tables.rule)).table : from;
    if (candidate) this.used.push(candidate);
    const rows = typeof table === "object" ? selected(table, header, this.tables.rule, rowOf) : undefined;
    return rows && !(await isEmpty(rows)) ? rows : undefined;
  }

  /**
   * Rows of an id, a key and a value, with a column for each key.
   * @param headers the column for each key that is wanted
   */
  pivot(
    from: From | undefined,
    [id, key, value]: string[],
    headers: Record<string, string>,
  ): Promise<Table | undefined> {
    const keys = Object.keys(headers);
    const cells = (cell: Cell): string[] => [cell(id), ...keys.map((one) => (cell(key) === one ? cell(value) : ""))];
    return this.select(from, [id, ...Object.values(headers)], (cell) => keys.includes(cell(key)) && cells(cell));
  }

  /** Matches one of the host's columns with the other's first. */
  async join(host: Table | undefined, other: Table | undefined, key = 0): Promise<Table | undefined> {
    if (!host || !other) return host;
    const join = { key: [key], other: { head: await readHead(other, []), key: [0] }, prefix: "other" };
    return joined(await readHead(host, []), join, this.tables.rule);
  }

  add(stem: string, role: Role, table: Table | undefined): void {
    if (table) this.made.push({ name: table.name, stem, role, certain: true, open: async () => [table] });
  }
}

function yesIf(condition: boolean): string {
  return condition ? "yes" : "no";
}

async function wooCommerce(dump: Dump): Promise<void> {
  const meta = (table: string, id: string, headers: Record<string, string>): Promise<Table | undefined> =>
    dump.pivot(table, [id, "meta_key", "meta_value"], headers);
  const posts = (type: string, header: string[], cells: (cell: Cell) => string[]): Promise<Table | undefined> =>
    dump.select("posts", header, (cell) => cell("post_type") === type && cells(cell));

  const lines = await dump.select(
    "woocommerce_order_items",
    ["line id", "order id", "product name"],
    (cell) => cell("order_item_type") === "line_item" && ["order_item_id", "order_id", "order_item_name"].map(cell),
  );
  const products = await meta("order_itemmeta", "order_item_id", { _product_id: "product id", _qty: "quantity" });
  if (products) dump.add("order_items", "interactions", await dump.join(lines, products));
  const lookup = dump.find("wc_order_product_lookup");
  if (products && lines && lookup) dump.used.push(lookup);

  if (!dump.find("wc_orders") && !dump.find("wc_order_stats")) {
    const orders = await posts("shop_order", ["order id", "order date", "status"], (cell) =>
      ["ID", "post_date", "post_status"].map(cell),
    );
    const buyers = await meta("postmeta", "post_id", { _customer_user: "customer id", _billing_email: "email" });
    dump.add("orders", "interactions", await dump.join(orders, buyers));
  }
  if (!dump.find("products")) {
    const items = await posts("product", ["product id", "name", "published"], (cell) => [
      cell("ID"),
      cell("post_title"),
      yesIf(cell("post_status") === "publish"),
    ]);
    const values = await meta("postmeta", "post_id", { _price: "price", _stock_status: "stock status" });
    dump.add("products", "items", await dump.join(items, values));
  }
  const taxonomy = await dump.select("term_taxonomy", ["term_taxonomy_id", "term_id", "taxonomy"]);
  const terms = await dump.join(taxonomy, await dump.select("terms", ["term_id", "name"]), 1);
  const links = await dump.join(await dump.select("term_relationships", ["term_taxonomy_id", "object_id"]), terms);
  const attributes = await dump.select(
    links,
    ["product id", "attribute"],
    (cell) => /^(?:product_(?:cat|tag|brand)$|pa_)/.test(cell("taxonomy")) && [cell("object_id"), cell("name")],
  );
  dump.add("product_attributes", "itemAttributes", attributes);
}

async function magento(dump: Dump): Promise<void> {
  const codes = await dump.select("eav_attribute", ["attribute_id", "attribute_code"]);
  /** Store 0 has the values that hold unless a store view overrides them. */
  const values = async (table: string, ...keys: string[]): Promise<Table | undefined> => {
    const header = ["attribute_id", "entity_id", "value"];
    const rows = await dump.select(table, header, (cell) => Number(cell("store_id")) === 0 && header.map(cell));
    const headers = Object.fromEntries(keys.map((key) => [key, key]));
    return dump.pivot(await dump.join(rows, codes), ["entity_id", "attribute_code", "value"], headers);
  };

  let products = await dump.select("catalog_product_entity", ["product id", "sku"], (cell) =>
    ["entity_id", "sku"].map(cell),
  );
  products = await dump.join(products, await values("catalog_product_entity_varchar", "name"));
  products = await dump.join(products, await values("catalog_product_entity_decimal", "price"));
  // Status 2 is "Disabled", and visibility 1 is "Not Visible Individually".
  const withdrawn = await dump.select(
    await values("catalog_product_entity_int", "status", "visibility"),
    ["id", "available"],
    (cell) => (cell("status") === "2" || cell("visibility") === "1") && [cell("entity_id"), "no"],
  );
  dump.add("products", "items", await dump.join(products, withdrawn));

  const names = await values("catalog_category_entity_varchar", "name");
  const links = await dump.join(await dump.select("catalog_category_product", ["category_id", "product_id"]), names);
  const categories = await dump.select(links, ["product id", "category"], (cell) => [
    cell("product_id"),
    cell("name") || cell("category_id"),
  ]);
  dump.add("product_categories", "itemAttributes", categories);
}

/** Gives a dump of one of these shops' databases the usual tables. Its other tables are about products only in name. */
export async function reshapeDump(tables: Relations): Promise<void> {
  const dump = new Dump(tables);
  if (dump.find("order_itemmeta") || dump.find("wc_order_product_lookup")) await wooCommerce(dump);
  else if (dump.find("catalog_product_entity") && dump.find("eav_attribute")) await magento(dump);
  else return;
  const others = /(?:^|_)(?:catalog|eav)_|woocommerce_|wc_(?!order|product_meta_lookup)/;
  const rest = tables.candidates.filter((candidate) => !dump.used.includes(candidate));
  const roleless = rest.map((one) => (others.test(one.stem) && !one.stated ? { ...one, role: undefined } : one));
  tables.candidates = [...roleless, ...dump.made];
}
