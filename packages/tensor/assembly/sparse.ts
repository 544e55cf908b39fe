import { addScaled, dot, entry, exp, madd, read, write, zero } from "./simd";

// A pattern is compressed sparse rows: row r has the edges offsets[r] … offsets[r + 1] − 1, and indices[e] is a column.

/** 32 columns of one output row, summed in registers. */
function spmmBlock(indices: usize, values: usize, first: usize, end: usize, x: usize, bytes: usize, out: usize): void {
  let s0 = zero();
  let s1 = zero();
  let s2 = zero();
  let s3 = zero();
  let s4 = zero();
  let s5 = zero();
  let s6 = zero();
  let s7 = zero();
  for (let edge = first; edge < end; edge++) {
    const from = x + entry(indices, edge) * bytes;
    const weight = v128.load32_splat(values + (edge << 2));
    s0 = madd(weight, v128.load(from), s0);
    s1 = madd(weight, v128.load(from, 16), s1);
    s2 = madd(weight, v128.load(from, 32), s2);
    s3 = madd(weight, v128.load(from, 48), s3);
    s4 = madd(weight, v128.load(from, 64), s4);
    s5 = madd(weight, v128.load(from, 80), s5);
    s6 = madd(weight, v128.load(from, 96), s6);
    s7 = madd(weight, v128.load(from, 112), s7);
  }
  v128.store(out, s0);
  v128.store(out, s1, 16);
  v128.store(out, s2, 32);
  v128.store(out, s3, 48);
  v128.store(out, s4, 64);
  v128.store(out, s5, 80);
  v128.store(out, s6, 96);
  v128.store(out, s7, 112);
}

/** out[r] = Σₑ values[e] · x[indices[e]]. */
export function spmm(
  offsets: usize,
  indices: usize,
  values: usize,
  x: usize,
  out: usize,
  rows: usize,
  width: usize,
): void {
  const bytes = width << 2;
  for (let row: usize = 0; row < rows; row++) {
    const first = entry(offsets, row);
    const end = entry(offsets, row + 1);
    const to = out + row * bytes;
    let at: usize = 0;
    for (; at + 128 <= bytes; at += 128) spmmBlock(indices, values, first, end, x + at, bytes, to + at);
    while (at < bytes) {
      const wide = at + 16 <= bytes;
      let sum = zero();
      for (let edge = first; edge < end; edge++) {
        sum = madd(v128.load32_splat(values + (edge << 2)), read(x + entry(indices, edge) * bytes + at, wide), sum);
      }
      write(to + at, sum, wide);
      at += wide ? 16 : 4;
    }
  }
}

/** out[indices[e]] += values[e] · x[r]: the transposed product, without transposing the pattern. */
export function spmmTransposedAdd(
  offsets: usize,
  indices: usize,
  values: usize,
  x: usize,
  out: usize,
  rows: usize,
  width: usize,
): void {
  const bytes = width << 2;
  for (let row: usize = 0; row < rows; row++) {
    const end = entry(offsets, row + 1);
    for (let edge = entry(offsets, row); edge < end; edge++) {
      inline.always(
        addScaled(out + entry(indices, edge) * bytes, x + row * bytes, load<f32>(values + (edge << 2)), bytes),
      );
    }
  }
}

/** out[e] = a[r] · b[indices[e]]. */
export function sddmm(offsets: usize, indices: usize, a: usize, b: usize, out: usize, rows: usize, width: usize): void {
  const bytes = width << 2;
  for (let row: usize = 0; row < rows; row++) {
    const end = entry(offsets, row + 1);
    for (let edge = entry(offsets, row); edge < end; edge++) {
      store<f32>(out + (edge << 2), inline.always(dot(a + row * bytes, b + entry(indices, edge) * bytes, bytes)));
    }
  }
}

/** The softmax of each row's edges. */
export function segmentSoftmax(offsets: usize, logits: usize, out: usize, rows: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    const first = entry(offsets, row) << 2;
    const end = entry(offsets, row + 1) << 2;
    let peak = -f32.MAX_VALUE;
    for (let at = first; at < end; at += 4) peak = max(peak, load<f32>(logits + at));
    for (let at = first; at < end; ) {
      const wide = at + 16 <= end;
      write(out + at, inline.always(exp(f32x4.sub(read(logits + at, wide), f32x4.splat(peak)))), wide);
      at += wide ? 16 : 4;
    }
    let total: f32 = 0;
    for (let at = first; at < end; at += 4) total += load<f32>(out + at);
    for (let at = first; at < end; at += 4) store<f32>(out + at, load<f32>(out + at) / total);
  }
}

/** out = y ⊙ (dy − y·dy) within each row. */
export function segmentSoftmaxGradient(offsets: usize, y: usize, dy: usize, out: usize, rows: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    const first = entry(offsets, row) << 2;
    const end = entry(offsets, row + 1) << 2;
    const mean = dot(y + first, dy + first, end - first);
    for (let at = first; at < end; at += 4) store<f32>(out + at, load<f32>(y + at) * (load<f32>(dy + at) - mean));
  }
}
