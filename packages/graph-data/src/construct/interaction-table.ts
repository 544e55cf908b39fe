// From the gathered rows to each user's interactions: in order, and each with its type.
import { InputError } from "../errors";
import {
  allocateInteractions,
  type Interactions,
  type InteractionTable,
  typeOfRow,
  valueOfRow,
} from "../snapshot/interactions";
import { type Collector, PART } from "./collector";
import type { Numbering } from "./id-pool";
import type { Column } from "./pair-list";
import { rangeOf } from "./ratings";

export interface SortedInteractions {
  readonly table: InteractionTable;
  /** The `PART` that each row was given in. */
  readonly parts?: Uint8Array;
}

/** What is read of each row, in the order of the sort's keys. The type and the rest make the order of rows irrelevant. */
const [TIME, ITEM, TYPE, QUANTITY, RATING, VALUE, ORDER, PART_GIVEN, WIDTH] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** A column with one quantity of 0 or less says nothing. */
function quantitiesCount(source: Collector): boolean {
  if (!source.quantities.used) return false;
  const [lowest, highest] = rangeOf(source, source.quantities);
  if (source.doubts.quantity && lowest < 0 && lowest < highest) throw source.doubts.quantity;
  return lowest < highest || lowest > 0;
}

/**
 * The collector's rows whose user and item are kept, grouped by user, and a table that has their items and times.
 * Those are copied on the way, since to fetch them user by user would wait for memory at every row.
 */
function groupByUser(
  { events, times, types, quantities, ratings, values, orders, parts }: Collector,
  users: Numbering,
  items: Numbering,
  allocate: (rows: number) => Interactions,
): { table: InteractionTable; rows: Int32Array } {
  const all = items.vocabulary.size === items.indexOf.length;
  const isKept = (row: number): boolean => all || items.indexOf[events.right.get(row)] >= 0;
  const counts = new Int32Array(users.indexOf.length);
  for (let row = 0; row < events.length; row++) if (isKept(row)) counts[events.left.get(row)]++;
  const { size } = users.vocabulary;
  const offsets = new Int32Array(size + 1);
  for (const [number, user] of users.indexOf.entries()) if (user >= 0) offsets[user + 1] += counts[number];
  for (let user = 0; user < size; user++) offsets[user + 1] += offsets[user];
  const ends = offsets.slice(0, size);
  const table = { ...allocate(offsets[size]), offsets };
  const { item, time } = table;
  const more = [types, quantities, ratings, values, orders, parts].some(({ used }) => used);
  const rows = new Int32Array(offsets[size]);
  for (let row = 0; row < events.length; row++) {
    const user = users.indexOf[events.left.get(row)];
    if (user < 0 || !isKept(row)) continue;
    const at = ends[user]++;
    // Without other columns, nothing goes back to the collector's row.
    if (more) rows[at] = row;
    item[at] = items.indexOf[events.right.get(row)];
    if (time) time[at] = times.get(row);
  }
  return { table, rows };
}

function compareRows(cells: Float64Array, a: number, b: number): number {
  for (let key = 0; key < WIDTH; key++) {
    if (cells[a + key] !== cells[b + key]) return cells[a + key] < cells[b + key] ? -1 : 1;
  }
  return 0;
}

/** Sorts and types one user's rows at a time, in arrays that are reused for the next. */
class UserRows {
  /** [rows, WIDTH]. What a row does not say is −Infinity, which sorts first. */
  private cells = new Float64Array(0);
  private positions = new Int32Array(0);
  private readonly columns: [key: number, column: Column][];
  /** By item: the time of the user's latest rating, and by how much the ratings of that time pass the line. */
  private readonly latest: Float64Array;
  private readonly surplus: Float64Array;
  /** By item: bit 1 for a low rating and bit 2 for a high one, then the `PART` from bit 4 on. */
  private readonly seen: Uint8Array;

