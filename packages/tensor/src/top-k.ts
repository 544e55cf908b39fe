/** The indices of the k greatest scores, best first, the lower index first among equals. −Infinity and NaN never count. */
export function topK(scores: Float32Array | Float64Array, k: number): Int32Array {
  // A heap with the worst of the leaders on top. It is written out, since a sort's callbacks would take most of the time.
  const heap = new Int32Array(Math.max(0, Math.min(k, scores.length)));
  const worse = (a: number, b: number): boolean => scores[a] < scores[b] || (scores[a] === scores[b] && a > b);
  const sink = (index: number, from: number, size: number): void => {
    let at = from;
    for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && worse(heap[child + 1], heap[child])) child++;
      if (!worse(heap[child], index)) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = index;
  };
  let [size, index] = [0, 0];
  for (; index < scores.length && size < heap.length; index++) if (scores[index] > -Infinity) heap[size++] = index;
  if (size === 0) return new Int32Array(0);
  for (let at = (size >> 1) - 1; at >= 0; at--) sink(heap[at], at, size);
  for (let bar = scores[heap[0]]; index < scores.length; index++) {
    if (!(scores[index] > bar)) continue;
    sink(index, 0, size);
    bar = scores[heap[0]];
  }
  for (let last = size - 1; last > 0; last--) {
    const worst = heap[0];
    sink(heap[last], 0, last);
    heap[last] = worst;
  }
  return size < heap.length ? heap.slice(0, size) : heap;
}

/** A list of k places for each of some rows, best first. A shorter list is padded with index −1 and score −Infinity. */
export interface TopLists {
  readonly k: number;
  readonly indices: Int32Array;
  readonly scores: Float32Array;
}

export function emptyLists(rows: number, k: number): TopLists {
  return { k, indices: new Int32Array(rows * k).fill(-1), scores: new Float32Array(rows * k).fill(-Infinity) };
}

/** Writes the best of the scores into an empty list. */
export function fillList(lists: TopLists, row: number, scores: Float32Array): void {
  const best = topK(scores, lists.k);
  lists.indices.set(best, row * lists.k);
  for (let place = 0; place < best.length; place++) lists.scores[row * lists.k + place] = scores[best[place]];
}

/** The indices that may not be listed. They may repeat and come in any order. */
export interface Exclusions {
  readonly forAll?: ArrayLike<number>;
  forRow?(row: number): readonly ArrayLike<number>[];
}

/** Sets the scores of one row's excluded indices to −Infinity. */
export function exclude(scores: Float32Array, { forAll = [], forRow }: Exclusions, row = 0): void {
  for (const indices of [forAll, ...(forRow?.(row) ?? [])]) {
    for (let i = 0; i < indices.length; i++) scores[indices[i]] = -Infinity;
  }
}
