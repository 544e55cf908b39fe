// Scores over the whole catalogue, for models that must work pair by pair.
import { compressRows, compute, topK } from "@socialrec/tensor";
import type { Shortlist } from "../model";
import type { Pass } from "./network";

/** Pairs scored at once, and friends looked at for them: small enough to stay in the cache. */
const MAX_PAIRS = 1024;
const MAX_COST = 2 ** 17;
/** Slack for comparing a bound with a score, since the two are rounded differently. */
const ROUNDING = 1e-4;

/** Writes the exact scores of each user's listed items into that user's row, a piece at a time. */
function scoreLists(pass: Pass, lists: readonly Int32Array[], rows: readonly Float32Array[]): void {
  const piece: Int32Array[] = lists.map(() => new Int32Array(0));
  let pairs = 0;
  let cost = 0;
  const flush = (): void => {
    const scores = compute(() => pass.score(compressRows(piece, rows[0].length)));
    let at = 0;
    piece.forEach((items, row) => {
      for (let i = 0; i < items.length; i++) rows[row][items[i]] = scores[at++];
    });
    piece.fill(new Int32Array(0));
    [pairs, cost] = [0, 0];
  };
  lists.forEach((items, row) => {
    const each = 1 + (pass.cost?.(row) ?? 0);
    for (let start = 0; start < items.length; ) {
      piece[row] = items.subarray(start, start + Math.min(MAX_PAIRS - pairs, Math.ceil((MAX_COST - cost) / each)));
      start += piece[row].length;
      pairs += piece[row].length;
      cost += piece[row].length * each;
      if (pairs === MAX_PAIRS || cost >= MAX_COST) flush();
    }
  });
  if (pairs > 0) flush();
}

/** The items whose bound reaches the bar. The others become −Infinity. */
function aboveBar(bounds: Float32Array, bar: number): Int32Array {
  const items: number[] = [];
  for (let item = 0; item < bounds.length; item++) {
    if (bounds[item] >= bar && bounds[item] > Number.NEGATIVE_INFINITY) items.push(item);
    else bounds[item] = Number.NEGATIVE_INFINITY;
  }
  return Int32Array.from(items);
}

/** Replaces bounds by exact scores wherever an item could be in the top k, and by −Infinity elsewhere. */
function refine(pass: Pass, rows: readonly Float32Array[], k: number): void {
  // Any k exact scores set a bar that the k-th best must reach. The items with the highest bounds set a high one.
  const leaders = rows.map((bounds) => topK(bounds, 2 * k));
  scoreLists(pass, leaders, rows);
  const known = rows.map((scores, row) => Float32Array.from(leaders[row], (item) => scores[item]));
  const rest = rows.map((bounds, row) => {
    for (const item of leaders[row]) bounds[item] = Number.NEGATIVE_INFINITY;
    const bar = known[row].toSorted().at(-k) ?? Number.NEGATIVE_INFINITY;
    return aboveBar(bounds, bar - ROUNDING * (1 + Math.abs(bar)));
  });
  scoreLists(pass, rest, rows);
  rows.forEach((scores, row) => {
    for (let at = 0; at < leaders[row].length; at++) scores[leaders[row][at]] = known[row][at];
  });
}

/** [users, items]. Call it inside `tf.tidy`. */
export function scoreCatalogue(pass: Pass, users: number, items: number, shortlist?: Shortlist): Float32Array {
  if (pass.scoreAll) return pass.scoreAll().dataSync<"float32">();
  const bounds = shortlist && pass.bounds?.().dataSync<"float32">();
  const scores = bounds ?? new Float32Array(users * items);
  const rows = Array.from({ length: users }, (_, row) => scores.subarray(row * items, (row + 1) * items));
  for (let row = 0; row < users; row++) shortlist?.hide(row, rows[row]);
  if (bounds) refine(pass, rows, shortlist.k);
  else {
    const open = rows.map((row) => aboveBar(row, Number.NEGATIVE_INFINITY));
    scoreLists(pass, open, rows);
  }
  return scores;
}

/** Items times friends. Up to this, and up to a number of friends that is common, a served user is scored exactly. */
const EXACT_COST = 2 ** 24;
const COMMON_FRIENDS = 256;
/** Beyond, a sample of friends that costs this much ranks the catalogue, and its best items are scored with them all. */
const SAMPLE_COST = 2 ** 22;
const SMALLEST_SAMPLE = 16;
const CANDIDATES = 2048;

/** Whether a model that attends to each friend for each item would take too long over one request of this user. */
export function isCostly(friends: number, items: number): boolean {
  return friends > COMMON_FRIENDS && friends * items > EXACT_COST;
}

/**
 * [1, items], for a user who `isCostly`. Call it inside `tf.tidy`.
 * @param encode the user with at most this many friends, or with all
 */
export function scoreInTwoSteps(
  encode: (mostFriends?: number) => Pass,
  items: number,
  shortlist?: Shortlist,
): Float32Array {
  const sample = Math.max(SMALLEST_SAMPLE, Math.floor(SAMPLE_COST / items));
  const scores = scoreCatalogue(encode(sample), 1, items, shortlist && { ...shortlist, k: shortlist.k + CANDIDATES });
  scoreLists(encode(), [topK(scores, CANDIDATES)], [scores]);
  return scores;
}