  constructor(
    private readonly source: Collector,
    items: Numbering,
    private readonly likedFrom: number,
    private readonly out: SortedInteractions,
    private readonly keepLineOrder: boolean,
  ) {
    const { types, quantities, ratings, values, orders, parts } = source;
    const wanted: [number, Column, unknown][] = [
      [TYPE, types, true],
      [QUANTITY, quantities, quantitiesCount(source)],
      [RATING, ratings, true],
      [VALUE, values, true],
      [ORDER, orders, true],
      [PART_GIVEN, parts, out.parts],
    ];
    this.columns = wanted.flatMap(([key, column, counts]) => (column.used && counts ? [[key, column]] : []));
    const { size } = items.vocabulary;
    [this.latest, this.surplus, this.seen] = [new Float64Array(size), new Float64Array(size), new Uint8Array(size)];
  }

  /** Writes the rows to the table, from `start` on. */
  write(rows: Int32Array, start: number): void {
    const positions = this.sorted(rows, start);
    const { cells, latest, surplus, seen } = this;
    const { table, parts } = this.out;
    const weighed = parts !== undefined || this.source.ratings.used;
    for (let at = 0; weighed && at < positions.length; at++) this.weigh(positions[at], rows[positions[at] / WIDTH]);
    const known = (cell: number): number => (cell === -Infinity ? Number.NaN : cell);
    for (let row = start; row < start + positions.length; row++) {
      const at = positions[row - start];
      const item = cells[at + ITEM];
      const rating = known(cells[at + RATING]);
      const quantity = known(cells[at + QUANTITY]);
      const stated = Math.max(0, cells[at + TYPE]) - 1;
      // A rating that a later one replaced keeps its own type. The other rows of a rated pair take the one that stands.
      const replaced = !Number.isNaN(rating) && cells[at + TIME] < latest[item];
      const low = replaced ? rating < this.likedFrom : (seen[item] & 3) !== 0 && surplus[item] < -1e-9;
      table.item[row] = item;
      table.type[row] = typeOfRow(stated, quantity, low);
      if (table.time) table.time[row] = known(cells[at + TIME]);
      if (table.value) table.value[row] = valueOfRow(table.type[row], known(cells[at + VALUE]), rating, quantity);
      if (table.order) table.order[row] = Math.max(0, cells[at + ORDER]) - 1;
      if (parts) parts[row] = cells[at + PART_GIVEN];
    }
    for (let at = 0; weighed && at < positions.length; at++) seen[cells[positions[at] + ITEM]] = 0;
  }

  /** Reads the rows into `cells`, and gives the places at which they begin there, in order. */
  private sorted(rows: Int32Array, start: number): Int32Array {
    if (this.positions.length < rows.length) {
      this.positions = new Int32Array(2 * rows.length);
      this.cells = new Float64Array(WIDTH * this.positions.length).fill(-Infinity);
    }
    const { cells } = this;
    const { item, time } = this.out.table;
    const positions = this.positions.subarray(0, rows.length);
    for (let at = 0; at < rows.length; at++) {
      positions[at] = WIDTH * at;
      cells[WIDTH * at + ITEM] = item[start + at];
      if (time) cells[WIDTH * at + TIME] = Number.isNaN(time[start + at]) ? -Infinity : time[start + at];
    }
    for (const [key, column] of this.columns) {
      for (let at = 0; at < rows.length; at++) {
        const value = column.get(rows[at]);
        cells[WIDTH * at + key] = Number.isNaN(value) ? -Infinity : value;
      }
    }
    if (this.keepLineOrder) return positions.sort((a, b) => cells[a + TIME] - cells[b + TIME] || a - b);
    // A log is mostly in order already, which an insertion sort makes use of. Its worst case suits only few rows.
    if (rows.length > 100) return positions.sort((a, b) => compareRows(cells, a, b));
    for (let next = 1; next < rows.length; next++) {
      let at = next;
      for (; at > 0 && compareRows(cells, positions[at - 1], WIDTH * next) > 0; at--) positions[at] = positions[at - 1];
      positions[at] = WIDTH * next;
    }
    return positions;
  }

