import type { Dataset } from "../dataset";
import { InputError } from "../errors";
import { type DatasetSettings, datasetOptions } from "../options";
import { areDates, chronologyOf, emptySpans, type Spans, widen } from "../periods";
import { Random } from "../random";
import { pairRows, type Relation } from "../relation";
import { PART } from "./collector";

/** The distinct (user, item) pairs. The arrays are parallel to `relation.indices`. */
export interface Pairs {
  readonly relation: Relation;
  readonly liked: Uint8Array;
  /** When each pair first occurred, or Infinity if none of its rows has a time. */
  readonly times?: Float64Array;
  /** The `PART` that each pair was given in. */
  readonly parts?: Uint8Array;
}

interface Quota {
  readonly valid: number;
  readonly test: number;
}

/** Holds out likes from the end of `order`: test pairs, then validation pairs. Dislikes go with their neighbours. */
function holdOut(order: Int32Array, liked: Uint8Array, quotaOf: (likes: number) => Quota, parts: Uint8Array): void {
  let likes = 0;
  for (let at = 0; at < order.length; at++) likes += liked[order[at]];
  const { valid, test } = quotaOf(likes);
  // One like always stays in training.
  const most = Math.min(valid + test, likes - 1);
  for (let at = order.length - 1, taken = 0; taken < most; at--) {
    parts[order[at]] = taken < test ? PART.test : PART.valid;
    taken += liked[order[at]];
  }
}

function everyPair({ liked }: Pairs): Int32Array {
  const all = new Int32Array(liked.length);
  for (let pair = 0; pair < all.length; pair++) all[pair] = pair;
  return all;
}

function timesOf({ times }: Pairs, method: string): Float64Array {
  const missing = times?.reduce((total, time) => total + Number(time === Infinity), 0);
  if (times && missing === 0) return times;
  const cause = times ? `${missing} of them have none` : "the data has none. Name their column with --time-column";
  throw new InputError(`--split-by ${method} needs a time for every pair, but ${cause}.`);
}

/** Whose pairs, and which, are fair to hold out. */
interface Targets {
  /** By item. */
  readonly available: Uint8Array;
  /** By user: false for an order without a customer, to whom nothing is ever recommended. */
  readonly people: readonly boolean[];
}

/** More pairs than this only make the sort slower. */
const TIMES_SORTED = 500_000;
/** How much of its share each part must get, when many pairs have one time, for time to be the default split. */
const SHARE_KEPT = 0.5;

/**
 * Cuts the training pairs at two moments, so that no order is parted. A pair without a time counts as the oldest.
 * @returns whether the parts come near their shares
 */
function cutByTime({ liked }: Pairs, times: Float64Array, shares: Quota, parts: Uint8Array): boolean {
  const timeOf = (pair: number): number => (times[pair] === Infinity ? -Infinity : times[pair]);
  const sample: number[] = [];
  for (let pair = 0; pair < times.length; pair += Math.ceil(times.length / TIMES_SORTED)) {
    if (liked[pair] && parts[pair] === PART.train) sample.push(timeOf(pair));
  }
  const sorted = Float64Array.from(sample).sort();
  const second = sorted.find((time) => time > sorted[0]) ?? Infinity;
  const startOfLast = (share: number): number =>
    Math.max(second, sorted[sorted.length - Math.round(share * sorted.length)] ?? Infinity);
  const [validFrom, testFrom] = [startOfLast(shares.valid + shares.test), startOfLast(shares.test)];
  for (let pair = 0; pair < times.length; pair++) {
    if (parts[pair] === PART.train && timeOf(pair) >= validFrom)
      parts[pair] = timeOf(pair) >= testFrom ? PART.test : PART.valid;
  }
  const shareBefore = (end: number): number =>
    sorted.reduce((count, time) => count + Number(time < end), 0) / sorted.length;
  const [train, untested] = [shareBefore(validFrom), shareBefore(testFrom)];
  return (
    train >= SHARE_KEPT * (1 - shares.valid - shares.test) &&
    untested - train >= SHARE_KEPT * shares.valid &&
    1 - untested >= SHARE_KEPT * shares.test
  );
}

/** Each gives one pair to validate on, so fewer are better split at random. */
const FEWEST_SEQUENCES = 100;

/** Whether most users have three likes or more, at more than one time. */
function haveSequences({ relation: { rows, offsets }, liked }: Pairs, times: Float64Array): boolean {
  let count = 0;
  for (let user = 0; user < rows; user++) {
    const own = times.subarray(offsets[user], offsets[user + 1]).filter((_, at) => liked[offsets[user] + at]);
    count += Number(own.length >= 3 && own.some((time) => time !== own[0]));
  }
  return count >= Math.max(FEWEST_SEQUENCES, rows / 2);
}

