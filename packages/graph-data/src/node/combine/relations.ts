// Which tables of a database dump belong together: orders and their lines, products and their stock, ids and their names.
import { InputError, quoted } from "../../errors";
import type { ReadSettings } from "../../options";
import { mainHead } from "../files/listing";
import { isAboutUsers, wordsOf } from "../files/names";
import type { Candidate } from "../files/source";
import { cellAt, holdsInteractions, type Table } from "../table";
import { type Head, namedHeaders, readHead } from "../tables/header";
import { compact, HEADERS, truthOf } from "../tables/words";
import { joined, type LookUp, lookedUp, type Other, renamed } from "./join";
import type { HeaderRule } from "./parts";
import { fromWordPress } from "./woocommerce";

const ORDER = "(?:order|invoice|transaction|basket|receipt|purchase|sale|cart|checkout)";
const ORDER_ID = new RegExp(`^(?:sales?)?(?:${ORDER}(?:id|no|nr|num|number|key|ref|uuid|code)?|id${ORDER})$`);
const OWN_ID = /^(?:id|entityid|uuid)$/;
/** Names, without their punctuation. */
const ORDERS = new RegExp(`${ORDER}s?(?:headers?|dataset|data|table|export)*$`);
const LINES = new RegExp(
  `(?:${ORDER}s?(?:item|line|detail|product|position|row)|lineitem)s?(?:lookup|dataset|data|table|export)*$`,
);
const NOT_BOUGHT = /return|refund|review|cancel|wish|ship/;
const STOCK = /inventor|stock|productmetalookup/;

/** A table with a header, as far as it can be judged from its start. */
interface Known {
  readonly candidate: Candidate;
  readonly head: Head;
  /** Its compact headers. */
  readonly words: readonly string[];
}

/** Whether the header is a usual one for a user or an item. A mere title is not enough. */
function means(what: "user" | "item", word: string): boolean {
  return word !== "title" && HEADERS[what].some((pattern) => pattern.test(word));
}

function isItemId(word: string): boolean {
  return means("item", word) && /(?:id|no|nr|number|code|key|sku|asin|isbn|ean)$|^id/.test(word);
}

function plainName({ stem }: Candidate): string {
  return wordsOf(stem).join("");
}

function singular(word: string): string {
  return word.replace(/ies$/, "y").replace(/(?<=ss|us|x|ch)es$|(?<![su])s$/, "");
}

/** For a column that must have one value for each id. */
function refuseOther(earlier: string, later: string, header: string, id: string): string {
  if (earlier === later) return later;
  throw new InputError(
    `${quoted(id)} has both ${quoted(earlier)} and ${quoted(later)} under ${quoted(header)}, ` +
      "so its rows in another table cannot be matched. Give each its own id.",
  );
}

/** Stock may be listed by warehouse: counts add up, and one yes is enough. */
function addStock(earlier: string, later: string, header: string): string {
  const sum = Number(earlier) + Number(later);
  if (
    !/^is|id$/.test(compact(header)) &&
    /qty|quantity|stock|available|onhand|units/.test(compact(header)) &&
    !Number.isNaN(sum)
  )
    return String(sum);
  return truthOf(earlier) && /stock|available/i.test(header) ? earlier : later;
}

export class Relations {
  private readonly rule: HeaderRule;
  private readonly heads = new Map<Candidate, Promise<Known | undefined>>();
  private candidates: Candidate[] = [];

  constructor(private readonly settings: ReadSettings) {
    this.rule = { named: namedHeaders(settings) };
  }

  /** Nothing for a table without a header. One that cannot be read is left to say so when it is needed. */
  private known(candidate: Candidate): Promise<Known | undefined> {
    const read = async (): Promise<Known | undefined> => {
      if (this.settings.header === false && candidate.role && holdsInteractions(candidate.role)) return undefined;
      const head = await mainHead(await candidate.open(), this.rule);
      return head.header && { candidate, head, words: head.header.map(compact) };
    };
    const known =
      this.heads.get(candidate) ??
      read().catch((error) => (error instanceof InputError ? undefined : Promise.reject(error)));
    this.heads.set(candidate, known);
    return known;
  }

  private async all(wanted: (candidate: Candidate) => boolean): Promise<Known[]> {
    const known = await Promise.all(this.candidates.filter(wanted).map((candidate) => this.known(candidate)));
    return known.filter((one) => one !== undefined);
  }

  private has(what: "user" | "item", { words }: Known): boolean {
    const stated = this.settings[`${what}Column`];
    return words.some((word) => means(what, word) || (stated !== undefined && word === compact(stated)));
  }

  /** Whether the table has columns for users and for items. Undefined if it has no header to tell by. */
  async hasPairs(candidate: Candidate): Promise<boolean | undefined> {
    const known = await this.known(candidate);
    return known && this.has("user", known) && this.has("item", known);
  }

