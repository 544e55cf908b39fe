// Whose a row is, and what its order's other rows say about it. Rows that cannot tell by themselves need a first pass.
import { detached } from "../../construct/id-pool";
import { anonymousUser } from "../../vocabulary";
import { cellAt } from "../table";
import { isSparse } from "./interaction-columns";
import type { Plan } from "./meanings";
import { batchesOf } from "./plan";
import { GUEST, NOT_SET, PERHAPS_GUESTS, UNDONE } from "./platforms";
import { isMissing, truthOf } from "./words";

type Row = readonly string[];

/** What any row of an order says of the whole. */
interface Order {
  /** One cell for each column of user ids. */
  ids?: readonly string[];
  /** The cells that say when. */
  dated?: Row;
  undone?: boolean;
}

const DATE = /\d[-/. ]\w+[-/. ,]+\d|^\d{10,}$/;

export class Orders {
  /** The columns that tell people apart, best first. */
  private idColumns: number[];
  private readonly orderColumn: number;
  private readonly guests: Set<string>;
  private readonly orders = new Map<string, Order>();
  /** By column and id: the same person's id in the best column. */
  private readonly links = new Map<string, string>();
  /** By an item's name, its id, or "" if it has several. */
  private readonly itemIds = new Map<string, string>();
  private readonly verdicts = new Map<string, boolean>();
  private surveyed = false;

  constructor(private readonly plan: Plan) {
    const { columns, find } = plan;
    this.idColumns = [...(columns.user ?? []), ...(columns.otherUser ?? [])];
    this.orderColumn = columns.order?.[0] ?? -1;
    this.guests = new Set(find.settings.guestIds?.split(",").map((id) => id.trim()));
  }

  /** Makes the first pass, once a row is met that needs it. */
  async prepare(rows: readonly Row[]): Promise<void> {
    const { order = [], otherUser = [], otherItem = [], item = [], time = [], orderStatus = [] } = this.plan.columns;
    if (this.surveyed || order.length + otherUser.length + otherItem.length === 0) return;
    const blank = (row: Row, columns: readonly number[]): boolean => columns.some((at) => cellAt(row, at) === "");
    const needs = (row: Row): boolean => {
      if (otherItem.length > 0 && blank(row, item) && !blank(row, otherItem)) return true;
      if (order.length === 0 || blank(row, order)) return false;
      const user = this.idIn(row, this.idColumns[0] ?? -1);
      return (
        user === "" ||
        PERHAPS_GUESTS.includes(user) ||
        blank(row, time) ||
        blank(row, orderStatus) ||
        this.endsOrder(row)
      );
    };
    if (otherUser.length > 0 || rows.some(needs)) await this.survey();
  }

  orderOf(row: Row): string | undefined {
    if (this.orderColumn < 0) return undefined;
    const order = cellAt(row, this.orderColumn);
    return order === NOT_SET || isMissing(order) ? undefined : order;
  }

  /** The row's person, else its order's, else the order or session itself. Empty if nothing tells. */
  userOf(row: Row, order?: string): string {
    const own = this.personOf((column) => this.idIn(row, column));
    if (own !== "") return own;
    const ids = order === undefined ? undefined : this.orders.get(order)?.ids;
    const customer = ids ? this.personOf((column) => this.known(ids[column])) : "";
    const visit = cellAt(row, this.plan.columns.session?.[0] ?? -1) || order;
    return customer || (visit ? anonymousUser(visit) : "");
  }

  /** A line without an id goes by its name. */
  itemOf(row: Row): string {
    const { item, otherItem } = this.plan.columns;
    const id = cellAt(row, item?.[0] ?? -1);
    if (id !== "" && id !== NOT_SET) return id;
    const name = cellAt(row, otherItem?.[0] ?? -1);
    return name === NOT_SET ? "" : this.itemIds.get(name) || name;
  }

  /** The row to read the time from: its own, or its order's if it has none. */
  datedRow(row: Row, order?: string): Row {
    if (order === undefined || cellAt(row, this.plan.columns.time?.[0] ?? -1) !== "") return row;
    return this.orders.get(order)?.dated ?? row;
  }

  isUndone(row: Row, order?: string): boolean {
    const { undone = [], lineStatus = [], orderStatus = [] } = this.plan.columns;
    if (undone.some((at) => this.flags(row, at)) || lineStatus.some((at) => this.says(row, at))) return true;
    if (orderStatus.some((at) => this.says(row, at))) return true;
    if (order === undefined || !this.orders.get(order)?.undone) return false;
    // A line with a status of its own is not undone by another's.
    return (
      orderStatus.every((at) => cellAt(row, at) === "") ||
      !orderStatus.some((at) => /^stat/.test(this.plan.find.words[at]))
    );
  }

  private says(row: Row, column: number): boolean {
    const cell = cellAt(row, column);
    let verdict = this.verdicts.get(cell);
    if (verdict === undefined) {
      verdict = UNDONE.test(this.plan.find.code(column, cell));
      if (this.verdicts.size < 1000) this.verdicts.set(detached(cell), verdict);
    }
    return verdict;
  }

