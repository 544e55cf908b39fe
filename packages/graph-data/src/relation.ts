/**
 * A set of (row, column) pairs in compressed sparse row form.
 * Row r holds `indices[offsets[r]]` up to `indices[offsets[r + 1]]`, ascending and distinct.
 */
export interface Relation {
  readonly rows: number;
  readonly columns: number;
  readonly offsets: Int32Array;
  readonly indices: Int32Array;
}

/** The relation of the pairs (left[i], right[i]). Repeated pairs count once. */
export function relationOf(rows: number, columns: number, left: ArrayLike<number>, right: ArrayLike<number>): Relation {
  const offsets = new Int32Array(rows + 1);
  for (let i = 0; i < left.length; i++) offsets[left[i] + 1]++;
  for (let row = 0; row < rows; row++) offsets[row + 1] += offsets[row];
  const indices = new Int32Array(left.length);
  const ends = offsets.slice(0, rows);
  for (let i = 0; i < left.length; i++) indices[ends[left[i]]++] = right[i];

  let kept = 0;
  for (let row = 0; row < rows; row++) {
    const sorted = indices.subarray(offsets[row], ends[row]).sort();
    offsets[row] = kept;
    for (let i = 0, previous = -1; i < sorted.length; i++) {
      if (sorted[i] === previous) continue;
      previous = sorted[i];
      indices[kept++] = previous;
    }
  }
  offsets[rows] = kept;
  return { rows, columns, offsets, indices: kept === indices.length ? indices : indices.slice(0, kept) };
}

export function emptyRelation(rows: number, columns: number): Relation {
  return relationOf(rows, columns, [], []);
}

/** A view of one row, not a copy. */
export function rowOf(relation: Pick<Relation, "offsets" | "indices">, row: number): Int32Array {
  return relation.indices.subarray(relation.offsets[row], relation.offsets[row + 1]);
}

export function degreeOf(relation: Relation, row: number): number {
  return relation.offsets[row + 1] - relation.offsets[row];
}

/** Where a pair stands in `indices`, or −1. */
export function pairIndex(relation: Relation, row: number, column: number): number {
  let low = relation.offsets[row];
  let high = relation.offsets[row + 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const found = relation.indices[middle];
    if (found === column) return middle;
    if (found < column) low = middle + 1;
    else high = middle;
  }
  return -1;
}

export function hasPair(relation: Relation, row: number, column: number): boolean {
  return pairIndex(relation, row, column) >= 0;
}

/** The row of every pair, parallel to `indices`. */
export function pairRows(relation: Relation): Int32Array {
  const rows = new Int32Array(relation.indices.length);
  for (let row = 0; row < relation.rows; row++) rows.fill(row, relation.offsets[row], relation.offsets[row + 1]);
  return rows;
}

/** How many rows hold each column: for interactions, the items' popularity. */
export function columnCounts(relation: Relation): Int32Array {
  const counts = new Int32Array(relation.columns);
  for (const column of relation.indices) counts[column]++;
  return counts;
}

export function transpose(relation: Relation): Relation {
  return relationOf(relation.columns, relation.rows, relation.indices, pairRows(relation));
}

/** The pairs of any of the relations, which share one shape. */
export function union(first: Relation, ...others: Relation[]): Relation {
  const parts = [first, ...others];
  const size = parts.reduce((total, part) => total + part.indices.length, 0);
  const left = new Int32Array(size);
  const right = new Int32Array(size);
  let at = 0;
  for (const part of parts) {
    left.set(pairRows(part), at);
    right.set(part.indices, at);
    at += part.indices.length;
  }
  return relationOf(first.rows, first.columns, left, right);
}

/** One relation for each of `count` groups. `groups` is parallel to `indices`. */
export function partition(relation: Relation, groups: Uint8Array, count: number): Relation[] {
  const sizes = new Int32Array(count);
  for (let at = 0; at < groups.length; at++) sizes[groups[at]]++;
  const indices = Array.from(sizes, (size) => new Int32Array(size));
  const offsets = indices.map(() => new Int32Array(relation.rows + 1));
  sizes.fill(0);
  for (let row = 0; row < relation.rows; row++) {
    for (let at = relation.offsets[row]; at < relation.offsets[row + 1]; at++) {
      indices[groups[at]][sizes[groups[at]]++] = relation.indices[at];
    }
    for (let group = 0; group < count; group++) offsets[group][row + 1] = sizes[group];
  }
  const { rows, columns } = relation;
  return indices.map((own, group) => ({ rows, columns, offsets: offsets[group], indices: own }));
}

/** The pairs that `keep` accepts. `at` is a pair's place in `indices`. */
export function filterPairs(relation: Relation, keep: (row: number, column: number, at: number) => boolean): Relation {
  const offsets = new Int32Array(relation.rows + 1);
  const indices = new Int32Array(relation.indices.length);
  let kept = 0;
  for (let row = 0; row < relation.rows; row++) {
    for (let at = relation.offsets[row]; at < relation.offsets[row + 1]; at++) {
      if (keep(row, relation.indices[at], at)) indices[kept++] = relation.indices[at];
    }
    offsets[row + 1] = kept;
  }
  return { rows: relation.rows, columns: relation.columns, offsets, indices: indices.slice(0, kept) };
}
