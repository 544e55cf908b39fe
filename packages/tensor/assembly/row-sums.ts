// Sums of a few short rows of a wide table, and the greatest of their entries. The loops have no branch whose outcome
// would be close to random, since the processor would often mispredict it.
import { entry } from "./simd";

/**
 * Adds up the first `head` entries of some rows, each row times its factor. An entry is two floats, its column and its
 * positive value, and a row of `width` of them ends early at a zero. For each column found, it writes the sum and the
 * greatest term, and it returns how many there are. `cells` has two floats for each column, and is left all zeros.
 */
export function sumRows(
  table: usize,
  width: usize,
  rows: usize,
  factors: usize,
  count: usize,
  head: usize,
  cells: usize,
  columns: usize,
  sums: usize,
  peaks: usize,
): usize {
  // Reading a little of each cache line first lets all the rows wait for memory together.
  let any: i32 = 0;
  for (let i: usize = 0; i < count; i++) {
    const start = table + ((entry(rows, i) * width) << 3);
    for (let at = start; at < start + (head << 3); at += 64) any |= load<i32>(at, 4);
  }
  let found = columns;
  for (let i: usize = 0; any !== 0 && i < count; i++) {
    const start = table + ((entry(rows, i) * width) << 3);
    const factor = load<f32>(factors + (i << 2));
    for (let at = start; at < start + (head << 3) && load<i32>(at, 4) !== 0; at += 8) {
      const column = wholeOf(load<f32>(at));
      const cell = cells + ((<usize>column) << 3);
      const term = factor * load<f32>(at, 4);
      const peak = load<i32>(cell, 4);
      store<i32>(found, column);
      found += (<usize>(peak === 0)) << 2;
      store<f32>(cell, load<f32>(cell) + term);
      // Positive floats order as their bits do. The lowest bit marks the column as found, even if the term underflowed.
      store<i32>(cell, max(peak, reinterpret<i32>(term) | 1), 4);
    }
  }
  for (let at: usize = 0; at < found - columns; at += 4) {
    const cell = cells + ((<usize>load<i32>(columns + at)) << 3);
    store<f32>(sums + at, load<f32>(cell));
    store<f32>(peaks + at, load<f32>(cell, 4));
    store<u64>(cell, 0);
  }
  return (found - columns) >> 2;
}

/** A whole number below 2²³, from the low bits that adding 2²³ leaves. A conversion is far slower. */
function wholeOf(x: f32): i32 {
  return reinterpret<i32>(x + 8388608) & 0x7fffff;
}

/** The leading bits of a float put it into a class that is about 3% wide. Zero and all negative floats are in class 0. */
function classOf(at: usize): usize {
  return <usize>(max(load<i32>(at), 0) >> 18);
}

/**
 * Writes the positions of the `most` greatest positive values, and returns how many there are. Of the last class taken,
 * the first values win. `sizes` has 2¹³ integers, and is left all zeros. `out` has room for one more than `most`.
 */
export function greatest(values: usize, length: usize, most: usize, sizes: usize, out: usize): usize {
  const end = values + (length << 2);
  let highest: usize = 0;
  for (let at = values; at < end; at += 4) {
    const own = classOf(at);
    store<u32>(sizes + (own << 2), load<u32>(sizes + (own << 2)) + 1);
    highest = max(highest, own);
  }
  let bar = length - entry(sizes, 0) > most ? highest : 0;
  let ties = most;
  for (; bar > 0 && entry(sizes, bar) < ties; bar--) ties -= entry(sizes, bar);
  if (bar === 0) ties = 0;
  let count: usize = 0;
  for (let at = values; at < end; at += 4) {
    const own = classOf(at);
    store<u32>(sizes + (own << 2), 0);
    store<u32>(out + (count << 2), <u32>((at - values) >> 2));
    count += <usize>(own > bar);
    if (own !== bar) continue;
    count += <usize>(ties > 0);
    ties -= <usize>(ties > 0);
  }
  return count;
}
