import { compressRows } from "@socialrec/tensor";
import type { Pairs } from "./network";

/** The distinct items of one step, so that each is read, mapped and updated once. */
export class Roster {
  /** An item's position in this step, or −1. */
  private readonly positions: Int32Array;

  constructor(catalogue: number) {
    this.positions = new Int32Array(catalogue).fill(-1);
  }

  /** The step's items, and each set of lists with positions among them in place of items. */
  enrol(sets: readonly (readonly ArrayLike<number>[])[]): { items: Int32Array; pairs: Pairs[] } {
    const { positions } = this;
    const members: number[] = [];
    const compressed = sets.map((lists) => compressRows(lists, 0));
    for (const { indices } of compressed) {
      for (let at = 0; at < indices.length; at++) {
        const item = indices[at];
        if (positions[item] < 0) positions[item] = members.push(item) - 1;
        indices[at] = positions[item];
      }
    }
    for (const item of members) positions[item] = -1;
    return {
      items: Int32Array.from(members),
      pairs: compressed.map((pairs) => ({ ...pairs, columns: members.length })),
    };
  }
}
