// What other tables add to a catalogue: names for ids, stock, and attributes that are listed under another id.
import { isAboutUsers } from "../files/names";
import type { Candidate } from "../files/source";
import { cellAt, holdsInteractions } from "../table";
import { readHead } from "../tables/header";
import { compact, truthOf } from "../tables/words";
import { joined, type LookUp, lookedUp, refuseOther, renamed } from "./join";
import { isItemId, type Known, means, ORDER_ID, OWN_ID, plainName, type Relations } from "./relations";

const VARIANTS = /^(?:product|item)?(?:variant|variation)s?$/;
const STOCK = /inventor|stock|productmetalookup/;

function singular(word: string): string {
  return word.replace(/ies$/, "y").replace(/(?<=ss|us|x|ch)es$|(?<![su])s$/, "");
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

/** The headers under which the interactions have their items. */
async function itemWordsOf(tables: Relations): Promise<string[]> {
  const found = await tables.all(({ role }) => role !== undefined && holdsInteractions(role));
  return found.flatMap(({ words }) => words.filter((word) => means("item", word)));
}

/** `aisle_id` becomes `aisle`, by way of a table called aisles with an id and a name. */
export async function lookUpNames(tables: Relations): Promise<void> {
  const used: Candidate[] = [];
  const hosts = await tables.all(({ role }) => role !== undefined && role !== "friends" && role !== "follows");
  const itemWords = await itemWordsOf(tables);
  for (const host of hosts) {
    const lookUps: LookUp[] = [];
    for (const [key, word] of host.words.entries()) {
      if (tables.rule.named.includes(word) || itemWords.includes(word) || ORDER_ID.test(word)) continue;
      const found = await findLookUp(tables, host, key);
      if (!found || (found.candidate.role === "items" && host.candidate.role !== "items")) continue;
      lookUps.push(found.lookUp);
      used.push(found.candidate);
    }
    if (lookUps.length > 0) tables.replace(host.candidate, lookedUp(host.head, lookUps, tables.rule));
  }
  tables.remove(used);
}

async function findLookUp(
  tables: Relations,
  host: Known,
  key: number,
): Promise<{ candidate: Candidate; lookUp: LookUp } | undefined> {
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
  for (const { candidate, head, words } of await tables.all(about, host.candidate.role !== "interactions")) {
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
    return { candidate, lookUp: { key, other: { head, key: [id] }, value, header: result } };
  }
  return undefined;
}

/** The column of another table that has the ids of the items table: one with the same header, or its `id`. */
function itemKeys(items: Known, other: Known): [inItems: number, inOther: number] | undefined {
  const ids = other.words.filter((word) => isItemId(word) || /(?:book|movie|product|item)id$/.test(word));
  const shared = ids.find((word) => items.words.includes(word));
  if (shared) return [items.words.indexOf(shared), other.words.indexOf(shared)];
  const own = items.words.findIndex((word) => OWN_ID.test(word));
  const id = ids.includes("productid") ? "productid" : ids.find((word) => word.endsWith("id"));
  return own >= 0 && id ? [own, other.words.indexOf(id)] : undefined;
}

/** Where the orders name variants, `variants` is the items table, and takes the columns of `products`. */
export async function joinVariants(tables: Relations): Promise<void> {
  const isVariants = (one: Candidate): boolean => !one.stated && VARIANTS.test(plainName(one));
  const [variants] = await tables.all(isVariants);
  if (!variants) return;
  const [items, ...others] = await tables.all((one) => one.role === "items" && !one.stated && !isVariants(one));
  const key = variants.words.indexOf("productid");
  if (!items || others.length > 0 || key < 0 || items.words.some((word) => word.endsWith("sku"))) return;
  const own = items.words.findIndex((word) => word === "productid" || OWN_ID.test(word));
  const ordered = await itemWordsOf(tables);
  if (own < 0 || ordered.includes("productid") || !ordered.some((word) => /sku$|^variant/.test(word))) return;
  // A variant's own name is often only its size.
  const name = variants.words.findIndex((word) => /^(?:name|title)$/.test(word));
  const { table } = variants.head;
  const host = name < 0 ? variants.head : await readHead(renamed(table, name, "variant name", tables.rule), []);
  const join = { key: [key], other: { head: items.head, key: [own] }, prefix: "product" };
  tables.replace(items.candidate, joined(host, join, tables.rule));
  tables.remove([variants.candidate]);
}

/** `products` takes the columns of `inventory`. */
export async function joinStock(tables: Relations): Promise<void> {
  const isStock = (one: Candidate): boolean =>
    !one.stated && (one.role ?? "items") === "items" && STOCK.test(plainName(one));
  if (!tables.candidates.some((one) => one.role === "items" && !isStock(one))) return;
  for (const stock of await tables.all(isStock, true)) {
    const [items, ...others] = await tables.all((one) => one.role === "items" && !isStock(one));
    const keys = items && others.length === 0 ? itemKeys(items, stock) : undefined;
    if (!keys) continue;
    const join = { key: [keys[0]], other: { head: stock.head, key: [keys[1]], merge: addStock }, prefix: "stock" };
    tables.replace(items.candidate, joined(items.head, join, tables.rule));
    tables.remove([stock.candidate]);
  }
}

/** Attributes may be listed under another id than the interactions use, where the items table has both. */
export async function translateItemIds(tables: Relations): Promise<void> {
  const [items] = await tables.all(({ role }) => role === "items");
  const word = (await itemWordsOf(tables)).find((one) => isItemId(one) && items?.words.includes(one));
  if (!word) return;
  for (const table of await tables.all(({ role }) => role === "itemAttributes")) {
    const keys = table.words.includes(word) ? undefined : itemKeys(items, table);
    const value = items.words.indexOf(word);
    if (!keys) continue;
    const ids = new Set(items.head.sample.map((row) => cellAt(row, value)));
    const sameHeader = items.words[keys[0]] === table.words[keys[1]];
    if (!sameHeader && table.head.sample.some((row) => ids.has(cellAt(row, keys[1])))) continue;
    const lookUp = {
      key: keys[1],
      other: { head: items.head, key: [keys[0]], merge: refuseOther },
      value,
      header: items.head.header?.[value] ?? word,
      unmatched: `whose item is not in ${items.candidate.name}`,
    };
    tables.replace(table.candidate, lookedUp(table.head, [lookUp], tables.rule));
  }
}
