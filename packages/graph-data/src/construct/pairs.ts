import { InputError } from "../errors";
import type { DatasetSettings } from "../options";
import { pairIndex, type Relation } from "../relation";
import { type Collector, PART } from "./collector";

export interface RatingScale {
  readonly lowest: number;
  readonly highest: number;
  /** Ratings from here up are likes. */
  readonly likedFrom: number;
}

/** The distinct (user, item) pairs, by provisional numbers. The arrays are parallel to `relation.indices`. */
export interface Pairs {
  readonly relation: Relation;
  readonly liked: Uint8Array;
  /** When each pair first occurred, or Infinity if none of its rows has a time. */
  readonly times?: Float64Array;
  /** The `PART` that each pair was given in. */
  readonly parts?: Uint8Array;
  readonly scale?: RatingScale;
}

function rangeOf({ events }: Collector, column: Collector["ratings"]): [number, number] {
  let [lowest, highest] = [Infinity, -Infinity];
  for (let row = 0; row < events.length; row++) {
    const value = column.get(row);
    if (value < lowest) lowest = value;
    if (value > highest) highest = value;
  }
  return [lowest, highest];
}

function ratingScale(source: Collector, { minRating, allRatings }: DatasetSettings): RatingScale | undefined {
  if (!source.ratings.used) {
    if (minRating === undefined) return undefined;
    throw new InputError(
      "--min-rating was given, but the data has no ratings. Name their column with --rating-column.",
    );
  }
  const [least, highest] = rangeOf(source, source.ratings);
  const lowest = Math.min(1, least);
  const middle = allRatings || least === highest ? lowest : (lowest + highest) / 2;
  const scale = { lowest, highest, likedFrom: minRating ?? middle };
  if (minRating === undefined) refuseStretchedScale(source, scale);
  return scale;
}

/** A pair's latest rating stands. Ratings that are equally late, or have no time, are averaged. */
function markLowRatings(source: Collector, pairOf: Int32Array, likedFrom: number, liked: Uint8Array): void {
  const latest = source.times.used ? new Float64Array(liked.length).fill(-Infinity) : undefined;
  const surplus = new Float64Array(liked.length);
  // Bit 1: the pair has a low rating. Bit 2: it has a high one.
  const verdicts = new Uint8Array(liked.length);
  pairOf.forEach((pair, row) => {
    const rating = source.ratings.get(row);
    if (Number.isNaN(rating)) return;
    verdicts[pair] |= rating < likedFrom ? 1 : 2;
    if (latest) {
      const time = Number.isNaN(source.times.get(row)) ? -Infinity : source.times.get(row);
      if (time < latest[pair]) return;
      if (time > latest[pair]) surplus[pair] = 0;
      latest[pair] = time;
    }
    surplus[pair] += rating - likedFrom;
  });
  if (source.doubts.time && verdicts.includes(3)) throw source.doubts.time;
  for (let pair = 0; pair < liked.length; pair++) if (surplus[pair] < -1e-9) liked[pair] = 0;
}

/** One mistyped 55, or a 99 for "not rated", would stretch the scale until nothing else is a like. */
function refuseStretchedScale({ events, ratings }: Collector, { lowest, highest, likedFrom }: RatingScale): void {
  let [rated, high] = [0, 0];
  for (let row = 0; row < events.length; row++) {
    rated += Number(!Number.isNaN(ratings.get(row)));
    high += Number(ratings.get(row) >= likedFrom);
  }
  if (high >= rated * (highest > 10 ? 0.1 : 0.01)) return;
  throw new InputError(
    `The ratings run from ${lowest} to ${highest}, but only ${high} of ${rated} reach the middle, ${likedFrom}. ` +
      "Correct the highest ones, or say where likes begin with --min-rating, or use --all-ratings.",
  );
}

/** A row without a quantity counts as one. */
function markReturns(source: Collector, pairOf: Int32Array, liked: Uint8Array): void {
  const [lowest, highest] = rangeOf(source, source.quantities);
  if (lowest === highest || lowest > 0) return;
  if (source.doubts.quantity && lowest < 0) throw source.doubts.quantity;
  const net = new Float64Array(liked.length);
  pairOf.forEach((pair, row) => {
    const quantity = source.quantities.get(row);
    net[pair] += Number.isNaN(quantity) ? 1 : quantity;
  });
  for (let pair = 0; pair < liked.length; pair++) if (net[pair] < 1e-9) liked[pair] = 0;
}

function firstTimes(source: Collector, pairOf: Int32Array, size: number): Float64Array {
  const times = new Float64Array(size).fill(Infinity);
  pairOf.forEach((pair, row) => {
    if (source.times.get(row) < times[pair]) times[pair] = source.times.get(row);
  });
  return times;
}

function givenParts(source: Collector, pairOf: Int32Array, size: number): Uint8Array {
  const parts = new Uint8Array(size);
  pairOf.forEach((pair, row) => {
    parts[pair] |= source.parts.get(row);
    if (parts[pair] === source.parts.get(row)) return;
    const user = JSON.stringify(source.users.ids[source.events.left.get(row)]);
    const item = JSON.stringify(source.items.ids[source.events.right.get(row)]);
    const names = Object.entries(PART).flatMap(([name, bit]) => (parts[pair] & bit ? [name] : []));
    throw new InputError(
      `The split overlaps: user ${user} has item ${item} in both ${names.join(" and ")}. ` +
        "Keep each pair in one part, or pool the parts and split them anew with --split-by.",
    );
  });
  return parts;
}

/** Folds repeated rows into one pair each, and decides which pairs are likes. */
export function distinctPairs(source: Collector, settings: DatasetSettings): Pairs {
  const { events } = source;
  const relation = events.toRelation(source.users.ids.length, source.items.ids.length);
  const size = relation.indices.length;
  const liked = new Uint8Array(size).fill(1);
  const scale = ratingScale(source, settings);
  const detailed = [source.ratings, source.quantities, source.times, source.parts].some((column) => column.used);
  const pairOf = new Int32Array(detailed ? events.length : 0).map((_, row) =>
    pairIndex(relation, events.left.get(row), events.right.get(row)),
  );
  if (scale) markLowRatings(source, pairOf, scale.likedFrom, liked);
  if (source.quantities.used) markReturns(source, pairOf, liked);
  const byTime = settings.splitBy === "time" || settings.splitBy === "leave-last-out";
  const times = byTime && source.times.used ? firstTimes(source, pairOf, size) : undefined;
  const parts = source.parts.used && !settings.splitBy ? givenParts(source, pairOf, size) : undefined;
  return { relation, liked, times, parts, scale };
}
