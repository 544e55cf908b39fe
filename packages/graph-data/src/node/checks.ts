// What can be seen only once a table has been read: signs that it was not what it seemed.
import type { Collector } from "../construct/collector";
import { InputError, quoted } from "../errors";
import { flagOf, type ReadSettings } from "../options";
import { degreeOf } from "../relation";
import { ATTRIBUTES } from "../snapshot/fields";
import type { TrainingData } from "../training-data";
import type { KnownIds } from "./ids";
import { holdsInteractions } from "./table";
import { UNKNOWN_EVENT } from "./tables/events";
import type { TableReport } from "./tables/ingest";
import type { Plan } from "./tables/meanings";
import { PERHAPS_GUESTS } from "./tables/platforms";
import { spaced } from "./tables/words";

const EVENT_ADVICE =
  "Say what each means with --event-types VALUE=view, or cart, like, purchase, dislike, return or none.";

/** A table that shares no id with the interactions has another kind of id, or the wrong column was taken. */
export function refuseStranger(collector: Collector, { name, role, rows }: TableReport, known: KnownIds): void {
  if (rows === 0 || holdsInteractions(role) || role === "items") return;
  const { users, items, mutualLinks, directedLinks, userAttributes } = collector;
  const itemAttributes = collector.catalogue.pairsOf(ATTRIBUTES);
  const links = role === "friends" || directedLinks.length === 0 ? mutualLinks : directedLinks;
  const list = role === "itemAttributes" ? itemAttributes : role === "userAttributes" ? userAttributes : links;
  const [kind, { ids, merged }] = role === "itemAttributes" ? (["item", items] as const) : (["user", users] as const);
  const matched = new Set([...merged].flat());
  const isKnown = (id: number): boolean =>
    id < known[kind] || matched.has(id) || (kind === "item" && collector.catalogue.listed.has(id));
  for (let row = 0; row < list.length; row++) {
    if (isKnown(list.left.get(row)) || (list === links && isKnown(list.right.get(row)))) return;
  }
  if (list.length === 0) return;
  throw new InputError(
    `No ${kind} of ${name} is in the interactions: it has ids like ${quoted(ids[list.left.get(0)])}, and they have ` +
      `${quoted(ids[0])}. Choose another column with --${kind}-column, or use ${flagOf(`${role}File`)} none.`,
  );
}

export function checkTable({ name, role, rows, dropped }: TableReport): void {
  const unknown = dropped.filter(({ reason }) => reason.startsWith(UNKNOWN_EVENT)).sort((a, b) => b.rows - a.rows);
  const total = (drops: typeof dropped): number => drops.reduce((sum, drop) => sum + drop.rows, 0);
  const events = rows + total(dropped.filter(({ reason }) => !reason.startsWith("without")));
  if (2 * total(unknown) > events) {
    throw new InputError(
      `${name}: ${total(unknown)} of ${events} rows have an event that is not known: ` +
        `${unknown
          .slice(0, 5)
          .map(({ reason }) => reason.slice(UNKNOWN_EVENT.length + 1))
          .join(", ")}. ` +
        `${EVENT_ADVICE} If the column holds no events, use --event-column none.`,
    );
  }
  const needed = role === "interactions" || role === "train" || role === "items";
  if (rows === 0 && (needed || dropped.some(({ reason }) => reason.startsWith("without")))) {
    const cause = dropped.length > 0 ? `: its rows are all ${dropped[0].reason.replace(/,$/, "")}` : "";
    throw new InputError(`${name} holds no ${holdsInteractions(role) ? "interactions" : "usable row"}${cause}.`);
  }
}

export function tableWarnings({ name, rows, dropped }: TableReport): string[] {
  const warnings = dropped.map(
    ({ reason, rows: count, firstLine, file }) =>
      `${name}: rows ${reason} were dropped: ${count}, the first on line ${firstLine}${file ? ` of ${file}` : ""}.` +
      (reason.startsWith(UNKNOWN_EVENT) ? ` ${EVENT_ADVICE}` : ""),
  );
  return rows === 0 ? [...warnings, `${name} has no rows.`] : warnings;
}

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
        HINTS[meaning].test(spaced(header[at])) &&
        !/^(?:avg|average|mean)|.rate$/.test(find.words[at]) &&
        find.all(at, (cell) => /^-?[\d.,]+$/.test(cell)),
    );
    if (column === undefined) return [];
    return `${find.label(column)} was ignored. If it is the user's ${meaning}, name it with --${meaning}-column.`;
  });
  return numbers.map((warning) => `${table.name}: ${warning}`);
}

/** Shops book every guest's order to one customer, who then seems to like everything. */
export function refuseSharedAccount({ users, train }: TrainingData): void {
  const usual = train.indices.length / users.size;
  const shared = PERHAPS_GUESTS.find(
    (id) =>
      users.find(id) !== undefined &&
      degreeOf(train, users.indexOf(id)) > Math.max(20 * usual, train.indices.length / 20),
  );
  if (shared === undefined) return;
  throw new InputError(
    `The user "${shared}" has far more items than others, and no email or order tells its rows apart. ` +
      `If it stands for all guests, use --guest-ids=${shared}. If it is one person, use --guest-ids none.`,
  );
}
