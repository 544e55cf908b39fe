// Who is who, where a table has several columns of user ids, or one id for all its guests.
import { detached } from "../../construct/id-pool";
import { cellAt } from "../table";
import { isSparse } from "./interaction-columns";
import type { Plan } from "./meanings";
import { GUEST, PERHAPS_GUESTS } from "./platforms";

type Row = readonly string[];

/** A combination of ids that rows have. */
export interface Customer {
  /** The ids, in the places that they have in a row. */
  readonly ids: Row;
  rows: number;
  orders: number;
}

export class Customers {
  /** The columns that tell people apart, best first. */
  columns: number[];
  private readonly guests: Set<string>;
  private readonly noGuests: boolean;
  /** By column and id: the same person's id in the best column. */
  private readonly links = new Map<string, string>();
  private readonly seen = new Map<string, Customer>();
  private last?: Customer;

  constructor(private readonly plan: Plan) {
    const { guestIds } = plan.find.settings;
    this.columns = [...(plan.columns.user ?? []), ...(plan.columns.otherUser ?? [])];
    this.noGuests = guestIds === "none";
    this.guests = new Set(this.noGuests ? [] : guestIds?.split(",").map((id) => id.trim()));
  }

  /** The row's person by the best column that tells. Empty for a guest. */
  idOf(row: Row): string {
    for (const column of this.columns) {
      const id = this.idIn(row, column);
      if (id === "") continue;
      return column === this.columns[0] ? id : (this.links.get(`${column} ${id.toLowerCase()}`) ?? id);
    }
    return "";
  }

  /** Counts a row of the first pass. */
  count(row: Row): Customer {
    let customer = this.last;
    if (!customer || this.columns.some((column) => cellAt(row, column) !== customer?.ids[column])) {
      const key = this.columns.map((column) => cellAt(row, column)).join("\0");
      customer = this.seen.get(key);
      if (!customer) {
        const ids: string[] = [];
        for (const column of this.columns) ids[column] = detached(cellAt(row, column));
        customer = { ids, rows: 0, orders: 0 };
        this.seen.set(detached(key), customer);
      }
    }
    customer.rows++;
    this.last = customer;
    return customer;
  }

  /** After the first pass: decides which column is the best, which ids stand for all guests, and who is who across columns. */
  settle(): void {
    const all = [...this.seen.values()];
    this.seen.clear();
    const filled = this.columns.map((column) =>
      all.reduce((total, { ids, rows }) => total + (this.idIn(ids, column) === "" ? 0 : rows), 0),
    );
    const best = this.columns.find((_, at) => !isSparse(filled[at], Math.max(...filled)));
    if (best === undefined) return;
    const others = this.columns.filter((column) => column !== best);
    this.columns = [best, ...others];
    if (this.plan.find.settings.guestIds === undefined && this.plan.role === "interactions") {
      for (const id of PERHAPS_GUESTS) if (this.isShared(id, all)) this.guests.add(id);
    }
    for (const { ids } of all) {
      if (this.idIn(ids, best) === "") continue;
      for (const key of others.map((column) => `${column} ${ids[column].toLowerCase()}`)) {
        // Of two people with one email or device, the order of rows must not choose.
        if (ids[best] < (this.links.get(key) ?? "\uffff")) this.links.set(key, ids[best]);
      }
    }
  }

  private idIn(row: Row, column: number): string {
    const id = cellAt(row, column);
    const guest = (this.guests.size > 0 && this.guests.has(id)) || (!this.noGuests && GUEST.test(id));
    return guest ? "" : id;
  }

  /** Shops number their customers from 1. A research set's user 0 has one email at most, and no more orders than others. */
  private isShared(id: string, all: readonly Customer[]): boolean {
    const [column, ...others] = this.columns;
    const own = all.filter(({ ids }) => ids[column] === id);
    if (own.length === 0) return false;
    const emails = own.flatMap(({ ids }) =>
      others.map((at) => ids[at].toLowerCase()).filter((one) => one.includes("@")),
    );
    const orders = own.reduce((total, customer) => total + customer.orders, 0);
    if (new Set(emails).size > 1 || !id.startsWith("0")) return true;
    const fromZero = !/cust/.test(this.plan.find.words[column]) && all.some(({ ids }) => Number(ids[column]) === 1);
    const busiest = orders > 1 && all.every((other) => other.ids[column] === id || other.orders < orders);
    return fromZero ? busiest : orders > 0;
  }
}
