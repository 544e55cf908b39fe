// What can be seen only once a table has been read: signs that it was not what it seemed.
import type { Collector } from "../construct/collector";
import type { IdPool } from "../construct/id-pool";
import { InputError, quoted } from "../errors";
import { flagOf, type ReadSettings } from "../options";
import { degreeOf } from "../relation";
import { ATTRIBUTES } from "../snapshot/fields";
import type { TrainingData } from "../training-data";
import { holdsInteractions } from "./table";
import type { TableReport } from "./tables/ingest";
import type { Plan } from "./tables/plan";

/** How many users and items the interactions name. Ids that come later have higher numbers. */
export interface KnownIds {
  readonly user: number;
  readonly item: number;
}

/** A table that shares no id with the interactions has another kind of id, or the wrong column was taken. */
function refuseStranger(collector: Collector, { name, role }: TableReport, known: KnownIds): void {
  const { users, items, mutualLinks, directedLinks, userAttributes } = collector;
  const itemAttributes = collector.catalogue.pairsOf(ATTRIBUTES);
  const links = role === "friends" || directedLinks.length === 0 ? mutualLinks : directedLinks;
  const list = role === "itemAttributes" ? itemAttributes : role === "userAttributes" ? userAttributes : links;
  const [kind, { ids }] = role === "itemAttributes" ? (["item", items] as const) : (["user", users] as const);
  for (let row = 0; row < list.length; row++) {
    if (list.left.get(row) < known[kind] || (list === links && list.right.get(row) < known[kind])) return;
  }
  if (list.length === 0) return;
  throw new InputError(
    `No ${kind} of ${name} is in the interactions: it has ids like ${quoted(ids[list.left.get(0)])}, and they have ` +
      `${quoted(ids[0])}. Choose another column with --${kind}-column, or use ${flagOf(`${role}File`)} none.`,
  );
}

export function checkTable(collector: Collector, table: TableReport, known: KnownIds): void {
  const { name, role, rows, dropped } = table;
  const lacking = dropped.find(({ reason }) => reason.startsWith("without"));
  const needed = role === "interactions" || role === "train" || role === "items";
  if (rows === 0 && (needed || lacking)) {
    const cause = lacking ? `: its rows are all ${lacking.reason}` : "";
    throw new InputError(`${name} holds no ${holdsInteractions(role) ? "interactions" : "usable row"}${cause}.`);
  }
  if (rows > 0 && !holdsInteractions(role) && role !== "items") refuseStranger(collector, table, known);
}

export function tableWarnings({ name, role, hasHeader, columns, rows, dropped }: TableReport): string[] {
  const warnings = dropped.map(
    (drop) =>
      `${name}: rows ${drop.reason} were dropped: ${drop.rows}, the first on line ${drop.firstLine}${drop.file ? ` of ${drop.file}` : ""}.`,
  );
  if (rows === 0) warnings.push(`${name} has no rows.`);
  const onlyIds = columns.length > 2 && columns.filter(({ meaning }) => meaning).length === 2;
  if (holdsInteractions(role) && !hasHeader && onlyIds) {
    warnings.push(
      `${name} has no header, so every row is a like. ` +
        "Give its other columns a meaning with --rating-column, --quantity-column or --time-column, as in --rating-column 3.",
    );
  }
  return warnings;
}

const UNDONE = /^(?:returns?|returned|refunds?|refunded|cancell?ed|cancellation|voided)$/i;
const HINTS = { rating: /(?:^|[^a-z])(?:ratings?|stars|score|rate)(?:$|[^a-z])/, quantity: /quantity|qty/ } as const;

/** Columns that were ignored although they may say that a row is no like. */
export function overlookedColumns({ role, find, columns }: Plan, settings: ReadSettings): string[] {
  if (!holdsInteractions(role)) return [];
  const { header = [], table } = find.head;
  const used = Object.values(columns).flat();
  const ignored = [...header.keys()].filter((column) => !used.includes(column));
  const numbers = (["rating", "quantity"] as const).flatMap((meaning) => {
    if (columns[meaning]?.length || settings[`${meaning}Column`] !== undefined) return [];
    const column = ignored.find(
      (at) =>
        HINTS[meaning].test(header[at].replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase()) &&
        !/^(?:avg|average|mean)|.rate$/.test(find.words[at]) &&
        find.all(at, (cell) => /^-?[\d.,]+$/.test(cell)),
    );
    if (column === undefined) return [];
    return `${find.label(column)} was ignored. If it is the user's ${meaning}, name it with --${meaning}-column.`;
  });
  const states = ignored.flatMap((column) => {
    const word =
      /(?:status|state|type)$/.test(find.words[column]) && find.values(column).find((cell) => UNDONE.test(cell));
    if (!word || columns.quantity?.some((at) => find.values(at).some((cell) => /^[-(0]/.test(cell)))) return [];
    return `rows with ${quoted(word)} under ${find.label(column)} count as likes. Remove them, or give them a quantity of 0 or less.`;
  });
  return [...numbers, ...states].map((warning) => `${table.name}: ${warning}`);
}

/** A spreadsheet drops leading zeros, and a data frame adds ".0", after which two tables no longer meet. */
export function respelledIds({ kind, ids }: IdPool, known: number): string[] {
  const plain = (id: string): string => id.toLowerCase().replace(/^0+(?=\d+$)|(?<=^\d+)\.0$/, "");
  const later = new Map(ids.slice(known).map((id) => [plain(id), id]));
  const id = later.size > 0 ? ids.slice(0, known).find((one) => later.has(plain(one))) : undefined;
  if (id === undefined) return [];
  return [
    `The interactions have the ${kind} ${quoted(id)}, and another table has ${quoted(later.get(plain(id)) ?? "")}. ` +
      `They count as two ${kind}s. If they are one, write the ids alike in both.`,
  ];
}

/** A spreadsheet shortens long numbers to 9.78031E+12, after which different ids are one. */
export function shortenedIds({ kind, ids }: IdPool): string[] {
  const id = ids.find((candidate) => /^\d\.\d+E\+\d\d$/i.test(candidate));
  return id
    ? [`The ${kind} id ${id} looks like a long number that a spreadsheet has cut short. Export the column as text.`]
    : [];
}

/** Shops book every guest's order to one customer, who then seems to like everything. */
export function sharedAccounts({ users, train }: TrainingData): string[] {
  const usual = train.indices.length / users.size;
  return ["0", "-1", "guest", "Guest", "anonymous", "Anonymous", "NA", "NaN", "null", "NULL", "None"]
    .filter(
      (id) =>
        users.find(id) !== undefined &&
        degreeOf(train, users.indexOf(id)) > Math.max(20 * usual, train.indices.length / 20),
    )
    .map((id) => `The user "${id}" has far more items than others. If it stands for all guests, remove its rows.`);
}

/** They may be typing slips, or codes in which case matters, so they are kept apart. */
export function lookalikeAttributes({ attributes }: TrainingData): string[] {
  const spellings = new Map<string, string>();
  for (const id of attributes.ids) {
    const plain = id.normalize("NFKC").toLowerCase();
    const other = spellings.get(plain);
    if (other)
      return [`${quoted(other)} and ${quoted(id)} count as two attributes. If they are one, spell them alike.`];
    spellings.set(plain, id);
  }
  return [];
}
