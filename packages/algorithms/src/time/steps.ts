// A person's interactions as the signals of order and time read them.
import { type Interactions, TYPE } from "@socialrec/graph-data";

export const DAY = 86_400_000;

/** How much each type of interaction says for an item, by `TYPE`. Dislikes and returns say nothing for it. */
export const STRENGTHS = Object.assign([0, 0, 0, 0, 0, 0], {
  [TYPE.view]: 0.25,
  [TYPE.cart]: 0.5,
  [TYPE.like]: 1,
  [TYPE.purchase]: 1,
});

/** Whether a row is in the same order as the one before it: by its order's id or, without one, by its time. */
export function sharesOrder({ order, time }: Interactions, row: number): boolean {
  if (order && (order[row] >= 0 || order[row - 1] >= 0)) return order[row] === order[row - 1];
  return time !== undefined && time[row] === time[row - 1];
}

/** One item of one order. */
export interface Step {
  readonly item: number;
  /** NaN if it is not known. */
  readonly time: number;
  /** Whether it is the first of its order. */
  readonly opens: boolean;
  /** What it adds to the item's popularity. A person adds at most 1 in a day, however often they come back to it. */
  readonly weight: number;
}

/** Whether a row is in another order and on another day than the one before it. Steps from there on owe nothing to earlier rows. */
export function startsDay(rows: Interactions, row: number): boolean {
  const { time } = rows;
  return (
    time !== undefined &&
    (Math.floor(time[row] / DAY) || 0) !== (Math.floor(time[row - 1] / DAY) || 0) &&
    !sharesOrder(rows, row)
  );
}

export class StepReader {
  /** By item: the position of its latest step, if the step there is its own, and the weight that its day has given it. */
  private latest: Int32Array = new Int32Array(0);
  private given: Float32Array = new Float32Array(0);

  /** The steps of the rows from `start` up to `end`, which are one person's and begin with a day. */
  read(rows: Interactions, start: number, end: number = rows.item.length): Step[] {
    const steps: { -readonly [Key in keyof Step]: Step[Key] }[] = [];
    for (let row = start, opened = 0, dawn = 0; row < end; row++) {
      if (row > start && !sharesOrder(rows, row)) opened = steps.length;
      if (row > start && startsDay(rows, row)) dawn = steps.length;
      const item = rows.item[row];
      const strength = STRENGTHS[rows.type[row]];
      if (strength === 0) continue;
      this.latest = grown(this.latest, item + 1);
      this.given = grown(this.given, item + 1);
      const before = this.latest[item];
      const today = before >= dawn && before < steps.length && steps[before].item === item;
      const given = today ? this.given[item] : 0;
      const weight = Math.max(0, strength - given);
      this.given[item] = given + weight;
      if (today && before >= opened) {
        steps[before].weight += weight;
        continue;
      }
      this.latest[item] = steps.length;
      steps.push({ item, time: rows.time ? rows.time[row] : Number.NaN, opens: steps.length === opened, weight });
    }
    return steps;
  }
}

/** Everyone's steps in columns that only grow. A step is known by its position in them. */
export class StepColumns {
  length = 0;
  item: Int32Array = new Int32Array(0);
  user: Int32Array = new Int32Array(0);
  /** The same person's steps before and after it, or −1. */
  previous: Int32Array = new Int32Array(0);
  next: Int32Array = new Int32Array(0);
  /** The first step of its order. */
  order: Int32Array = new Int32Array(0);
  /** At an order's first step: how many steps the order has. */
  size: Int32Array = new Int32Array(0);
  time: Float64Array = new Float64Array(0);
  /** Zero once the step is removed. */
  weight: Float32Array = new Float32Array(0);

  /** Makes room for this many more steps. */
  reserve(count: number): void {
    const length = this.length + count;
    if (length <= this.item.length) return;
    for (const column of ["item", "user", "previous", "next", "order", "size"] as const)
      this[column] = grown(this[column], length);
    [this.time, this.weight] = [grown(this.time, length), grown(this.weight, length)];
  }
}

/** The array itself if it is long enough, or else a copy with room to spare. */
export function grown<Numbers extends Int32Array | Float32Array | Float64Array>(
  array: Numbers,
  length: number,
): Numbers {
  if (array.length >= length) return array;
  const copy: Numbers = Reflect.construct(array.constructor, [Math.max(length, Math.ceil(1.25 * array.length))]);
  copy.set(array);
  return copy;
}
