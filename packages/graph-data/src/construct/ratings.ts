// Which ratings are likes.
import { InputError } from "../errors";
import type { DatasetSettings } from "../options";
import type { Collector } from "./collector";

export interface RatingScale {
  readonly lowest: number;
  readonly highest: number;
  /** Ratings from here up are likes. */
  readonly likedFrom: number;
}

export function rangeOf({ events }: Collector, column: Collector["ratings"]): [number, number] {
  let [lowest, highest] = [Infinity, -Infinity];
  for (let row = 0; row < events.length; row++) {
    const value = column.get(row);
    if (value < lowest) lowest = value;
    if (value > highest) highest = value;
  }
  return [lowest, highest];
}

export function ratingScale(source: Collector, { minRating, allRatings }: DatasetSettings): RatingScale | undefined {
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