  private replace(candidate: Candidate, table: Table, changes: Partial<Candidate> = {}): Candidate {
    const result = { ...candidate, open: async () => [table], ...changes };
    this.candidates = this.candidates.map((one) => (one === candidate ? result : one));
    return result;
  }

  private remove(used: readonly Candidate[]): void {
    this.candidates = this.candidates.filter((candidate) => !used.includes(candidate));
  }

  /** The same tables, with those that only complete another joined to it. */
  async joinAll(candidates: readonly Candidate[]): Promise<Candidate[]> {
    this.candidates = await fromWordPress(candidates, this.rule);
    if (this.candidates.length < 2) return this.candidates;
    await this.lookUpNames();
    await this.joinOrders();
    await this.joinStock();
    await this.translateItemIds();
    return this.candidates;
  }

  /** The headers under which the interactions have their items. */
  private async itemWords(): Promise<string[]> {
    const tables = await this.all(({ role }) => role !== undefined && holdsInteractions(role));
    return tables.flatMap(({ words }) => words.filter((word) => means("item", word)));
  }

  /** `aisle_id` becomes `aisle`, by way of a table called aisles with an id and a name. */
  private async lookUpNames(): Promise<void> {
    const used: Candidate[] = [];
    const hosts = await this.all(({ role }) => role !== undefined && role !== "friends" && role !== "follows");
    const itemWords = await this.itemWords();
    for (const host of hosts) {
      const lookUps: LookUp[] = [];
      for (const [key, word] of host.words.entries()) {
        if (this.rule.named.includes(word) || itemWords.includes(word) || ORDER_ID.test(word)) continue;
        const found = await this.findLookUp(host, key);
        if (!found || (found.candidate.role === "items" && host.candidate.role !== "items")) continue;
        lookUps.push(found.lookUp);
        used.push(found.candidate);
      }
      if (lookUps.length > 0) this.replace(host.candidate, lookedUp(host.head, lookUps, this.rule));
    }
    const names = used.map(({ name }) => name);
    this.remove(this.candidates.filter(({ name }) => names.includes(name)));
  }

  private async findLookUp(host: Known, key: number): Promise<{ candidate: Candidate; lookUp: LookUp } | undefined> {
    const [word, header = ""] = [host.words[key], host.head.header?.[key]];
    const bare = header.replace(/[\s_.-]*ids?$|^id_/i, "");
    const noun = singular(compact(bare));
    const isId = bare !== header && noun !== "" && !/^(?:item|product|variant|parent)$/.test(noun);
    const about = (candidate: Candidate): boolean => {
      if (candidate.stated || candidate.name === host.candidate.name) return false;
      if (means("user", word)) return isAboutUsers(candidate.stem) && !candidate.role;
      if (!isId) return /translation/i.test(candidate.stem);
      const name = singular(plainName(candidate).replace(/(?:names?|lookup|list|dataset|data|table)+$/, ""));
      return name.endsWith(noun) || (name.length > 2 && noun.endsWith(name) && candidate.role !== "items");
    };
    for (const { candidate, head, words } of await this.all(about)) {
      const id = [word.replace(/ids$/, "id"), ...(isId ? ["id"] : [])]
        .map((one) => words.indexOf(one))
        .find((at) => at >= 0);
      let names = [
        `(?:${noun}|${singular(plainName(candidate))})(?:name|title|label)?`,
        "name|title|label|value|companyname",
        "description",
      ];
      // Olist gives a customer a new id with each order, and has its categories in two languages.
      if (means("user", word)) names = ["(?:user|customer)uniqueid"];
      else if (!isId) names = [`${word}.+`];
      const value = names
        .map((name) => words.findIndex((one) => new RegExp(`^(?:${name})$`).test(one)))
        .find((at) => at >= 0);
      // A table with items in it says which item has what, and is not a list of names.
      const links = candidate.role !== "items" && words.some((one, at) => at !== id && isItemId(one));
      if (id === undefined || value === undefined || links || word === "") continue;
      const result = means("user", word) || !isId ? header : /ids$/i.test(header) ? `${bare}s` : bare;
      if (result !== header && host.words.includes(compact(result))) continue;
      return { candidate, lookUp: { key, other: { head, key: id }, value, header: result } };
    }
    return undefined;
  }

