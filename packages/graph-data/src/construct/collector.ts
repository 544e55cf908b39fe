import type { InputError } from "../errors";
import { type InteractionDetails, orderKey, TYPE } from "../snapshot/interactions";
import { CatalogueCollector } from "./catalogue-collector";
import { IdPool } from "./id-pool";
import { Column, PairList } from "./pair-list";

/** The parts of a split, as bits, so that a pair that was given in two of them shows. */
export const PART = { train: 1, valid: 2, test: 4 } as const;
export type Part = keyof typeof PART;

/** Gathers rows from any source in compact form. `assemble` turns it into a data set. */
export class Collector {
  readonly users = new IdPool("user");
  readonly items = new IdPool("item");
  readonly attributes = new IdPool("attribute");

  readonly catalogue = new CatalogueCollector(this.items, this.attributes);

  readonly events = new PairList();
  /** One more than the type's number, so that 0 stands for none. */
  readonly types = new Column(Uint8Array);
  /** One more than the order's key. */
  readonly orders = new Column(Uint32Array);
  readonly values = new Column(Float64Array);
  readonly parts = new Column(Uint8Array);
  readonly times = new Column(Float64Array);
  readonly ratings = new Column(Float64Array);
  readonly quantities = new Column(Float64Array);

  readonly mutualLinks = new PairList();
  readonly directedLinks = new PairList();
  readonly userAttributes = new PairList();

  /** Why times or quantities could not be read. It is thrown only if the result depends on them. */
  readonly doubts: { time?: InputError; quantity?: InputError } = {};

  /** Rows of orders that were cancelled or refunded. */
  undoneRows = 0;
  /** By user, item and type: when it was last taken back. */
  private readonly takenBack = new Map<string, number>();

  addInteraction(user: string, item: string, details: InteractionDetails, part?: Part): void {
    const { type, time, value, rating, quantity, order } = details;
    const row = this.events.add(this.users.add(user), this.items.add(item));
    if (part !== undefined) this.parts.set(row, PART[part]);
    if (type !== undefined) this.types.set(row, TYPE[type] + 1);
    if (order !== undefined) this.orders.set(row, orderKey(order) + 1);
    if (value !== undefined) this.values.set(row, value);
    if (time !== undefined) this.times.set(row, time);
    if (rating !== undefined) this.ratings.set(row, rating);
    if (quantity !== undefined) this.quantities.set(row, quantity);
  }

  /** Whether a row's type is one that goes with a rating. */
  mayBeRated(row: number): boolean {
    return !this.types.get(row) || this.types.get(row) === TYPE.like + 1;
  }

  /** An item that left the cart, or a like that was withdrawn. The pair's rows of that type up to then do not count. */
  takeBack(user: string, item: string, type: "cart" | "like", time = Infinity): void {
    const key = `${this.users.add(user)} ${this.items.add(item)} ${TYPE[type] + 1}`;
    this.takenBack.set(key, Math.max(time, this.takenBack.get(key) ?? time));
  }

  /** Removes the rows that were taken back, and returns their number. */
  dropTakenBack(): number {
    if (this.takenBack.size === 0) return 0;
    const { events, types, times } = this;
    const all = [
      events.left,
      events.right,
      types,
      times,
      this.orders,
      this.values,
      this.parts,
      this.ratings,
      this.quantities,
    ];
    const [columns, before] = [all.filter((column) => column.used), events.length];
    events.length = 0;
    for (let row = 0; row < before; row++) {
      const type = types.get(row);
      const revocable = type === TYPE.cart + 1 || type === TYPE.like + 1;
      const until = revocable
        ? this.takenBack.get(`${events.left.get(row)} ${events.right.get(row)} ${type}`)
        : undefined;
      if (until !== undefined && !(times.get(row) > until)) continue;
      for (const column of columns) column.set(events.length, column.get(row));
      events.length++;
    }
    return before - events.length;
  }

  addLink(user: string, friend: string, directed: boolean): void {
    (directed ? this.directedLinks : this.mutualLinks).add(this.users.add(user), this.users.add(friend));
  }

  addUserAttribute(user: string, attribute: string): void {
    this.userAttributes.add(this.users.add(user), this.attributes.add(attribute));
  }
}
