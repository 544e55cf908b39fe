import { dot, madd, pick, read, write } from "./simd";

// Row i pairs x[xIds[i]] with y[yIds[i]]. Either list may be 0, for row i itself.

/** 1 / ‖row‖², but finite for a row of zeros. */
function inverseSquare(row: usize, bytes: usize): f32 {
  return 1 / (inline.always(dot(row, row, bytes)) + 1e-12);
}

/** out[i] = the cosine of x[i] and x[one], or −Infinity if either is zero. */
export function cosinesWithRow(x: usize, one: usize, out: usize, rows: usize, width: usize): void {
  const bytes = width << 2;
  const own = x + one * bytes;
  const ownNorm = sqrt(dot(own, own, bytes));
  for (let row: usize = 0, at = x; row < rows; row++, at += bytes) {
    const norms = ownNorm * sqrt(inline.always(dot(at, at, bytes)));
    store<f32>(out + (row << 2), norms === 0 ? -Infinity : inline.always(dot(own, at, bytes)) / norms);
  }
}

/** out[i] = x ⊙ y / (‖x‖ ‖y‖). */
export function cosineTerms(x: usize, xIds: usize, y: usize, out: usize, rows: usize, width: usize): void {
  const bytes = width << 2;
  for (let row: usize = 0; row < rows; row++) {
    const left = x + pick(xIds, row) * bytes;
    const right = y + row * bytes;
    const scale = f32x4.splat(sqrt(inverseSquare(left, bytes) * inverseSquare(right, bytes)));
    for (let at: usize = 0; at < bytes; ) {
      const wide = at + 16 <= bytes;
      write(out + row * bytes + at, f32x4.mul(f32x4.mul(read(left + at, wide), scale), read(right + at, wide)), wide);
      at += wide ? 16 : 4;
    }
  }
}

/** dx[xIds[i]] += dOut ⊙ y / (‖x‖ ‖y‖) − (dOut · out) x / ‖x‖². With x and y exchanged, it gives dy. */
export function cosineTermsGradient(
  x: usize,
  xIds: usize,
  y: usize,
  yIds: usize,
  out: usize,
  dOut: usize,
  dx: usize,
  rows: usize,
  width: usize,
): void {
  const bytes = width << 2;
  for (let row: usize = 0; row < rows; row++) {
    const own = pick(xIds, row) * bytes;
    const other = y + pick(yIds, row) * bytes;
    const pull = dOut + row * bytes;
    const inverse = inverseSquare(x + own, bytes);
    const scale = f32x4.splat(sqrt(inverse * inverseSquare(other, bytes)));
    const along = f32x4.splat(-inverse * inline.always(dot(pull, out + row * bytes, bytes)));
    for (let at: usize = 0; at < bytes; ) {
      const wide = at + 16 <= bytes;
      const sum = madd(along, read(x + own + at, wide), read(dx + own + at, wide));
      write(dx + own + at, madd(f32x4.mul(read(pull + at, wide), scale), read(other + at, wide), sum), wide);
      at += wide ? 16 : 4;
    }
  }
}
