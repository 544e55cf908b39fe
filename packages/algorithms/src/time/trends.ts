// Each item's popularity at several half-lives, as running sums, and the "now" that they are measured at.
import { isDate } from "@socialrec/graph-data";
import { DAY, grown, type StepColumns } from "./steps";

/** In days. */
export const HALF_LIVES = [0.25, 2, 10, 40, 200] as const;
export type HalfLife = (typeof HALF_LIVES)[number];

/** "Now" moves an hour at a time, since every sum changes when it does. */
const HOUR = DAY / 24;
/** Dates that are this far ahead of all others, and are few, are taken for mistakes until more of them come. */
const STRAYS = { gap: 30 * DAY, share: 0.01, fewest: 50, shareOfLittle: 0.1 };

const hourOf = (time: number): number => Math.ceil(time / HOUR) * HOUR;

export class Trends {
  /** The data's latest time, less stray dates, rounded up to an hour. −Infinity while no step has a date. */
  now = Number.NEGATIVE_INFINITY;
  /** [half-lives][items]: Σ weight · 2^(−age / half-life). A step that is later than `now` has the age 0. */
  private sums: Float64Array[] = HALF_LIVES.map(() => new Float64Array(0));
  private readonly stepsInHour = new Map<number, number>();
  private readonly hours: number[] = [];
  private total = 0;
  /** The steps before this one are in the sums. */
  private counted = 0;
  private late: number[] = [];

  constructor(private readonly steps: StepColumns) {}

  popularity(halfLife: HalfLife, item: number): number {
    return Math.max(0, this.sums[HALF_LIVES.indexOf(halfLife)][item] ?? 0);
  }

  /** Call it before the step loses its weight. */
  remove(step: number): void {
    if (step >= this.counted) return;
    this.tally(step, -1);
    this.add(step, -1);
  }

  /** Takes in the steps that were added since the last call. */
  settle(items: number): void {
    const { steps, hours } = this;
    this.sums = this.sums.map((sums) => grown(sums, items));
    const known = hours.length;
    for (let step = this.counted; step < steps.length; step++) this.tally(step, 1);
    if (hours.length > known) hours.sort((a, b) => a - b);
    const now = this.latestHour();
    if (now < this.now) {
      for (const sums of this.sums) sums.fill(0);
      [this.counted, this.late] = [0, []];
    }
    const late = now === this.now ? [] : this.late.splice(0);
    for (const step of late) this.add(step, -1);
    if (now > this.now) this.decay(now - this.now);
    this.now = now;
    for (const step of late) this.add(step, 1);
    for (; this.counted < steps.length; this.counted++) this.add(this.counted, 1);
  }

  private counts(step: number): boolean {
    return this.steps.weight[step] > 0 && isDate(this.steps.time[step]);
  }

  private tally(step: number, change: number): void {
    if (!this.counts(step)) return;
    const hour = hourOf(this.steps.time[step]);
    const before = this.stepsInHour.get(hour);
    if (before === undefined) this.hours.push(hour);
    this.stepsInHour.set(hour, (before ?? 0) + change);
    this.total += change;
  }

  private add(step: number, sign: number): void {
    if (!this.counts(step)) return;
    const { item, time, weight } = this.steps;
    if (sign > 0 && time[step] > this.now) this.late.push(step);
    const age = (Math.LN2 * Math.max(0, this.now - time[step])) / DAY;
    for (let at = 0; at < HALF_LIVES.length; at++)
      this.sums[at][item[step]] += sign * weight[step] * Math.exp(-age / HALF_LIVES[at]);
  }

  private decay(elapsed: number): void {
    for (const [at, sums] of this.sums.entries()) {
      const factor = 0.5 ** (elapsed / DAY / HALF_LIVES[at]);
      for (let item = 0; item < sums.length; item++) sums[item] *= factor;
    }
  }

  private latestHour(): number {
    const { hours, total } = this;
    const strays = Math.max(1, STRAYS.share * total, Math.min(STRAYS.fewest, STRAYS.shareOfLittle * total));
    let [now, later] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
    for (let at = hours.length - 1, passed = 0; at >= 0 && passed <= strays; at--) {
      const count = this.stepsInHour.get(hours[at]) ?? 0;
      if (count === 0) continue;
      if (later - hours[at] > STRAYS.gap) now = hours[at];
      later = hours[at];
      passed += count;
    }
    return now;
  }
}