  /** Under "Refunded", 12.50 is an amount, which may be a part of the price. */
  private flags(row: Row, column: number): boolean {
    const cell = cellAt(row, column);
    if (cell === "" || cell === "0" || cell.startsWith("0000")) return false;
    return DATE.test(cell) || this.says(row, column) || (/^(?:\D+|1(?:\.0)?)$/.test(cell) && truthOf(cell) === true);
  }

  /** Whether the row undoes its whole order. A flag, or the date of a return, may be one line's. */
  private endsOrder(row: Row): boolean {
    const { columns, find } = this.plan;
    const cancelled = (at: number): boolean =>
      /cancel|void/.test(find.words[at]) && DATE.test(cellAt(row, at)) && this.flags(row, at);
    return (columns.orderStatus ?? []).some((at) => this.says(row, at)) || (columns.undone ?? []).some(cancelled);
  }

  private known(id = ""): string {
    if (this.guests.has("none")) return id;
    return this.guests.has(id) || (id.length > 1 && GUEST.test(id)) ? "" : id;
  }

  private idIn(row: Row, column: number): string {
    return this.known(cellAt(row, column));
  }

  private personOf(idAt: (column: number) => string): string {
    for (const column of this.idColumns) {
      const id = idAt(column);
      if (id !== "") return column === this.idColumns[0] ? id : (this.links.get(`${column} ${id.toLowerCase()}`) ?? id);
    }
    return "";
  }

  private async survey(): Promise<void> {
    this.surveyed = true;
    const { find, columns } = this.plan;
    const [[time], [item], [name]] = [columns.time ?? [], columns.item ?? [], columns.otherItem ?? []];
    /** The combinations of ids that rows have, with the number of rows and of orders for each. */
    const people = new Map<string, Person>();
    let skip = find.head.firstRow;
    for await (const batch of batchesOf(this.plan)) {
      for (const row of batch.rows.slice(skip)) {
        find.fillFromTwins(row);
        const key = this.idColumns.map((column) => this.idIn(row, column)).join("\0");
        let person = people.get(key);
        if (!person) {
          person = { ids: [], rows: 0, orders: 0 };
          for (const column of this.idColumns) person.ids[column] = detached(this.idIn(row, column));
          people.set(detached(key), person);
        }
        person.rows++;
        const [id, called] = [cellAt(row, item), cellAt(row, name)];
        if (id !== "" && id !== NOT_SET && called !== "" && this.itemIds.get(called) !== id)
          this.itemIds.set(detached(called), this.itemIds.has(called) ? "" : detached(id));
        const orderId = this.orderOf(row);
        if (orderId === undefined) continue;
        const order = this.orders.get(orderId) ?? {};
        if (!this.orders.has(orderId)) this.orders.set(detached(orderId), order);
        if (!order.ids && person.ids.some(Boolean)) {
          order.ids = person.ids;
          person.orders++;
        }
        if (!order.dated && cellAt(row, time) !== "")
          order.dated = Object.assign([], { [time]: detached(cellAt(row, time)) });
        order.undone ||= this.endsOrder(row);
      }
      skip = 0;
    }
    this.settle([...people.values()]);
  }

  /** Decides which ids stand for all guests, which column is the best, and who is who across the columns. */
  private settle(people: readonly Person[]): void {
    const filled = (column: number): number =>
      people.reduce((total, { ids, rows }) => total + (ids[column] === "" ? 0 : rows), 0);
    const fullest = Math.max(...this.idColumns.map(filled));
    const best = this.idColumns.find((column) => !isSparse(filled(column), fullest));
    if (best === undefined) return;
    const others = this.idColumns.filter((column) => column !== best);
    this.idColumns = [best, ...others];
    if (this.plan.find.settings.guestIds === undefined && this.plan.role === "interactions") {
      for (const id of PERHAPS_GUESTS) if (isShared(id, people, best, others)) this.guests.add(id);
    }
    for (const { ids } of people) {
      if (this.known(ids[best]) === "") continue;
      for (const key of others.map((column) => `${column} ${ids[column].toLowerCase()}`)) {
        if (ids[best] < (this.links.get(key) ?? "\uffff")) this.links.set(key, ids[best]);
      }
    }
  }

  /** The columns as they were used, for the report. */
  get columns(): Plan["columns"] {
    return { user: this.idColumns.slice(0, 1), otherUser: this.idColumns.slice(1) };
  }
}

interface Person {
  /** By column. */
  readonly ids: string[];
  rows: number;
  orders: number;
}

/** An id such as 0 is all guests if it has several emails. Without emails, unless people are numbered from 0 and it has no more orders than another. */
function isShared(id: string, people: readonly Person[], column: number, others: readonly number[]): boolean {
  const own = people.filter(({ ids }) => ids[column] === id);
  const emails = new Set(
    own.flatMap(({ ids }) => others.map((at) => ids[at].toLowerCase()).filter((one) => one.includes("@"))),
  );
  if (own.length === 0 || emails.size > 1) return own.length > 0;
  const orders = own.reduce((total, person) => total + person.orders, 0);
  if (!id.startsWith("0")) return id !== "NA" || orders > 1;
  const numbered = people.some(({ ids }) => Number(ids[column]) === 1);
  return (
    orders > 0 &&
    (!numbered || (orders > 1 && people.every((other) => other.ids[column] === id || other.orders < orders)))
  );
}
