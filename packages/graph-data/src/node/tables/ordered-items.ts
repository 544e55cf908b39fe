// What the rows of an order export say about their items, which they say many times and not always alike.
import type { Collector } from "../../construct/collector";
import { detached } from "../../construct/id-pool";
import { cellAt } from "../table";
import { addFields, type Content, fieldsReader } from "./fields";
import { fieldColumns, type Plan } from "./meanings";
import { FEE, NOT_SET } from "./platforms";
import { isMissing } from "./words";

type Row = readonly string[];

/** The describing cells of a row, in their places, and how many rows have the same. */
interface Description {
  readonly cells: Row;
  rows: number;
}

interface Item {
  /** By their cells, joined. */
  readonly descriptions: Map<string, Description>;
  /** Most rows repeat the item's last, which saves the look-up. */
  last?: Description;
}

/** A line at no price is a gift, a part of a set or a correction of the stock. */
function isFree(field: string, content: Content): boolean {
  return field.includes("price") && content.kind === "number" && content.value <= 0;
}

export class OrderedItems {
  private readonly columns: number[];
  private readonly items = new Map<number, Item>();

  constructor(
    private readonly plan: Plan,
    private readonly collector: Collector,
  ) {
    this.columns = [...(plan.columns.name ?? []), ...(plan.columns.group ?? []), ...fieldColumns(plan)];
  }

  add(id: string, row: Row): void {
    if (this.columns.length === 0) return;
    const number = this.collector.items.add(id);
    const item: Item = this.items.get(number) ?? { descriptions: new Map() };
    const { last } = item;
    if (!last) this.items.set(number, item);
    const same = last !== undefined && this.columns.every((column) => cellAt(row, column) === last.cells[column]);
    item.last = same ? last : this.describe(item, row);
    item.last.rows++;
  }

  /** An item gets every attribute that its rows name, and the commonest content of each other field. */
  finish(): void {
    const { columns, find } = this.plan;
    const fieldsIn = fieldsReader(this.plan);
    const mayBeFee = Boolean(columns.order?.length) && find.settings.availableColumn === undefined;
    const { catalogue, items } = this.collector;
    for (const [number, { descriptions }] of this.items) {
      const item = items.ids[number];
      const given = new Set<string>();
      let product = "";
      for (const [, { cells, rows }] of [...descriptions].sort(
        (a, b) => b[1].rows - a[1].rows || (a[0] < b[0] ? -1 : 1),
      )) {
        const name = cells[columns.name?.[0] ?? -1];
        product ||= cells[columns.group?.[0] ?? -1] ?? "";
        if (name && name !== NOT_SET) catalogue.name(item, name, rows);
        if (name && mayBeFee && FEE.test(name)) catalogue.withhold(item);
        const fields = [...fieldsIn(cells)].filter(
          ([field, content]) => content.kind === "attributes" || !(given.has(field) || isFree(field, content)),
        );
        addFields(catalogue, item, new Map(fields));
        for (const [field] of fields) given.add(field);
      }
      if (!isMissing(product) && product !== NOT_SET) catalogue.setProduct(item, product);
    }
  }

  private describe({ descriptions }: Item, row: Row): Description {
    const key = this.columns.map((column) => cellAt(row, column)).join("\0");
    const known = descriptions.get(key);
    if (known) return known;
    const cells: string[] = [];
    for (const column of this.columns) cells[column] = detached(cellAt(row, column));
    const description = { cells, rows: 0 };
    descriptions.set(detached(key), description);
    return description;
  }
}
