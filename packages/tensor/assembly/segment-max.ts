import { entry, madd, zero } from "./simd";

/** 16 columns of one output row: two rows of a at a time, of which an odd last one is repeated. */
function maxOfSixteen(a: usize, first: usize, end: usize, depth: usize, b: usize, rowBytes: usize, out: usize): void {
  let m0 = f32x4.splat(-Infinity);
  let m1 = m0;
  let m2 = m0;
  let m3 = m0;
  for (let row = first; row < end; row += 2) {
    const upper = a + ((row * depth) << 2);
    const lower = a + ((min(row + 1, end - 1) * depth) << 2);
    let u0 = zero();
    let u1 = zero();
    let u2 = zero();
    let u3 = zero();
    let l0 = zero();
    let l1 = zero();
    let l2 = zero();
    let l3 = zero();
    for (let at: usize = 0, right = b; at < depth << 2; at += 4, right += rowBytes) {
      const x = v128.load32_splat(upper + at);
      const y = v128.load32_splat(lower + at);
      let column = v128.load(right);
      u0 = madd(x, column, u0);
      l0 = madd(y, column, l0);
      column = v128.load(right, 16);
      u1 = madd(x, column, u1);
      l1 = madd(y, column, l1);
      column = v128.load(right, 32);
      u2 = madd(x, column, u2);
      l2 = madd(y, column, l2);
      column = v128.load(right, 48);
      u3 = madd(x, column, u3);
      l3 = madd(y, column, l3);
    }
    m0 = f32x4.pmax(m0, f32x4.pmax(u0, l0));
    m1 = f32x4.pmax(m1, f32x4.pmax(u1, l1));
    m2 = f32x4.pmax(m2, f32x4.pmax(u2, l2));
    m3 = f32x4.pmax(m3, f32x4.pmax(u3, l3));
  }
  v128.store(out, m0);
  v128.store(out, m1, 16);
  v128.store(out, m2, 32);
  v128.store(out, m3, 48);
}

function maxOfOne(a: usize, first: usize, end: usize, depth: usize, b: usize, rowBytes: usize): f32 {
  let most: f32 = -Infinity;
  for (let row = first; row < end; row++) {
    let sum: f32 = 0;
    for (let p: usize = 0; p < depth; p++) sum += load<f32>(a + ((row * depth + p) << 2)) * load<f32>(b + p * rowBytes);
    most = max(most, sum);
  }
  return most;
}

/** out[s, j] = the greatest (a · b)[r, j] over the rows r of segment s. An empty segment's row is left as it is. */
export function segmentMaxProduct(
  offsets: usize,
  a: usize,
  b: usize,
  out: usize,
  segments: usize,
  depth: usize,
  columns: usize,
): void {
  const rowBytes = columns << 2;
  for (let at: usize = 0; at < rowBytes; ) {
    const wide = at + 64 <= rowBytes;
    for (let segment: usize = 0; segment < segments; segment++) {
      const first = entry(offsets, segment);
      const end = entry(offsets, segment + 1);
      const to = out + segment * rowBytes + at;
      if (first === end) continue;
      if (wide) maxOfSixteen(a, first, end, depth, b + at, rowBytes, to);
      else store<f32>(to, maxOfOne(a, first, end, depth, b + at, rowBytes));
    }
    at += wide ? 64 : 4;
  }
}
