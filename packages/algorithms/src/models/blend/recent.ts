// A person's latest items, as the signals of order and time weigh them.
import { type History, TYPE } from "@socialrec/graph-data";
import { STRENGTHS, sharesOrder } from "../../time/steps";

/** Items and their weights. */
export type Weighted = ReadonlyMap<number, number>;

export interface Recent {
  /** The last order's items, or the last item. */
  readonly last: Weighted;
  /** All the latest items, each order weighing `DECAY` times as much as the one after it. */
  readonly fading: Weighted;
  /** Those of `fading` that the person viewed, or put in a cart. */
  readonly viewed: Weighted;
  readonly carted: Weighted;
  /** When they last took something. NaN if that is not known. */
  readonly time: number;
}

const DECAY = 0.6;
const MOST_ORDERS = 12;
const MOST_ITEMS = 200;

/** @param inOrders whether rows that have no time are one cart, and not one step each */
export function recentOf({ interactions: rows, disliked }: History, inOrders: boolean): Recent {
  const [last, fading, viewed, carted] = Array.from({ length: 4 }, () => new Map<number, number>());
  const refused = new Set(disliked);
  const timeOf = (row: number): number => rows.time?.[row] ?? Number.NaN;
  const together = (row: number): boolean =>
    sharesOrder(rows, row) || (inOrders && Number.isNaN(timeOf(row)) && Number.isNaN(timeOf(row - 1)));
  let [back, time, found] = [0, Number.NaN, false];
  for (let row = rows.item.length - 1; row >= 0 && back < MOST_ORDERS && fading.size < MOST_ITEMS; row--) {
    const [item, type] = [rows.item[row], rows.type[row]];
    if (STRENGTHS[type] > 0 && !refused.has(item)) {
      const raise = (weights: Map<number, number>, weight: number): unknown =>
        weights.set(item, Math.max(weight, weights.get(item) ?? 0));
      if (fading.size === 0) time = timeOf(row);
      if (back === 0) raise(last, STRENGTHS[type]);
      raise(fading, STRENGTHS[type] * DECAY ** back);
      if (type === TYPE.view || type === TYPE.cart) raise(type === TYPE.view ? viewed : carted, DECAY ** back);
      found = true;
    }
    if (found && row > 0 && !together(row)) [back, found] = [back + 1, false];
  }
  return { last, fading, viewed, carted, time };
}
