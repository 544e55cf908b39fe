import { degreeOf, filterPairs, type Relation, rowOf, transpose } from "../relation";
import type { Pairs } from "./split";

/** 1 for each user and item that stays. */
export interface Survivors {
  readonly users: Uint8Array;
  readonly items: Uint8Array;
}

/** Drops users and items with too few likes, then those that this leaves with too few, until none is left to drop. */
export function survivors(pairs: Pairs, minUserCount: number, minItemCount: number): Survivors {
  const kept = [pairs.relation.rows, pairs.relation.columns].map((size) => new Uint8Array(size).fill(1));
  if (minUserCount > 0 || minItemCount > 0) {
    const likes = filterPairs(pairs.relation, (_user, _item, at) => pairs.liked[at] === 1);
    peel([likes, transpose(likes)], [minUserCount, minItemCount], kept);
  }
  return { users: kept[0], items: kept[1] };
}

/** Side 0 is users and side 1 is items. Each pair is visited at most twice. */
function peel(sides: readonly Relation[], minimum: readonly number[], kept: readonly Uint8Array[]): void {
  const counts = sides.map((side) => new Int32Array(side.rows).map((_, row) => degreeOf(side, row)));
  const dropped: [side: number, row: number][] = [];
  const check = (side: number, row: number): void => {
    if (!kept[side][row] || counts[side][row] >= minimum[side]) return;
    kept[side][row] = 0;
    dropped.push([side, row]);
  };
  for (const side of [0, 1]) for (let row = 0; row < sides[side].rows; row++) check(side, row);
  for (const [side, row] of dropped) {
    for (const other of rowOf(sides[side], row)) {
      counts[1 - side][other]--;
      check(1 - side, other);
    }
  }
}
