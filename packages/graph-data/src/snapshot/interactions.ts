// Interactions as columns of typed arrays. history.ts says what they add up to.
import { hashOf } from "../random";

/** In the order in which interactions of equal time take effect. */
export const INTERACTION_TYPES = ["view", "cart", "like", "purchase", "dislike", "return"] as const;
export type InteractionType = (typeof INTERACTION_TYPES)[number];

/** Each type's number in the `type` column. */
export const TYPE = Object.fromEntries(INTERACTION_TYPES.map((type, code) => [type, code])) as Readonly<
  Record<InteractionType, number>
>;

/** One person's interactions, oldest first. A column is absent if no interaction has a value in it. */
export interface Interactions {
  readonly item: Int32Array;
  /** Indices into `INTERACTION_TYPES`. */
  readonly type: Uint8Array;
  /** Milliseconds since 1970, or the data's own numbers where it has no dates. NaN if not known. */
  readonly time?: Float64Array;
  /** The rating of a like or dislike, or the quantity of a purchase or return. NaN if not known. */
  readonly value?: Float32Array;
  /** Equal among one person's interactions of one order. −1 if not known. */
  readonly order?: Int32Array;
}

/** Everyone's interactions. User u's are the rows from `offsets[u]` up to `offsets[u + 1]`. */
export interface InteractionTable extends Interactions {
  readonly offsets: Int32Array;
}

/** One row of `Interactions`. */
export interface Interaction {
  readonly item: number;
  readonly type: number;
  readonly time?: number;
  readonly value?: number;
  readonly order?: number;
}

type Column = keyof Interactions;
const COLUMNS = ["item", "type", "time", "value", "order"] as const;

export const NO_INTERACTIONS: Interactions = { item: new Int32Array(0), type: new Uint8Array(0) };

/** Rows of which nothing is known yet, with the optional columns that `has` asks for. */
export function allocateInteractions(rows: number, has: (column: Column) => boolean): Interactions {
  return {
    item: new Int32Array(rows),
    type: new Uint8Array(rows),
    ...(has("time") && { time: new Float64Array(rows).fill(Number.NaN) }),
    ...(has("value") && { value: new Float32Array(rows).fill(Number.NaN) }),
    ...(has("order") && { order: new Int32Array(rows).fill(-1) }),
  };
}

/** A view of one user's rows, not a copy. */
export function interactionsOf(table: InteractionTable, user: number): Interactions {
  return sliceInteractions(table, table.offsets[user], table.offsets[user + 1]);
}

/** A view of the rows from `start` up to `end`. */
export function sliceInteractions(table: Interactions, start: number, end: number): Interactions {
  return {
    item: table.item.subarray(start, end),
    type: table.type.subarray(start, end),
    time: table.time?.subarray(start, end),
    value: table.value?.subarray(start, end),
    order: table.order?.subarray(start, end),
  };
}

/** The table of these users' rows. */
export function joinInteractions(users: readonly Interactions[]): InteractionTable {
  const offsets = new Int32Array(users.length + 1);
  for (const [user, rows] of users.entries()) offsets[user + 1] = offsets[user] + rows.item.length;
  const table = allocateInteractions(offsets[users.length], (column) => users.some((rows) => rows[column]));
  for (const [user, rows] of users.entries()) {
    for (const column of COLUMNS) table[column]?.set(rows[column] ?? [], offsets[user]);
  }
  return { ...table, offsets };
}

/** The rows that `keep` accepts. It is called for one user after another. */
export function filterInteractions(
  table: InteractionTable,
  keep: (user: number, row: number) => boolean,
): InteractionTable {
  const offsets = new Int32Array(table.offsets.length);
  const kept = new Int32Array(table.item.length);
  let count = 0;
  for (let user = 0; user + 1 < offsets.length; user++) {
    for (let row = table.offsets[user]; row < table.offsets[user + 1]; row++) if (keep(user, row)) kept[count++] = row;
    offsets[user + 1] = count;
  }
  if (count === kept.length) return table;
  const filtered = allocateInteractions(count, (column) => table[column] !== undefined);
  for (const column of COLUMNS) {
    const [from, to] = [table[column], filtered[column]];
    if (from && to) for (let row = 0; row < count; row++) to[row] = from[kept[row]];
  }
  return { ...filtered, offsets };
}

/** Sorts each stretch of rows that have times, so that a long list that is newest first takes no quadratic time. */
function inOrder(rows: readonly Interaction[]): Interaction[] {
  let stretch = 0;
  return rows
    .map((row) => ({ row, stretch: row.time === undefined ? ++stretch : stretch, time: row.time ?? -Infinity }))
    .sort((a, b) => a.stretch - b.stretch || a.time - b.time)
    .map(({ row }) => row);
}

/** A person's rows with more. Each goes in by its time, and one without a time counts as the latest. */
export function withInteractions(before: Interactions, added: readonly Interaction[]): Interactions {
  const has = (column: Column): boolean =>
    before[column] !== undefined || added.some((row) => row[column] !== undefined);
  const after = allocateInteractions(before.item.length + added.length, has);
  for (const column of COLUMNS) after[column]?.set(before[column] ?? []);
  const rows = inOrder(added);
  const firstUndated = rows.findIndex(({ time }) => time === undefined);
  // From the last to the first, so that each earlier row moves only once.
  for (let position = rows.length - 1, end = before.item.length; position >= 0; position--) {
    const row = rows[position];
    const time = firstUndated < 0 || position < firstUndated ? row.time : undefined;
    let at = end;
    while (at > 0 && (before.time?.[at - 1] ?? Number.NaN) > (time ?? Number.NaN)) at--;
    for (const column of COLUMNS) {
      const values = after[column];
      if (!values) continue;
      values.copyWithin(at + position + 1, at, end);
      values[at + position] = row[column] ?? (column === "order" ? -1 : Number.NaN);
    }
    end = at;
  }
  return after;
}

/** An order only has to differ from the same person's other orders, so an id that is no small number is hashed. */
export function orderKey(id: string): number {
  const number = Number(id);
  const plain = number >= 0 && number < 2 ** 31 && String(number | 0) === id;
  return plain ? number : hashOf(id) >>> 1;
}

/** What a row of the data may say about an interaction. */
export interface InteractionDetails {
  readonly type?: InteractionType;
  readonly time?: number;
  readonly value?: number;
  readonly rating?: number;
  /** Negative for a return. */
  readonly quantity?: number;
  readonly order?: string;
}

/**
 * A row's type. A low rating turns a like or a purchase into a dislike, and a negative quantity into a return.
 * @param stated the type that the row names, or −1
 * @param quantity NaN if the row has none
 */
export function typeOfRow(stated: number, quantity: number, lowRating: boolean): number {
  if (stated >= 0 && stated !== TYPE.like && stated !== TYPE.purchase) return stated;
  if (quantity < 0) return TYPE.return;
  if (lowRating) return TYPE.dislike;
  return stated >= 0 ? stated : Number.isNaN(quantity) ? TYPE.like : TYPE.purchase;
}

/** The number that belongs in the `value` column of a row of this type. Any of them may be NaN. */
export function valueOfRow(type: number, value: number, rating: number, quantity: number): number {
  if (!Number.isNaN(value)) return type === TYPE.return ? Math.abs(value) : value;
  return type === TYPE.like || type === TYPE.dislike ? rating : Math.abs(quantity);
}
