// Which numbers are ratings, and which ratings are likes.
import { InputError } from "../errors";
import type { DatasetSettings } from "../options";
import type { Collector } from "./collector";

export interface RatingScale {
  readonly lowest: number;
  readonly highest: number;
  /** Ratings from here up are likes. */
  readonly likedFrom: number;
  /** Rows without a rating, or with one outside the scale. Each says only that the person has the item. */
  readonly unrated: number;
  /** The numbers that are outside the scale, such as a 0 for "not rated". At most five are listed. */
  readonly outside: readonly number[];
  /** The numbers are counts, such as plays, so every row is a like. */
  readonly counts: boolean;
}

/** How many rows have each number. */
type Histogram = ReadonlyMap<number, number>;
type Range = [lowest: number, highest: number];

const USUAL_TOPS = [5, 10, 100];
/** The share of the rows that may be mistyped. */
const STRAY_SHARE = 0.02;

export function rangeOf({ events }: Collector, column: Collector["ratings"]): Range {
  let [lowest, highest] = [Infinity, -Infinity];
  for (let row = 0; row < events.length; row++) {
    const value = column.get(row);
    if (value < lowest) lowest = value;
    if (value > highest) highest = value;
  }
  return [lowest, highest];
}

/** Finer scores than hundredths are rounded, which keeps the histogram small. */
function histogramOf({ events, ratings }: Collector): Histogram {
  const rows = new Map<number, number>();
  for (let row = 0; row < events.length; row++) {
    const rating = ratings.get(row);
    if (Number.isNaN(rating)) continue;
    const key = Math.round(100 * rating);
    rows.set(key, (rows.get(key) ?? 0) + 1);
  }
  return new Map([...rows].sort((a, b) => a[0] - b[0]).map(([key, count]) => [key / 100, count]));
}

function rowsWhere(histogram: Histogram, test: (value: number) => boolean): number {
  let rows = 0;
  for (const [value, count] of histogram) if (test(value)) rows += count;
  return rows;
}

/** Counts fall off from 1, or spread far beyond 10 with most of them low. Ratings do neither. */
function areCounts(histogram: Histogram, highest: number): boolean {
  const rows = rowsWhere(histogram, (value) => value > 0);
  const at = (value: number): number => histogram.get(value) ?? 0;
  if (highest <= 5 || ![...histogram.keys()].every((value) => value >= 0 && Number.isInteger(value))) return false;
  const falling = at(1) > 0.4 * rows && at(1) > at(2) && at(2) > at(3) && at(3) > at(5);
  const spread = rowsWhere(histogram, (value) => value > 10 && !isCode(value)) > 0.2 * rows;
  return (
    (falling || spread) && 2 * rowsWhere(histogram, (value) => value > 0 && value < Math.max(3, highest / 4)) > rows
  );
}

/** Surveys write 99 or 999 for no answer. */
function isCode(value: number): boolean {
  return /^9{2,}$/.test(String(value));
}

/** The scale, less stray numbers above it and the numbers below it that mean "not rated". */
function scaleIn(histogram: Histogram, [least, most]: Range): Range {
  const values = [...histogram.keys()];
  const rows = rowsWhere(histogram, () => true);
  const isTop = (top: number): boolean =>
    values.some((value) => value > 0.7 * top && value <= top) &&
    rowsWhere(histogram, (value) => value > top && !isCode(value)) <= Math.max(STRAY_SHARE * rows, Number(rows >= 20));
  const highest = USUAL_TOPS.find((top) => top < most && isTop(top)) ?? most;
  const [negative, [first = 1]] = [values.filter((value) => value < 0), values.filter((value) => value > 0)];
  const signed =
    negative.length > 1 ? rowsWhere(histogram, (value) => value < 0) > STRAY_SHARE * rows : least === -highest;
  if (highest < 3 || signed) return [Math.min(1, least), highest];
  // Nobody can give no stars. On another scale, 0 is a rating unless it is commoner than the next one by far.
  const stars = highest > 4 && highest <= 5 && values.every((value) => Number.isInteger(2 * value));
  const zeros = histogram.get(0) ?? 0;
  const zeroRates =
    zeros > 0 &&
    !stars &&
    zeros <= 2 * (histogram.get(highest === 10 && values.length > 3 ? Math.min(first, 2) : first) ?? 0);
  return [zeroRates ? 0 : Math.min(1, first < 0.5 ? 0 : first), highest];
}

/** Settles the scale, and takes the numbers outside it out of the collector's ratings. */
export function ratingScale(source: Collector, settings: DatasetSettings): RatingScale | undefined {
  const { minRating, allRatings } = settings;
  const { events, ratings } = source;
  if (!ratings.used) {
    if (minRating === undefined) return undefined;
    throw new InputError(
      "--min-rating was given, but the data has no ratings. Name their column with --rating-column.",
    );
  }
  const [histogram, range] = [histogramOf(source), rangeOf(source, ratings)];
  const stated = settings.ratingScale?.split("..").map(Number);
  const counts = !stated && areCounts(histogram, range[1]);
  const whole = counts || range[0] === range[1];
  const [lowest, highest] = stated ?? (whole ? [Math.min(1, range[0]), range[1]] : scaleIn(histogram, range));
  const inside = (rating: number): boolean => rating >= lowest && rating <= highest;
  let unrated = 0;
  for (let row = 0; row < events.length; row++) {
    if (inside(ratings.get(row))) continue;
    ratings.set(row, Number.NaN);
    unrated += Number(source.mayBeRated(row));
  }
  // A count of 0 is no like, and one number for all says nothing.
  const usual = counts ? 1 : whole && !stated ? lowest : (lowest + highest) / 2;
  const likedFrom = minRating ?? (allRatings ? lowest : usual);
  const outside = [...histogram.keys()].filter(
    (value) => !inside(value) && (value < lowest - 0.01 || value > highest + 0.01),
  );
  const scale = { lowest, highest, likedFrom, unrated, outside: outside.slice(0, 5), counts };
  if (minRating === undefined && !stated) refuseStretchedScale(histogram, scale);
  return scale;
}

/** Where hardly anything is a like, the numbers are not what they seem. */
function refuseStretchedScale(histogram: Histogram, { lowest, highest, likedFrom }: RatingScale): void {
  const rated = rowsWhere(histogram, (value) => value >= lowest && value <= highest + 0.01);
  const high = rowsWhere(histogram, (value) => value >= likedFrom && value <= highest + 0.01);
  // A few numbers beyond a gap above a usual scale are too many to be typing errors, and too few to be its top.
  const isGap = (top: number): boolean =>
    top < highest &&
    histogram.has(top) &&
    rowsWhere(histogram, (value) => value > top && value <= top + 1) === 0 &&
    rowsWhere(histogram, (value) => value > top) < 0.15 * rated;
  if (likedFrom <= Math.max(1, lowest) || (high >= rated * (highest > 10 ? 0.1 : 0.01) && !USUAL_TOPS.some(isGap)))
    return;
  throw new InputError(
    `The ratings run from ${lowest} to ${highest}, but few lie at the top: ${high} of ${rated} reach the middle, ${likedFrom}. ` +
      "State the scale, as in --rating-scale 1..5, or where likes begin with --min-rating. If they are counts, use --all-ratings.",
  );
}