  /** A pair's latest rating stands. Ratings that are equally late, or have no time, are averaged. */
  private weigh(at: number, row: number): void {
    const { cells, latest, surplus, seen, source } = this;
    const item = cells[at + ITEM];
    const rating = cells[at + RATING];
    const time = cells[at + TIME];
    if (this.out.parts) {
      seen[item] |= cells[at + PART_GIVEN] << 2;
      if (seen[item] >> 2 !== cells[at + PART_GIVEN]) refuseOverlap(source, row, seen[item] >> 2);
    }
    if (rating === -Infinity) return;
    if ((seen[item] & 3) === 0 || time > latest[item]) surplus[item] = 0;
    latest[item] = time;
    surplus[item] += rating - this.likedFrom;
    seen[item] |= rating < this.likedFrom ? 1 : 2;
    if ((seen[item] & 3) === 3 && source.doubts.time) throw source.doubts.time;
  }
}

function refuseOverlap({ users, items, events }: Collector, row: number, parts: number): never {
  const [user, item] = [users.ids[events.left.get(row)], items.ids[events.right.get(row)]].map((id) =>
    JSON.stringify(id),
  );
  const names = Object.entries(PART).flatMap(([name, bit]) => (parts & bit ? [name] : []));
  throw new InputError(
    `The split overlaps: user ${user} has item ${item} in both ${names.join(" and ")}. ` +
      "Keep each pair in one part, or pool the parts and split them anew with --split-by.",
  );
}

/**
 * @param likedFrom the lowest rating that is a like
 * @param keepParts whether a split that the rows give stands
 */
export function sortInteractions(
  source: Collector,
  { users, items }: Readonly<Record<"users" | "items", Numbering>>,
  {
    likedFrom = -Infinity,
    keepParts,
    keepLineOrder = false,
  }: { readonly likedFrom?: number; readonly keepParts: boolean; readonly keepLineOrder?: boolean },
): SortedInteractions {
  const { times, values, ratings, quantities, orders } = source;
  const used = {
    time: times.used,
    value: values.used || ratings.used || quantities.used,
    order: orders.used,
  };
  const allocate = (length: number): Interactions =>
    allocateInteractions(length, (column) => Reflect.get(used, column));
  const { table, rows } = groupByUser(source, users, items, allocate);
  const { offsets } = table;
  const out = { table, parts: keepParts && source.parts.used ? new Uint8Array(rows.length) : undefined };
  const writer = new UserRows(source, items, likedFrom, out, keepLineOrder);
  for (let user = 0; user < users.vocabulary.size; user++) {
    writer.write(rows.subarray(offsets[user], offsets[user + 1]), offsets[user]);
  }
  if (used.value) sortTies(table);
  // The filters, or a scale, may have left a column without a value.
  const { time, value, order, ...always } = table;
  const known = {
    time: time?.some(Number.isFinite),
    value: value?.some(Number.isFinite),
    order: order?.some((key) => key >= 0),
  };
  return {
    ...out,
    table: { ...always, ...(known.time && { time }), ...(known.value && { value }), ...(known.order && { order }) },
  };
}

/** Puts a pair's rows of equal time in the order of the types that their ratings and quantities gave them. */
function sortTies({ offsets, item, type, time, value, order }: InteractionTable): void {
  const columns = [type, value, order].filter((column) => column !== undefined);
  const compare = (a: number, b: number): number => {
    const column = columns.find((values) => !Object.is(values[a], values[b]));
    return column ? (Number.isNaN(column[a]) || column[a] < column[b] ? -1 : 1) : 0;
  };
  for (let user = 0; user + 1 < offsets.length; user++) {
    for (let start = offsets[user], end = start + 1; start < offsets[user + 1]; start = end++) {
      while (end < offsets[user + 1] && item[end] === item[start] && Object.is(time?.[end], time?.[start])) end++;
      if (end === start + 1) continue;
      const rows = Array.from({ length: end - start }, (_, at) => start + at).sort(compare);
      for (const column of columns)
        column.set(
          rows.map((row) => column[row]),
          start,
        );
    }
  }
}
