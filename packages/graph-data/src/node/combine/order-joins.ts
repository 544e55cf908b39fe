// Orders, their lines and their returns, as one table of interactions.
import type { Candidate } from "../files/source";
import { cellAt, holdsInteractions } from "../table";
import { type Head, readHead } from "../tables/header";
import { NOT_GRANTED } from "../tables/platforms";
import { compact, HEADERS } from "../tables/words";
import { joined, type Other, refuseOther, renamed, selected } from "./join";
import { isItemId, type Known, means, ORDER, ORDER_ID, OWN_ID, plainName, type Relations } from "./relations";

/** Names, without their punctuation. */
const ORDERS = new RegExp(`${ORDER}s?(?:headers?|dataset|data|table|export)*$`);
const LINES = new RegExp(
  `(?:${ORDER}s?(?:item|line|detail|product|position|row)|lineitem)s?(?:lookup|dataset|data|table|export)*$`,
);
const PERHAPS_LINES = /^(?:item|line|detail|position|basket|cartitem)s?$/;
const NOT_BOUGHT = /return|refund|review|cancel|wish|ship/;
const RETURNS = /^(?:sales?|orders?)?(?:returns?|returned(?:items|orders)?|refunds?)(?:items|lines)?$/;

/** `order_items` takes the customer, the time and the status of each line from `orders`. */
export async function joinOrders(tables: Relations): Promise<void> {
  const related = (candidate: Candidate): boolean =>
    candidate.role && holdsInteractions(candidate.role)
      ? true
      : !candidate.stated && [LINES, PERHAPS_LINES].some((name) => name.test(plainName(candidate)));
  const found = await tables.all(related);
  // Lines without their orders would all seem to be guests'.
  if (found.some((table) => LINES.test(plainName(table.candidate)) && !tables.has("user", table)))
    await tables.all((one) => ORDERS.test(plainName(one)), true);
  const isOrders = (table: Known): boolean =>
    !table.words.some(isItemId) &&
    table.words.some((word) => ORDER_ID.test(word) || OWN_ID.test(word)) &&
    (ORDERS.test(plainName(table.candidate)) ||
      (tables.has("user", table) &&
        !tables.has("item", table) &&
        !/address|review|payment|grid/i.test(table.candidate.stem)));
  const rank = (table: Known): number =>
    8 * Number(table.candidate.stated === true) +
    4 * Number(tables.has("user", table)) +
    2 * Number(ORDERS.test(plainName(table.candidate))) +
    Number(/order/i.test(table.candidate.stem));
  const [orders] = found.filter(isOrders).sort((a, b) => rank(b) - rank(a));
  if (!orders) return;

  const lines = found.filter((table) => table !== orders && tables.has("item", table) && orderKeys(table, orders));
  const bought = lines.filter(({ candidate }) => !NOT_BOUGHT.test(plainName(candidate)));
  const stated = found.some((table) => table !== orders && table.candidate.stated);
  const chosen = [
    lines.filter(({ candidate: { stated, role } }) => stated || /^(?:train|valid|test)$/.test(role ?? "")),
    stated ? [] : bought.filter(({ candidate }) => LINES.test(plainName(candidate))),
    stated ? [] : bought.filter((table) => !tables.has("user", table)),
  ].find((group) => group.length > 0);
  const head = await withPositions(tables, orders);
  for (const table of chosen ?? []) {
    const [key, orderKey] = orderKeys(table, orders) ?? [0, 0];
    const merge: Other["merge"] = (earlier, later, header, id) =>
      means("user", compact(header)) && /id$/i.test(header) ? refuseOther(earlier, later, header, id) : later;
    const unmatched = tables.has("user", table) ? undefined : `whose order is not in ${orders.candidate.name}`;
    const join = { key: [key], other: { head, key: [orderKey], merge }, prefix: "order", unmatched };
    const { role } = table.candidate;
    tables.replace(table.candidate, joined(await withoutLineId(tables, table), join, tables.rule), {
      role: role && holdsInteractions(role) ? role : "interactions",
      certain: true,
      stated: table.candidate.stated || orders.candidate.stated,
      nested: table.candidate.nested && orders.candidate.nested,
    });
  }
  if (chosen) tables.remove([orders.candidate]);
}

