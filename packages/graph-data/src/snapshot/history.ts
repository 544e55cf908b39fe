// What a person's interactions with an item add up to.
import type { History } from "../query";
import type { Relation } from "../relation";
import { type Interactions, type InteractionTable, TYPE } from "./interactions";

/** Interest can still be offered. What is not liked, which includes what was returned, never is. */
export const STATUS = { notLiked: 0, interest: 1, has: 2 } as const;

/** The distinct (user, item) pairs, and each one's `STATUS`, parallel to `relation.indices`. */
export interface PairStatuses {
  readonly relation: Relation;
  readonly status: Uint8Array;
}

/** What is known of one person. Each item stands for its product: see `Catalogue.representativeOf`. */
export interface KnownHistory extends History {
  /** The part of `items` that they have. The rest is interest. */
  readonly owned: Int32Array;
}

const SEEN = 1;
const TRADED = 2;
const DISLIKED = 4;
/** Above the rounding error of 32-bit quantities such as 0.1 + 0.2 − 0.3. */
const SMALLEST_QUANTITY = 1e-6;

/** Replays one person's interactions at a time, in arrays that are reused for the next. */
export class PairReader {
  private readonly flags: Uint8Array;
  /** How many the person has: likes and purchases, less returns. */
  private readonly net: Float64Array;
  private readonly lastBought: Float32Array;
  private readonly touched: Int32Array;

  /** @param capacity more than the highest item index */
  constructor(readonly capacity: number) {
    this.flags = new Uint8Array(capacity);
    this.net = new Float64Array(capacity);
    this.lastBought = new Float32Array(capacity);
    this.touched = new Int32Array(capacity);
  }

  historyOf(interactions: Interactions): KnownHistory {
    const { relation, status } = this.pairsOf(interactions, Int32Array.of(0, interactions.item.length), this.capacity);
    const among = (keep: (status: number) => boolean): Int32Array =>
      status.every(keep) ? relation.indices : relation.indices.filter((_, pair) => keep(status[pair]));
    return {
      interactions,
      items: among((one) => one !== STATUS.notLiked),
      owned: among((one) => one === STATUS.has),
      disliked: among((one) => one === STATUS.notLiked),
    };
  }

  /** One row for each run of `offsets`. */
  pairsOf(rows: Interactions, offsets: InteractionTable["offsets"], columns: number): PairStatuses {
    const ends = new Int32Array(offsets.length);
    const indices = new Int32Array(rows.item.length);
    const status = new Uint8Array(rows.item.length);
    let pair = 0;
    for (let user = 0; user + 1 < offsets.length; user++) {
      const count = this.replay(rows, offsets[user], offsets[user + 1]);
      for (let at = 0; at < count; at++, pair++) {
        indices[pair] = this.touched[at];
        status[pair] = this.takeStatus(indices[pair]);
      }
      ends[user + 1] = pair;
    }
    const whole = pair === indices.length;
    return {
      relation: { rows: offsets.length - 1, columns, offsets: ends, indices: whole ? indices : indices.slice(0, pair) },
      status: whole ? status : status.slice(0, pair),
    };
  }

  /** Leaves the rows' distinct items in `touched`, ascending, and returns their number. */
  private replay({ item: items, type: types, value }: Interactions, start: number, end: number): number {
    const { flags, net, lastBought, touched } = this;
    let count = 0;
    let ascending = true;
    for (let row = start; row < end; row++) {
      const [item, type] = [items[row], types[row]];
      if (flags[item] === 0) {
        ascending &&= count === 0 || touched[count - 1] < item;
        touched[count++] = item;
        flags[item] = SEEN;
        net[item] = 0;
        lastBought[item] = 1;
      }
      const quantity = value ? value[row] : Number.NaN;
      if (type === TYPE.dislike) flags[item] |= DISLIKED;
      else if (type === TYPE.return) {
        flags[item] |= TRADED;
        net[item] -= Number.isNaN(quantity) ? lastBought[item] : quantity;
      } else if (type === TYPE.like || type === TYPE.purchase) {
        flags[item] = SEEN | TRADED;
        lastBought[item] = type === TYPE.like || Number.isNaN(quantity) ? 1 : quantity;
        net[item] += lastBought[item];
      }
    }
    if (!ascending) touched.subarray(0, count).sort();
    return count;
  }

  private takeStatus(item: number): number {
    const flags = this.flags[item];
    this.flags[item] = 0;
    if (flags & DISLIKED) return STATUS.notLiked;
    if (!(flags & TRADED)) return STATUS.interest;
    return this.net[item] > SMALLEST_QUANTITY ? STATUS.has : STATUS.notLiked;
  }
}