  /** `order_items` takes the customer, the time and the status of each line from `orders`. */
  private async joinOrders(): Promise<void> {
    const related = (candidate: Candidate): boolean =>
      candidate.role && holdsInteractions(candidate.role)
        ? true
        : !candidate.stated && LINES.test(plainName(candidate));
    const tables = await this.all(related);
    const isOrders = (table: Known): boolean =>
      !table.words.some(isItemId) &&
      table.words.some((word) => ORDER_ID.test(word) || OWN_ID.test(word)) &&
      (ORDERS.test(plainName(table.candidate)) ||
        (this.has("user", table) &&
          !this.has("item", table) &&
          !/address|review|payment|grid/i.test(table.candidate.stem)));
    const rank = (table: Known): number =>
      8 * Number(table.candidate.stated === true) +
      4 * Number(this.has("user", table)) +
      2 * Number(ORDERS.test(plainName(table.candidate))) +
      Number(/order/i.test(table.candidate.stem));
    const [orders] = tables.filter(isOrders).sort((a, b) => rank(b) - rank(a));
    if (!orders) return;

    const lines = tables.filter(
      (table) => table !== orders && this.has("item", table) && this.orderKeys(table, orders),
    );
    const bought = lines.filter(({ candidate }) => !NOT_BOUGHT.test(plainName(candidate)));
    const stated = tables.some((table) => table !== orders && table.candidate.stated);
    const chosen = [
      lines.filter(({ candidate: { stated, role } }) => stated || /^(?:train|valid|test)$/.test(role ?? "")),
      stated ? [] : bought.filter(({ candidate }) => LINES.test(plainName(candidate))),
      stated ? [] : bought.filter((table) => !this.has("user", table)),
    ].find((group) => group.length > 0);
    for (const table of chosen ?? []) {
      const [key, orderKey] = this.orderKeys(table, orders) ?? [0, 0];
      const merge: Other["merge"] = (earlier, later, header, id) =>
        means("user", compact(header)) && /id$/i.test(header) ? refuseOther(earlier, later, header, id) : later;
      const unmatched = this.has("user", table) ? undefined : `whose order is not in ${orders.candidate.name}`;
      const join = { key, other: { head: orders.head, key: orderKey, merge }, prefix: "order", unmatched };
      const { role } = table.candidate;
      this.replace(table.candidate, joined(await this.withoutLineId(table), join, this.rule), {
        role: role && holdsInteractions(role) ? role : "interactions",
        certain: true,
        stated: table.candidate.stated || orders.candidate.stated,
        nested: table.candidate.nested && orders.candidate.nested,
      });
    }
    if (chosen) this.remove([orders.candidate]);
  }

  /** The columns by which lines and orders meet: the same header, or else the orders' own id. */
  private orderKeys(lines: Known, orders: Known): [number, number] | undefined {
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
  private async withoutLineId({ head, words }: Known): Promise<Head> {
    const column = words.indexOf("itemid");
    if (column < 0 || !words.includes("productid") || this.rule.named.includes("itemid")) return head;
    return readHead(renamed(head.table, column, "line id", this.rule), this.rule.named);
  }

  /** The column of another table that has the ids of the items table: one with the same header, or its `id`. */
  private itemKeys(items: Known, other: Known): [inItems: number, inOther: number] | undefined {
    const ids = other.words.filter((word) => isItemId(word) || /(?:book|movie|product|item)id$/.test(word));
    const shared = ids.find((word) => items.words.includes(word));
    if (shared) return [items.words.indexOf(shared), other.words.indexOf(shared)];
    const own = items.words.findIndex((word) => OWN_ID.test(word));
    const id = ids.includes("productid") ? "productid" : ids.find((word) => word.endsWith("id"));
    return own >= 0 && id ? [own, other.words.indexOf(id)] : undefined;
  }

  /** `products` takes the columns of `inventory`. */
  private async joinStock(): Promise<void> {
    const isStock = (one: Candidate): boolean =>
      !one.stated && (one.role ?? "items") === "items" && STOCK.test(plainName(one));
    for (const stock of await this.all(isStock)) {
      const [items, ...others] = await this.all((one) => one.role === "items" && !one.stated && !isStock(one));
      const keys = items && others.length === 0 ? this.itemKeys(items, stock) : undefined;
      if (!keys) continue;
      const join = { key: keys[0], other: { head: stock.head, key: keys[1], merge: addStock }, prefix: "stock" };
      this.replace(items.candidate, joined(items.head, join, this.rule));
      this.remove([stock.candidate]);
    }
  }

  /** Attributes may be listed under another id than the interactions use, where the items table has both. */
  private async translateItemIds(): Promise<void> {
    const [items] = await this.all(({ role }) => role === "items");
    const word = (await this.itemWords()).find((one) => isItemId(one) && items?.words.includes(one));
    if (!word) return;
    for (const table of await this.all(({ role }) => role === "itemAttributes")) {
      const keys = table.words.includes(word) ? undefined : this.itemKeys(items, table);
      const value = items.words.indexOf(word);
      if (!keys) continue;
      const ids = new Set(items.head.sample.map((row) => cellAt(row, value)));
      const sameHeader = items.words[keys[0]] === table.words[keys[1]];
      if (!sameHeader && table.head.sample.some((row) => ids.has(cellAt(row, keys[1])))) continue;
      const lookUp = {
        key: keys[1],
        other: { head: items.head, key: keys[0], merge: refuseOther },
        value,
        header: items.head.header?.[value] ?? word,
        unmatched: `whose item is not in ${items.candidate.name}`,
      };
      this.replace(table.candidate, lookedUp(table.head, [lookUp], this.rule));
    }
  }
}
