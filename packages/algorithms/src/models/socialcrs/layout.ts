import type { TrainingData } from "@socialrec/graph-data";
import type { CompressedRows } from "@socialrec/tensor";
import type { Batch } from "../../conversational/batch";

/** Picking rows copies them, which pays only if it leaves out more than a fifth. */
const MOST_PICKED = 0.8;

/** Marks the items that the batches name. */
function markItems(marks: Uint8Array, batches: readonly Batch[]): void {
  for (const { general, specific, rejectedItems } of batches) {
    for (const items of [
      general.positives,
      general.negatives.indices,
      specific.negatives.indices,
      rejectedItems.indices,
    ]) {
      for (let at = 0; at < items.length; at++) marks[items[at]] = 1;
    }
  }
}

/** Where each node stands among the encoded ones: every user, then the items that are read, then every attribute. */
export class Layout {
  readonly firstItem: number;
  readonly firstAttribute: number;
  /** The nodes to encode, unless all are. */
  readonly nodes?: Int32Array;
  private readonly rows: number;
  /** Each item's row, unless every item has one. */
  private readonly itemRows?: Int32Array;

  /** @param batches all that will be read. Without them, every node is encoded. */
  constructor({ users, items, attributes }: TrainingData, batches?: readonly Batch[]) {
    const all = users.size + items.size + attributes.size;
    this.firstItem = users.size;
    this.rows = all;
    if (batches) {
      const wanted = new Uint8Array(all).fill(1).fill(0, users.size, users.size + items.size);
      markItems(wanted.subarray(users.size), batches);
      const nodes = new Int32Array(all);
      const rowOfNode = new Int32Array(all).fill(-1);
      let rows = 0;
      for (let node = 0; node < all; node++) {
        if (wanted[node] === 0) continue;
        rowOfNode[node] = rows;
        nodes[rows++] = node;
      }
      if (rows <= MOST_PICKED * all) {
        this.rows = rows;
        this.nodes = nodes.subarray(0, rows);
        this.itemRows = rowOfNode.subarray(users.size);
      }
    }
    this.firstAttribute = this.rows - attributes.size;
  }

  itemRow(item: number): number {
    return this.itemRows ? this.itemRows[item] : this.firstItem + item;
  }

  /** Lists of items as lists of rows. */
  items({ offsets, indices }: CompressedRows): CompressedRows {
    const rows = new Int32Array(indices.length);
    for (let at = 0; at < rows.length; at++) rows[at] = this.itemRow(indices[at]);
    return { columns: this.rows, offsets, indices: rows };
  }

  /** Lists of attributes as lists of rows. */
  attributes({ offsets, indices }: CompressedRows): CompressedRows {
    const rows = new Int32Array(indices.length);
    for (let at = 0; at < rows.length; at++) rows[at] = this.firstAttribute + indices[at];
    return { columns: this.rows, offsets, indices: rows };
  }
}
