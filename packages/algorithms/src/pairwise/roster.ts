import { compressRows, distinctIds } from "@socialrec/tensor";
import type { Pairs } from "./network";

/**
 * The distinct items of one step, so that each is read, mapped and updated once, and each set of lists with
 * positions among them in place of items.
 */
export function enrol(
  sets: readonly (readonly ArrayLike<number>[])[],
  catalogue: number,
): { items: Int32Array; pairs: Pairs[] } {
  const compressed = sets.map((lists) => compressRows(lists, catalogue));
  const all = compressRows(
    compressed.map(({ indices }) => indices),
    catalogue,
  );
  const { distinct, positions } = distinctIds(all.indices, catalogue);
  const pairs = compressed.map(({ offsets }, set) => ({
    columns: distinct.length,
    offsets,
    indices: positions.subarray(all.offsets[set], all.offsets[set + 1]),
  }));
  return { items: distinct, pairs };
}
