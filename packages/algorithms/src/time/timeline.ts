// Who took what when. Each person's steps are a linked list and each item knows its steps, so what follows an item, and
// what shares an order with it, are short walks: there is no items × items table, and a change costs only its own steps.
import { type Interactions, type InteractionTable, interactionsOf, NO_INTERACTIONS } from "@socialrec/graph-data";
import { type Step, StepColumns, StepReader, startsDay } from "./steps";
import { Trends } from "./trends";

const NO_STEPS: readonly number[] = [];

/** The first row of the day on which two versions of a person's rows part. */
function partingOf(before: Interactions, after: Interactions): number {
  const shared = Math.min(before.item.length, after.item.length);
  const timeOf = ({ time }: Interactions, row: number): number => (time ? time[row] : Number.NaN);
  const orderOf = ({ order }: Interactions, row: number): number => (order ? order[row] : -1);
  let row = 0;
  while (
    row < shared &&
    before.item[row] === after.item[row] &&
    before.type[row] === after.type[row] &&
    Object.is(timeOf(before, row), timeOf(after, row)) &&
    orderOf(before, row) === orderOf(after, row)
  )
    row++;
  row = Math.max(0, row - 1);
  while (row > 0 && !startsDay(after, row)) row--;
  return row;
}

export class Timeline {
  readonly steps = new StepColumns();
  readonly trends = new Trends(this.steps);
  /** By user: their latest step. */
  private readonly latest: number[] = [];
  private readonly byItem: number[][] = [];
  /** By item: the time of its first step. */
  private readonly firsts: number[] = [];
  /** The rows of each user who has changed. */
  private readonly changed = new Map<number, Interactions>();
  private readonly reader = new StepReader();
  /** The items whose steps are not in order yet. */
  private readonly unsorted = new Set<number>();
  /** The time of a step that has none. In the first data it is older than any other. Later it is that data's "now". */
  private undated = Number.NEGATIVE_INFINITY;

  constructor(private readonly table: InteractionTable) {
    const { offsets } = table;
    this.steps.reserve(table.item.length);
    for (let user = 0; user + 1 < offsets.length; user++) {
      for (const step of this.reader.read(table, offsets[user], offsets[user + 1])) this.append(user, step);
    }
    this.settle();
    this.undated = Math.abs(this.trends.now);
  }

  /** How many steps the item has. */
  countOf(item: number): number {
    return this.byItem[item]?.length ?? 0;
  }

  /** When the item was first taken. Infinity if it never was. */
  firstTimeOf(item: number): number {
    return this.firsts[item] ?? Infinity;
  }

  /** The item's steps, oldest first. */
  stepsOf(item: number): readonly number[] {
    const steps = this.byItem[item] ?? NO_STEPS;
    if (this.unsorted.delete(item)) this.byItem[item].sort(this.compare);
    return steps;
  }

  /**
   * Replaces a user's rows. Call `settle` before the trends are read again.
   * @param touched gains the items whose steps changed
   */
  set(user: number, rows: Interactions, touched?: Set<number>): void {
    const { steps, reader, table } = this;
    const before =
      this.changed.get(user) ?? (user + 1 < table.offsets.length ? interactionsOf(table, user) : NO_INTERACTIONS);
    this.changed.set(user, rows);
    const start = partingOf(before, rows);
    const [wanted, { length }, held] = [reader.read(rows, start), reader.read(before, start), [] as number[]];
    for (let step = this.latest[user]; held.length < length; step = steps.previous[step]) held.push(step);
    held.reverse();
    let same = 0;
    while (same < held.length && same < wanted.length && this.holds(held[same], wanted[same])) same++;
    for (const step of held.slice(same).reverse()) {
      touched?.add(steps.item[step]);
      this.remove(step);
    }
    steps.reserve(wanted.length - same);
    for (const step of wanted.slice(same)) {
      touched?.add(step.item);
      this.append(user, step);
    }
  }

  settle(): void {
    this.trends.settle(this.byItem.length);
  }

  /** By time and then by user, so that the order in which changes came leaves no trace. */
  private readonly compare = (a: number, b: number): number => {
    const { time, user } = this.steps;
    return time[a] === time[b] ? user[a] - user[b] || a - b : time[a] < time[b] ? -1 : 1;
  };

  private holds(at: number, { item, time, opens, weight }: Step): boolean {
    const { steps } = this;
    const sameTime = Number.isNaN(time) || time === steps.time[at];
    return sameTime && item === steps.item[at] && weight === steps.weight[at] && opens === (steps.order[at] === at);
  }

  private append(user: number, { item, time, opens, weight }: Step): void {
    const { steps, latest, byItem } = this;
    while (latest.length <= user) latest.push(-1);
    while (byItem.length <= item) this.firsts[byItem.push([]) - 1] = Infinity;
    const [at, previous, ofItem] = [steps.length++, latest[user], byItem[item]];
    steps.item[at] = item;
    steps.user[at] = user;
    steps.time[at] = Number.isNaN(time) ? this.undated : time;
    steps.weight[at] = weight;
    this.firsts[item] = Math.min(this.firsts[item], steps.time[at]);
    steps.previous[at] = previous;
    steps.next[at] = -1;
    steps.order[at] = opens ? at : steps.order[previous];
    steps.size[steps.order[at]]++;
    if (previous >= 0) steps.next[previous] = at;
    latest[user] = at;
    if (ofItem.push(at) > 1 && this.compare(ofItem[ofItem.length - 2], at) > 0) this.unsorted.add(item);
  }

  /** Only a user's latest step can be removed. */
  private remove(at: number): void {
    const { steps } = this;
    const [previous, ofItem] = [steps.previous[at], this.byItem[steps.item[at]]];
    this.trends.remove(at);
    steps.weight[at] = 0;
    steps.size[steps.order[at]]--;
    if (previous >= 0) steps.next[previous] = -1;
    this.latest[steps.user[at]] = previous;
    ofItem.splice(ofItem.lastIndexOf(at), 1);
    const item = steps.item[at];
    if (steps.time[at] === this.firsts[item]) this.firsts[item] = steps.time[this.stepsOf(item)[0]] ?? Infinity;
  }
}
