import { entry, madd, read, sumEach, write, zero } from "./simd";

function rectified(x: v128, y: v128): v128 {
  return f32x4.pmax(f32x4.add(x, y), zero());
}

/** out[e] = head · ReLU(a[r] + b[indices[e]]), four edges at a time. A row's last four may repeat an edge. */
export function additiveScores(
  offsets: usize,
  indices: usize,
  a: usize,
  b: usize,
  head: usize,
  out: usize,
  rows: usize,
  width: usize,
): void {
  const bytes = width << 2;
  for (let row: usize = 0; row < rows; row++) {
    const own = a + row * bytes;
    const end = entry(offsets, row + 1);
    for (let edge = entry(offsets, row); edge < end; edge += 4) {
      const second = min(edge + 1, end - 1);
      const third = min(edge + 2, end - 1);
      const fourth = min(edge + 3, end - 1);
      const b0 = b + entry(indices, edge) * bytes;
      const b1 = b + entry(indices, second) * bytes;
      const b2 = b + entry(indices, third) * bytes;
      const b3 = b + entry(indices, fourth) * bytes;
      let s0 = zero();
      let s1 = zero();
      let s2 = zero();
      let s3 = zero();
      let at: usize = 0;
      for (; at + 16 <= bytes; at += 16) {
        const x = v128.load(own + at);
        const h = v128.load(head + at);
        s0 = madd(h, rectified(x, v128.load(b0 + at)), s0);
        s1 = madd(h, rectified(x, v128.load(b1 + at)), s1);
        s2 = madd(h, rectified(x, v128.load(b2 + at)), s2);
        s3 = madd(h, rectified(x, v128.load(b3 + at)), s3);
      }
      let sums = inline.always(sumEach(s0, s1, s2, s3));
      for (; at < bytes; at += 4) {
        const y = f32x4(load<f32>(b0 + at), load<f32>(b1 + at), load<f32>(b2 + at), load<f32>(b3 + at));
        sums = madd(v128.load32_splat(head + at), rectified(v128.load32_splat(own + at), y), sums);
      }
      v128.store32_lane(out + (edge << 2), sums, 0);
      v128.store32_lane(out + (second << 2), sums, 1);
      v128.store32_lane(out + (third << 2), sums, 2);
      v128.store32_lane(out + (fourth << 2), sums, 3);
    }
  }
}

/** Adds the gradients of `additiveScores` to da, db and dHead in one pass, recomputing the hidden layer. */
export function additiveScoresGradient(
  offsets: usize,
  indices: usize,
  a: usize,
  b: usize,
  head: usize,
  dy: usize,
  da: usize,
  db: usize,
  dHead: usize,
  rows: usize,
  width: usize,
): void {
  const bytes = width << 2;
  for (let row: usize = 0; row < rows; row++) {
    const first = entry(offsets, row);
    const end = entry(offsets, row + 1);
    for (let at: usize = 0; at < bytes; ) {
      const wide = at + 16 <= bytes;
      const x = read(a + row * bytes + at, wide);
      const h = read(head + at, wide);
      let toRow = zero();
      let toHead = zero();
      for (let edge = first; edge < end; edge++) {
        const column = entry(indices, edge) * bytes + at;
        const hidden = f32x4.add(x, read(b + column, wide));
        const passed = v128.and(v128.load32_splat(dy + (edge << 2)), f32x4.gt(hidden, zero()));
        toRow = f32x4.add(toRow, passed);
        toHead = madd(passed, hidden, toHead);
        write(db + column, madd(passed, h, read(db + column, wide)), wide);
      }
      write(da + row * bytes + at, f32x4.mul(toRow, h), wide);
      write(dHead + at, f32x4.add(toHead, read(dHead + at, wide)), wide);
      at += wide ? 16 : 4;
    }
  }
}
