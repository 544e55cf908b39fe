// What the other rows of an order say about a row. The table gets a first pass only if some row cannot tell by itself.
import { detached } from "../../construct/id-pool";
import { anonymousUser } from "../../vocabulary";
import { cellAt } from "../table";
import { Customers } from "./customers";
import type { Plan } from "./meanings";
import { batchesOf } from "./plan";
import { NOT_SET, PERHAPS_GUESTS } from "./platforms";
import { type Statuses, statusesOf } from "./statuses";
import { isMissing } from "./words";

type Row = readonly string[];

/** What any row of an order says of the whole. */
interface Order {
  /** The ids of its customer. */
  ids?: Row;
  /** Several customers have it, so its id may only number each one's orders. */
  shared?: boolean;
  time?: string;
  undone?: boolean;
  /** A row of its own, without an item, refunds all of it. */
  refunded?: boolean;
}

const NO_IDS: Row = [];
const NO_ORDER: Order = {};

/** The cell of a column that the table may lack. */
function cellIn(row: Row, column: number | undefined): string {
  return column === undefined ? "" : cellAt(row, column);
}

export class Orders {
  readonly customers: Customers;
  private readonly statuses: Statuses;
  private readonly at: Partial<Record<"order" | "session" | "time" | "item" | "name", number>>;
  private readonly fillOrder: (row: string[]) => void;
  private orders?: Map<string, Order>;
  /** By an item's name, its id, or "" if it has several. */
  private itemIds?: Map<string, string>;

  /** @param isReturn whether a row's event is a return */
  constructor(
    private readonly plan: Plan,
    private readonly isReturn: (row: Row) => boolean,
  ) {
    const { order, session, time, item, otherItem } = plan.columns;
    this.at = { order: order?.[0], session: session?.[0], time: time?.[0], item: item?.[0], name: otherItem?.[0] };
    this.customers = new Customers(plan);
    this.statuses = statusesOf(plan);
    this.fillOrder = this.orderFiller();
  }

  /** Makes the passes that these rows need. */
  async prepare(rows: readonly string[][]): Promise<void> {
    for (const row of rows) this.fillOrder(row);
    const { order, item, name } = this.at;
    const rivals = this.customers.columns.length > 1;
    if (!this.orders && (rivals || (order !== undefined && rows.some((row) => this.leansOnOrder(row)))))
      await this.surveyOrders();
    const goesByName = (row: Row): boolean => ["", NOT_SET].includes(cellIn(row, item)) && cellIn(row, name) !== "";
    if (!this.itemIds && name !== undefined && rows.some(goesByName)) await this.surveyNames();
  }

  orderOf(row: Row): string | undefined {
    const order = cellIn(row, this.at.order);
    return order === "" || order === NOT_SET || isMissing(order) ? undefined : order;
  }

  /** The row's person, else its order's, else the session or the order itself. Empty if nothing tells. */
  userOf(row: Row, order?: string): string {
    const { ids = NO_IDS, shared } = this.known(order) ?? NO_ORDER;
    // A refund is often logged by the shop's server, under an id of its own.
    const buyers = ids !== NO_IDS && !shared && this.plan.role === "interactions" && this.isReturn(row);
    const user = (buyers ? "" : this.customers.idOf(row)) || this.customers.idOf(ids);
    if (user !== "") return user;
    const visit = cellIn(row, this.at.session) || order;
    return visit ? anonymousUser(visit) : "";
  }

  /** A line without an id goes by its name. */
  itemOf(row: Row): string {
    const id = cellIn(row, this.at.item);
    if (id !== "" && id !== NOT_SET) return id;
    const name = cellIn(row, this.at.name);
    return name === NOT_SET ? "" : this.itemIds?.get(name) || name;
  }

  timeOf(row: Row, order?: string): string {
    return cellIn(row, this.at.time) || (this.known(order)?.time ?? "");
  }

  isUndone(row: Row, order?: string): boolean {
    const whole = this.known(order);
    return (
      this.statuses.isUndone(row) || whole?.refunded === true || (whole?.undone === true && this.statuses.isSilent(row))
    );
  }

  /** Whether the row is the refund of a whole order, which counts through that order's lines. */
  refundsOrder(row: Row): boolean {
    return this.itemOf(row) === "" && this.orderOf(row) !== undefined && this.isReturn(row);
  }

  /** For one pass over the rows: a line with no order, customer or time, as under merged cells, goes on the order above it. */
  private orderFiller(): (row: string[]) => void {
    const { order } = this.at;
    const { event = [], session = [], time = [] } = this.plan.columns;
    if (order === undefined || event.length + session.length > 0) return () => {};
    const heading = [...this.customers.columns, ...time];
    let above = "";
    return (row) => {
      const id = cellAt(row, order);
      if (id !== "" || heading.some((column) => cellAt(row, column) !== "")) above = id;
      else if (this.itemOf(row) !== "") row[order] = above;
    };
  }

  private known(order?: string): Order | undefined {
    return order === undefined ? undefined : this.orders?.get(order);
  }

  private leansOnOrder(row: Row): boolean {
    if (this.orderOf(row) === undefined) return false;
    if (this.isReturn(row)) return true;
    const { time, orderStatus } = this.plan.columns;
    const user = this.customers.idOf(row);
    const guest = this.customers.columns.length > 0 && (user === "" || PERHAPS_GUESTS.includes(user));
    const undated = Boolean(time?.length) && cellIn(row, this.at.time) === "";
    return (
      guest ||
      undated ||
      (Boolean(orderStatus?.length) && this.statuses.isSilent(row)) ||
      this.statuses.isCancelled(row)
    );
  }

  private async eachRow(visit: (row: Row) => void): Promise<void> {
    let first = this.plan.find.head.firstRow;
    const fillOrder = this.orderFiller();
    for await (const { rows } of batchesOf(this.plan)) {
      for (const row of rows.slice(first)) {
        this.plan.find.fillFromTwins(row);
        fillOrder(row);
        visit(row);
      }
      first = 0;
    }
  }

  private async surveyOrders(): Promise<void> {
    const orders = new Map<string, Order>();
    await this.eachRow((row) => {
      const customer = this.customers.count(row);
      const id = this.orderOf(row);
      if (id === undefined) return;
      let order = orders.get(id);
      if (!order) {
        order = { ids: undefined, shared: false, time: undefined, undone: false, refunded: false };
        orders.set(detached(id), order);
      }
      order.refunded ||= this.refundsOrder(row);
      const buyer = this.isReturn(row) ? "" : this.customers.idOf(row);
      if (buyer !== "" && order.ids) order.shared ||= buyer !== this.customers.idOf(order.ids);
      else if (buyer !== "") {
        order.ids = customer.ids;
        customer.orders++;
      }
      order.time ||= detached(cellIn(row, this.at.time));
      order.undone ||= this.statuses.undoesOrder(row);
    });
    this.customers.settle();
    this.orders = orders;
  }

  private async surveyNames(): Promise<void> {
    const ids = new Map<string, string>();
    await this.eachRow((row) => {
      const [id, name] = [cellIn(row, this.at.item), cellIn(row, this.at.name)];
      if (id !== "" && id !== NOT_SET && name !== "" && ids.get(name) !== id)
        ids.set(detached(name), ids.has(name) ? "" : detached(id));
    });
    this.itemIds = ids;
  }
}
