import { madd, zero } from "./simd";

function addRectified(out: usize, sum: v128, floor: v128, gain: v128): void {
  v128.store(out, madd(f32x4.pmax(sum, floor), gain, v128.load(out)));
}

/** out += gain · max(floor, w · x) for 32 columns of x, summed in registers. The weights lie `step` bytes apart. */
function unit(x: usize, end: usize, bytes: usize, w: usize, step: usize, floor: v128, gain: v128, out: usize): void {
  let s0 = zero();
  let s1 = zero();
  let s2 = zero();
  let s3 = zero();
  let s4 = zero();
  let s5 = zero();
  let s6 = zero();
  let s7 = zero();
  for (let from = x, at = w; from < end; from += bytes, at += step) {
    const weight = v128.load32_splat(at);
    s0 = madd(weight, v128.load(from), s0);
    s1 = madd(weight, v128.load(from, 16), s1);
    s2 = madd(weight, v128.load(from, 32), s2);
    s3 = madd(weight, v128.load(from, 48), s3);
    s4 = madd(weight, v128.load(from, 64), s4);
    s5 = madd(weight, v128.load(from, 80), s5);
    s6 = madd(weight, v128.load(from, 96), s6);
    s7 = madd(weight, v128.load(from, 112), s7);
  }
  inline.always(addRectified(out, s0, floor, gain));
  inline.always(addRectified(out + 16, s1, floor, gain));
  inline.always(addRectified(out + 32, s2, floor, gain));
  inline.always(addRectified(out + 48, s3, floor, gain));
  inline.always(addRectified(out + 64, s4, floor, gain));
  inline.always(addRectified(out + 80, s5, floor, gain));
  inline.always(addRectified(out + 96, s6, floor, gain));
  inline.always(addRectified(out + 112, s7, floor, gain));
}

/** The same for one column, rounded the same way, so that equal columns give equal results wherever they stand. */
function lone(x: usize, end: usize, bytes: usize, w: usize, step: usize, floor: v128, gain: v128, out: usize): void {
  let sum = zero();
  for (let from = x, at = w; from < end; from += bytes, at += step) {
    sum = madd(v128.load32_splat(at), v128.load32_splat(from), sum);
  }
  v128.store32_lane(out, madd(f32x4.pmax(sum, floor), gain, v128.load32_splat(out)), 0);
}

/** out[n] += direct[inputs] · x[inputs, n] + gains[units] · relu(hidden[inputs, units]ᵀ · x). */
export function perceptronAdd(
  x: usize,
  direct: usize,
  hidden: usize,
  gains: usize,
  out: usize,
  inputs: usize,
  n: usize,
  units: usize,
): void {
  const bytes = n << 2;
  const end = x + inputs * bytes;
  for (let at: usize = 0; at < bytes; ) {
    const wide = at + 128 <= bytes;
    // The direct path is one more unit, with no floor.
    for (let u: usize = 0; u <= units; u++) {
      const isDirect = u === units;
      const w = isDirect ? direct : hidden + (u << 2);
      const step: usize = isDirect ? 4 : units << 2;
      const floor = f32x4.splat(isDirect ? -f32.MAX_VALUE : 0);
      const gain = f32x4.splat(isDirect ? 1 : load<f32>(gains + (u << 2)));
      if (wide) inline.always(unit(x + at, end, bytes, w, step, floor, gain, out + at));
      else lone(x + at, end, bytes, w, step, floor, gain, out + at);
    }
    at += wide ? 128 : 4;
  }
}
