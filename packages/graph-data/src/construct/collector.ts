import type { InputError } from "../errors";
import { detached, IdPool } from "./id-pool";
import { Column, PairList } from "./pair-list";

/** The parts of a split, as bits, so that a pair that was given in two of them shows. */
export const PART = { train: 1, valid: 2, test: 4 } as const;
export type Part = keyof typeof PART;

/** What a row may say about an interaction. */
export interface Details {
  /** Any unit, as long as later is larger. */
  time?: number;
  rating?: number;
  quantity?: number;
}

/** Gathers rows from any source in compact form. `assemble` turns it into a data set. */
export class Collector {
  readonly users = new IdPool("user");
  readonly items = new IdPool("item");
  readonly attributes = new IdPool("attribute");

  readonly events = new PairList();
  readonly parts = new Column(Int32Array);
  readonly times = new Column(Float64Array);
  readonly ratings = new Column(Float64Array);
  readonly quantities = new Column(Float64Array);

  readonly mutualLinks = new PairList();
  readonly directedLinks = new PairList();
  readonly itemAttributes = new PairList();
  readonly userAttributes = new PairList();
  /** How often each item was called by each name. */
  private readonly names = new Map<number, Map<string, number>>();
  /** The rows of the items table, and whether each is available. */
  readonly listed = new Map<number, boolean>();

  /** Why times or quantities could not be read. It is thrown only if the result depends on them. */
  readonly doubts: { time?: InputError; quantity?: InputError } = {};

  addInteraction(user: string, item: string, { time, rating, quantity }: Details, part?: Part): void {
    const row = this.events.add(this.users.add(user), this.items.add(item));
    if (part !== undefined) this.parts.set(row, PART[part]);
    if (time !== undefined) this.times.set(row, time);
    if (rating !== undefined) this.ratings.set(row, rating);
    if (quantity !== undefined) this.quantities.set(row, quantity);
  }

  addLink(user: string, friend: string, directed: boolean): void {
    (directed ? this.directedLinks : this.mutualLinks).add(this.users.add(user), this.users.add(friend));
  }

  addItemAttribute(item: string, attribute: string): void {
    this.itemAttributes.add(this.items.add(item), this.attributes.add(attribute));
  }

  addUserAttribute(user: string, attribute: string): void {
    this.userAttributes.add(this.users.add(user), this.attributes.add(attribute));
  }

  /** An item listed twice is available if either row says so. */
  listItem(item: string, available: boolean): void {
    const number = this.items.add(item);
    this.listed.set(number, available || this.listed.get(number) === true);
  }

  nameItem(item: string, name: string): void {
    const number = this.items.add(item);
    const counts = this.names.get(number) ?? new Map<string, number>();
    const count = counts.get(name) ?? 0;
    this.names.set(number, counts.set(count === 0 ? detached(name) : name, count + 1));
  }

  /** The name used most, and of those the first in sorted order, so that row order does not matter. */
  nameOf(item: number): string | undefined {
    return [...(this.names.get(item) ?? [])].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))[0]?.[0];
  }
}