/** The columns by which lines and orders meet: the same header, or else the orders' own id. */
function orderKeys(lines: Known, orders: Known): [number, number] | undefined {
  const ids = lines.words.filter((word) => ORDER_ID.test(word));
  const shared = ids.find((word) => orders.words.includes(word));
  if (shared) return [lines.words.indexOf(shared), orders.words.indexOf(shared)];
  const key = lines.words.indexOf(ids[0]);
  const values = new Set(lines.head.sample.map((row) => cellAt(row, key)));
  const own = [OWN_ID, ORDER_ID].flatMap((id) => [...orders.words.keys()].filter((at) => id.test(orders.words[at])));
  const met = own.find((column) => orders.head.sample.some((row) => values.has(cellAt(row, column))));
  return key >= 0 && own.length > 0 ? [key, met ?? own[0]] : undefined;
}

/** Beside `product_id`, as in Magento, `item_id` numbers the lines. */
async function withoutLineId(tables: Relations, { head, words }: Known): Promise<Head> {
  const column = words.indexOf("itemid");
  if (column < 0 || !words.includes("productid") || tables.rule.named.includes("itemid")) return head;
  return readHead(renamed(head.table, column, "line id", tables.rule), tables.rule.named);
}

/** Instacart has no dates, but numbers each customer's orders. */
async function withPositions(tables: Relations, { head, words }: Known): Promise<Head> {
  const column = words.indexOf("ordernumber");
  if (column < 0 || !words.includes("dayssincepriororder") || tables.rule.named.includes("ordernumber")) return head;
  return readHead(renamed(head.table, column, "time index", tables.rule), tables.rule.named);
}

/** `returns` marks the lines that came back, or without a column of items, whole orders or sums of money. */
export async function joinReturns(tables: Relations): Promise<void> {
  const [returns] = await tables.all((one) => !one.stated && RETURNS.test(plainName(one)), true);
  if (!returns) return;
  const { words, head, candidate } = returns;
  const quantity = words.findIndex((word) => [...HEADERS.quantity, ...HEADERS.returned].some((one) => one.test(word)));
  const whole = !words.some((word) => /item|product|line|sku|qty|quantity/.test(word));
  const amount = whole ? words.findIndex((word) => word.includes("amount")) : -1;
  const statuses = [...words.keys()].filter((column) => /status$|^state$/.test(words[column]));
  const [count, name] = amount >= 0 ? [amount, "refunded amount"] : [quantity, "quantity returned"];
  for (const lines of await tables.all((one) => one !== candidate && one.role === "interactions")) {
    const [orderThere, order] = orderKeys(returns, lines) ?? [];
    const item = lines.words.findIndex((word) => isItemId(word) && words.includes(word));
    if (orderThere === undefined || order === undefined || (item < 0 && !whole)) continue;
    // Only the order's total tells whether a sum is all of it.
    if (amount >= 0 && !lines.words.some((word) => HEADERS.total.some((total) => total.test(word)))) continue;
    const columns = [orderThere, words.indexOf(lines.words[item]), count, words.indexOf("returned")];
    const header = ["order", count < 0 ? "returned" : name, ...(item < 0 ? [] : ["item"])];
    const rows = selected(head.table, header, tables.rule, (cell) => {
      if (statuses.some((column) => NOT_GRANTED.test(compact(cell(head.header?.[column]))))) return false;
      const [id, product, number, flag] = columns.map((column) => cell(head.header?.[column]));
      return [id, count < 0 ? flag || "yes" : number, product].slice(0, header.length);
    });
    const merge: Other["merge"] = (earlier, later) => (count < 0 ? later : String(Number(earlier) + Number(later)));
    const other = { head: await readHead(rows, []), key: item < 0 ? [0] : [0, 2], merge };
    const key = item < 0 ? [order] : [order, item];
    tables.replace(lines.candidate, joined(lines.head, { key, other, prefix: "was" }, tables.rule));
    tables.remove([candidate]);
  }
}
