/** The indices of the k greatest scores, best first, the lower index first among equals. −Infinity and NaN never count. */
export function topK(scores: Float32Array | Float64Array, k: number): Int32Array {
  if (k < 1) return new Int32Array(0);
  const byRank = (a: number, b: number): number => scores[b] - scores[a] || a - b;
  // Leaders collect until there are twice as many as needed; cutting them back to k raises the bar for the rest.
  const leaders: number[] = [];
  let bar = -Infinity;
  for (let index = 0; index < scores.length; index++) {
    if (!(scores[index] > bar)) continue;
    if (leaders.push(index) < 2 * k) continue;
    leaders.sort(byRank).length = k;
    bar = scores[leaders[k - 1]];
  }
  return Int32Array.from(leaders.sort(byRank).slice(0, k));
}
