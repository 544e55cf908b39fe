import type { Dataset } from "../dataset";
import { InputError } from "../errors";
import type { DatasetSettings } from "../options";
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

/** The `PART` of every pair. A given split stands, and if it lacks validation pairs they come out of its training pairs. */
export function split(
  pairs: Pairs,
  { available, people }: Targets,
  settings: DatasetSettings,
): { parts: Uint8Array; splitBy: Dataset["splitBy"] } {
  const { validShare, testShare, splitBy = "random" } = settings;
  if (validShare + testShare >= 1) throw new InputError("--valid-share and --test-share leave nothing to train on.");
  const { relation, liked, parts: given } = pairs;
  const random = new Random(settings.seed, "split");
  const all = new Int32Array(liked.length);
  for (let pair = 0; pair < all.length; pair++) all[pair] = pair;

  if (given?.some((part) => part !== PART.train)) {
    if (!given.includes(PART.valid)) {
      const order = random.shuffle(all.filter((pair) => given[pair] === PART.train));
      holdOut(order, liked, (likes) => ({ valid: Math.round(likes * validShare), test: 0 }), given);
    }
    return { parts: given, splitBy: "given" };
  }

  const parts = new Uint8Array(liked.length).fill(PART.train);
  const times = splitBy === "time" || splitBy === "leave-last-out" ? timesOf(pairs, splitBy) : undefined;
  const quotaOf = (likes: number): Quota => {
    if (splitBy === "leave-last-out") return likes < 3 ? { valid: 0, test: 0 } : { valid: 1, test: 1 };
    // Rounding at random keeps the shares right over many users with few pairs each.
    const offset = splitBy === "per-user" ? random.float() : 0.5;
    const test = Math.floor(likes * testShare + offset);
    return { valid: Math.floor(likes * (validShare + testShare) + offset) - test, test };
  };
  // An item that cannot be recommended is no fair target, but a split by time must keep the future out of training.
  const anyItem = times !== undefined || !available.includes(0);
  const owners = splitBy !== "time" && people.includes(true) && people.includes(false) ? pairRows(relation) : undefined;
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
