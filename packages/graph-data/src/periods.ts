// Where held-out pairs come after the training pairs, the rows are cut at the same moments, so that a repeat purchase
// or a return from after a cut is not seen before it.
import { type Relation, rowOf } from "./relation";
import { filterInteractions, type InteractionTable } from "./snapshot/interactions";

/** What was known when a split's pairs happened. It holds nothing of a later split. */
export type Period =
  /** Everyone's time is cut at one moment. `rows` are all up to the split's end, and its own are those `from` then. */
  | { readonly by: "time"; readonly from: number; readonly rows: InteractionTable }
  /** Each user's time is cut on its own. `rows` are those that came before the user's pairs of the split. */
  | { readonly by: "user"; readonly rows: InteractionTable };

export interface Periods {
  readonly training: () => InteractionTable;
  readonly valid: () => Period;
  readonly test: () => Period;
}

const PARTS = ["train", "valid", "test"] as const;
type Parts = Readonly<Record<(typeof PARTS)[number], Relation>>;

/** March 1973, in milliseconds. Smaller times are positions, or days from some start. */
const EARLIEST_DATE = 1e11;
const TIMES_SAMPLED = 1000;

export function isDate(time: number): boolean {
  return time >= EARLIEST_DATE && time < Infinity;
}

/** Whether most of the times are dates. One that is not finite is unknown. */
export function areDates(times: Float64Array | undefined): boolean {
  let balance = 0;
  for (let at = 0; times && at < times.length; at += Math.ceil(times.length / TIMES_SAMPLED)) {
    if (Number.isFinite(times[at])) balance += isDate(times[at]) ? 1 : -1;
  }
  return balance > 0;
}

/** For each part and user, when the user's first pair of that part began, and when their last one did. */
export interface Spans {
  readonly first: Float64Array[];
  readonly last: Float64Array[];
}

export function emptySpans(users: number): Spans {
  const filled = (value: number): Float64Array[] => PARTS.map(() => new Float64Array(users).fill(value));
  return { first: filled(Infinity), last: filled(-Infinity) };
}

/** @param part 0 for training, 1 for validation and 2 for test */
export function widen({ first, last }: Spans, part: number, user: number, time: number): void {
  first[part][user] = Math.min(first[part][user], time);
  last[part][user] = Math.max(last[part][user], time);
}

function spansOf({ offsets, item, time }: InteractionTable, parts: Parts): Spans {
  const spans = emptySpans(parts.train.rows);
  const partOf = new Int8Array(parts.train.columns).fill(-1);
  for (let user = 0; time && user < parts.train.rows; user++) {
    for (let part = 0; part < PARTS.length; part++)
      for (const one of rowOf(parts[PARTS[part]], user)) partOf[one] = part;
    // Rows are oldest first, so a pair's first row with a time is its beginning.
    for (let row = offsets[user]; row < offsets[user + 1]; row++) {
      const part = partOf[item[row]];
      if (part < 0 || Number.isNaN(time[row])) continue;
      partOf[item[row]] = -1;
      widen(spans, part, user, time[row]);
    }
    for (let row = offsets[user]; row < offsets[user + 1]; row++) partOf[item[row]] = -1;
  }
  return spans;
}

const least = (values: Float64Array): number => values.reduce((a, b) => Math.min(a, b), Infinity);
const greatest = (values: Float64Array): number => values.reduce((a, b) => Math.max(a, b), -Infinity);

/** How a split that came with the data follows time, if it does. Parts that have no pairs are no obstacle. */
export function chronologyOf({ first, last }: Spans): "time" | "user" | undefined {
  const steps = [
    [0, 1],
    [1, 2],
    [0, 2],
  ];
  const [from, until] = [first.map(least), last.map(greatest)];
  if (Math.min(from[1], from[2]) === Infinity) return undefined;
  if (steps.every(([earlier, later]) => until[earlier] < from[later])) return "time";
  const follows = steps.every(([earlier, later]) => last[earlier].every((time, user) => time <= first[later][user]));
  // Users whose rows all have one time are in order whatever the split.
  const moves = first[0].some((time, user) => time < Math.max(last[1][user], last[2][user]));
  return follows && moves ? "user" : undefined;
}

function byTime(table: InteractionTable, { first }: Spans): Periods {
  const testFrom = least(first[2]);
  const validFrom = Math.min(least(first[1]), testFrom);
  const before = (end: number): InteractionTable =>
    filterInteractions(table, (_, row) => !((table.time?.[row] ?? end) >= end));
  return {
    training: () => before(validFrom),
    valid: () => ({ by: "time", from: validFrom, rows: before(testFrom) }),
    test: () => ({ by: "time", from: testFrom, rows: table }),
  };
}

function byUser(table: InteractionTable, parts: Parts, { first }: Spans): Periods {
  const before = (part: number): InteractionTable => {
    const heldBy = new Int32Array(parts.train.columns).fill(-1);
    let [marked, end] = [-1, 0];
    return filterInteractions(table, (user, row) => {
      if (marked !== user) {
        for (const name of PARTS.slice(part)) for (const item of rowOf(parts[name], user)) heldBy[item] = user;
        [marked, end] = [user, Math.min(first[part][user], first[2][user])];
      }
      return heldBy[table.item[row]] !== user && !((table.time?.[row] ?? end) > end);
    });
  };
  return {
    training: () => before(1),
    valid: () => ({ by: "user", rows: before(1) }),
    test: () => ({ by: "user", rows: before(2) }),
  };
}

/**
 * The rows that belong with each part of a split that follows time. Nothing for any other split.
 * @param method how the split was made. A given one follows time if its pairs show that it does.
 */
export function periodsOf(table: InteractionTable, parts: Parts, method: string): Periods | undefined {
  if (!table.time || !["time", "leave-last-out", "given"].includes(method)) return undefined;
  const spans = spansOf(table, parts);
  const by = method === "given" ? chronologyOf(spans) : method === "time" ? "time" : "user";
  return by && (by === "time" ? byTime(table, spans) : byUser(table, parts, spans));
}
