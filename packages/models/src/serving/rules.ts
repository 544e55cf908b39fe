// The rules that every list and every turn passes once: availability, `allow`, `deny`, `attributes`, `where`, what the
// person has, and one variant of a product. Models rank products, each under its first variant, so the rules say which
// products are open and then which variant stands for each.
import {
  type Catalogue,
  filterPairs,
  itemsWhere,
  type KnownHistory,
  type Snapshot,
  STATUS,
  TYPE,
  type Where,
} from "@socialrec/graph-data";
import type { CompressedRows } from "@socialrec/tensor";
import type { SimilarOptions } from "../requests";
import type { ItemIds } from "./ids";

export class Rules {
  /** By item: 1 if it may be offered to someone. */
  private readonly passing: Uint8Array;

  /** @param required the limits that a conversation has added */
  constructor(
    private readonly catalogue: Catalogue,
    items: ItemIds,
    { allow, deny, attributes = [], where }: Pick<SimilarOptions, "allow" | "deny" | "attributes" | "where">,
    required: readonly Where[] = [],
  ) {
    this.passing = catalogue.availability.slice();
    if (allow) this.keepOnly(items.all(allow));
    for (const item of items.all(deny)) this.passing[item] = 0;
    for (const attribute of new Set(attributes.map((id) => catalogue.attributeIndex(String(id))))) {
      this.keepOnly(catalogue.itemsWith(attribute));
    }
    const filters = where ? [where, ...required] : required;
    if (filters.length > 0) this.keep(itemsWhere(catalogue, filters.length === 1 ? filters[0] : { $and: filters }));
  }

  /** By product: 1 if one of its variants passes and is among these items. It overwrites them. */
  openAmong(items: Uint8Array): Uint8Array {
    for (let item = 0; item < items.length; item++) items[item] &= this.passing[item];
    return this.catalogue.pooled(items);
  }

  /** By product: 1 if one of its variants passes. */
  open(): Uint8Array {
    return this.catalogue.hasVariants ? this.catalogue.pooled(this.passing) : this.passing;
  }

  /** The indices that a model must not list for anyone: later variants, and products of which no variant passes. */
  closed(): Int32Array {
    const open = this.open();
    const first = open.indexOf(0);
    const closed = new Int32Array(first < 0 ? 0 : open.length - first);
    let size = 0;
    for (let item = open.length - closed.length; item < open.length; item++) {
      closed[size] = item;
      size += 1 - open[item];
    }
    return closed.subarray(0, size);
  }

  /**
   * The variant that stands for an open product: the first of those that pass and fit best.
   * @param fit how well a variant suits what the person has said, such as a colour
   */
  variantOf(product: number, fit: (item: number) => number = () => 0): number {
    const { catalogue } = this;
    if (!catalogue.hasVariants) return product;
    const passing = catalogue.variantsOf(product).filter((item) => this.passing[item] === 1);
    if (passing.length === 1) return passing[0];
    const fits = passing.map(fit);
    return passing[fits.reduce((best, value, at) => (value > fits[best] ? at : best), 0)];
  }

  private keep(mask: Uint8Array): void {
    const { passing } = this;
    for (let item = 0; item < passing.length; item++) passing[item] &= mask[item];
  }

  private keepOnly(items: readonly number[]): void {
    const mask = new Uint8Array(this.passing.length);
    for (const item of items) mask[item] = 1;
    this.keep(mask);
  }
}

/** Whether a pair of this `STATUS` keeps the item from its user. What they only viewed or carted can still be offered. */
function hides(status: number, repeat = false): boolean {
  return status === STATUS.notLiked || (status === STATUS.has && !repeat);
}

/** The products that must not be offered to one person. */
export function hiddenFrom({ owned, disliked }: KnownHistory, repeat?: boolean): number[] {
  return hides(STATUS.has, repeat) ? [...owned, ...disliked] : [...disliked];
}

/** The same for every user, in rows that may repeat a product. */
export function hiddenFromEach(snapshot: Snapshot, repeat?: boolean): CompressedRows {
  const { offsets, item, type } = snapshot.pooledInteractions();
  // Without views and carts every row hides its item, and nothing has to be added up.
  if (!repeat && !type.includes(TYPE.view) && !type.includes(TYPE.cart)) {
    return { columns: snapshot.catalogue.items.size, offsets, indices: item };
  }
  const { relation, status } = snapshot.pairs();
  return filterPairs(relation, (_user, _item, pair) => hides(status[pair], repeat));
}