function spansOf({ relation }: Pairs, times: Float64Array, parts: Uint8Array): Spans {
  const spans = emptySpans(relation.rows);
  for (const [pair, user] of pairRows(relation).entries()) {
    if (times[pair] < Infinity) widen(spans, Math.log2(parts[pair]), user, times[pair]);
  }
  return spans;
}

/** Takes validation pairs out of a given split's training pairs: the latest ones, if its test pairs are later still. */
function addValidation(pairs: Pairs, given: Uint8Array, share: number, random: Random): void {
  const { relation, liked, times } = pairs;
  const by = times && share > 0 ? chronologyOf(spansOf(pairs, times, given)) : undefined;
  if (times && by === "time") {
    cutByTime(pairs, times, { valid: share, test: 0 }, given);
    return;
  }
  const all = everyPair(pairs);
  const bounds = by ? relation.offsets : [0, all.length];
  for (let group = 0; group + 1 < bounds.length; group++) {
    const order = random.shuffle(
      all.subarray(bounds[group], bounds[group + 1]).filter((pair) => given[pair] === PART.train),
    );
    if (times && by) order.sort((a, b) => times[a] - times[b]);
    holdOut(order, liked, (likes) => ({ valid: by ? 1 : Math.round(likes * share), test: 0 }), given);
  }
}

/**
 * The `PART` of every pair. A given split stands. Otherwise, unless a method is named, dated pairs are split by time,
 * pairs that are only in order by each user's last two, and others at random.
 */
export function split(
  pairs: Pairs,
  { available, people }: Targets,
  settings: DatasetSettings,
): { parts: Uint8Array; splitBy: Dataset["splitBy"] } {
  const { validShare, testShare } = settings;
  if (validShare + testShare >= 1) throw new InputError("--valid-share and --test-share leave nothing to train on.");
  const { relation, liked, parts: given } = pairs;
  const random = new Random(settings.seed, "split");

  if (given?.some((part) => part !== PART.train)) {
    if (!given.includes(PART.valid)) addValidation(pairs, given, validShare, random);
    return { parts: given, splitBy: "given" };
  }

  const parts = new Uint8Array(liked.length).fill(PART.train);
  const dated = areDates(pairs.times);
  if (settings.splitBy === "time" || (settings.splitBy === undefined && dated)) {
    const times = settings.splitBy ? timesOf(pairs, "time") : (pairs.times as Float64Array);
    const even = cutByTime(pairs, times, { valid: validShare, test: testShare }, parts);
    if (even || settings.splitBy) return { parts, splitBy: "time" };
    parts.fill(PART.train);
  }
  const usual = datasetOptions.parse({});
  const usualShares = validShare === usual.validShare && testShare === usual.testShare;
  const inOrder = !dated && pairs.times && !pairs.times.includes(Infinity) && haveSequences(pairs, pairs.times);
  const { splitBy = inOrder && usualShares ? "leave-last-out" : "random" } = settings;
  const times = splitBy === "leave-last-out" ? timesOf(pairs, splitBy) : undefined;
  const all = everyPair(pairs);
  const quotaOf = (likes: number): Quota => {
    if (splitBy === "leave-last-out") return likes < 3 ? { valid: 0, test: 0 } : { valid: 1, test: 1 };
    // Rounding at random keeps the shares right over many users with few pairs each.
    const offset = splitBy === "per-user" ? random.float() : 0.5;
    const test = Math.floor(likes * testShare + offset);
    return { valid: Math.floor(likes * (validShare + testShare) + offset) - test, test };
  };
  // An item that cannot be recommended is no fair target, but a split by time must keep the future out of training.
  const anyItem = times !== undefined || !available.includes(0);
  const owners = people.includes(true) && people.includes(false) ? pairRows(relation) : undefined;
  const isTarget = (pair: number): boolean =>
    (anyItem || available[relation.indices[pair]] === 1) && (!owners || people[owners[pair]]);
  const bounds = splitBy === "per-user" || splitBy === "leave-last-out" ? relation.offsets : [0, all.length];
  for (let group = 0; group + 1 < bounds.length; group++) {
    // The shuffle also breaks ties in time, which would otherwise follow the item's id.
    const order = random.shuffle(all.subarray(bounds[group], bounds[group + 1]));
    if (times) order.sort((a, b) => times[a] - times[b]);
    holdOut(anyItem && !owners ? order : order.filter(isTarget), liked, quotaOf, parts);
  }
  return { parts, splitBy };
}
