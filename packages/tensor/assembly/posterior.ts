// The planner's passes over the whole catalogue. Arrays are padded to whole blocks of 32 items, so no loop has a tail.
import { entry, exp, sumLanes, zero } from "./simd";

function isFinite4(x: v128): v128 {
  return f32x4.lt(f32x4.abs(x), f32x4.splat(Infinity));
}

function positivePart(x: v128): v128 {
  return f32x4.pmax(zero(), x);
}

function times(factor: f32, x: v128): v128 {
  return f32x4.mul(f32x4.splat(factor), x);
}

function sumBoth(x: v128): f64 {
  return f64x2.extract_lane(x, 0) + f64x2.extract_lane(x, 1);
}

/** Writes three doubles: the count of the finite floats of x, their sum, and the sum of their squares. */
export function finiteSums(x: usize, length: usize, out: usize): void {
  let counts = zero();
  let sums = zero();
  let squares = zero();
  for (let at = x, end = x + (length << 2); at < end; at += 16) {
    const finite = isFinite4(v128.load(at));
    const kept = v128.and(v128.load(at), finite);
    const low = f64x2.promote_low_f32x4(kept);
    const high = f64x2.promote_low_f32x4(f32x4.shuffle(kept, kept, 2, 3, 0, 1));
    counts = i32x4.sub(counts, finite);
    sums = f64x2.add(sums, f64x2.add(low, high));
    squares = f64x2.add(squares, f64x2.add(f64x2.mul(low, low), f64x2.mul(high, high)));
  }
  store<f64>(out, sumLanes(f32x4.convert_i32x4_s(counts)));
  store<f64>(out, sumBoth(sums), 8);
  store<f64>(out, sumBoth(squares), 16);
}

/** The weighted sum of the terms that `UNCALIBRATED` of crs-policy describes, for one person. */
export function priorLogits(
  scores: usize,
  popularities: usize,
  attributes: usize,
  out: usize,
  length: usize,
  mean: f32,
  inverseSpread: f32,
  rarity: f32,
  perScore: f32,
  perStandardScore: f32,
  perHighScore: f32,
  perColdScore: f32,
  ifCold: f32,
  perPopularity: f32,
  perSquaredPopularity: f32,
  perPopularityAboveOwn: f32,
  perAttributes: f32,
  ifUnscored: f32,
): void {
  for (let at: usize = 0; at < length << 2; at += 16) {
    const centred = f32x4.sub(v128.load(scores + at), f32x4.splat(mean));
    const scored = isFinite4(centred);
    const score = v128.and(centred, scored);
    const standard = times(inverseSpread, score);
    const popularity = v128.load(popularities + at);
    let sum = f32x4.mul(popularity, f32x4.add(f32x4.splat(perPopularity), times(perSquaredPopularity, popularity)));
    sum = f32x4.add(sum, times(perPopularityAboveOwn, positivePart(f32x4.sub(popularity, f32x4.splat(rarity)))));
    sum = f32x4.add(sum, f32x4.add(times(perScore, score), times(perStandardScore, standard)));
    sum = f32x4.add(sum, times(perHighScore, positivePart(f32x4.sub(standard, f32x4.splat(1)))));
    sum = f32x4.add(sum, times(perAttributes, v128.load(attributes + at)));
    sum = f32x4.add(sum, v128.andnot(f32x4.splat(ifUnscored), scored));
    const cold = f32x4.add(f32x4.splat(ifCold), times(perColdScore, standard));
    v128.store(out + at, f32x4.add(sum, v128.and(cold, f32x4.eq(popularity, zero()))));
  }
}

/**
 * x = e^(x − the highest), but at least e^−depth, plus `floor` times the sum of those.
 * NaN, which scores near the largest float can give, counts as the highest.
 */
export function flooredExponentials(x: usize, length: usize, depth: f32, floor: f32): void {
  const end = x + (length << 2);
  let highest = f32x4.splat(-Infinity);
  for (let at = x; at < end; at += 16) highest = f32x4.pmax(highest, v128.load(at));
  highest = f32x4.pmax(highest, f32x4.shuffle(highest, highest, 2, 3, 0, 1));
  highest = f32x4.pmax(highest, f32x4.shuffle(highest, highest, 1, 0, 3, 2));
  let sums = zero();
  for (let at = x; at < end; at += 16) {
    const below = f32x4.pmin(zero(), f32x4.sub(v128.load(at), highest));
    const chances = inline.always(exp(f32x4.pmax(below, f32x4.splat(-depth))));
    v128.store(at, chances);
    sums = f32x4.add(sums, chances);
  }
  const added = f32x4.splat(floor * sumLanes(sums));
  for (let at = x; at < end; at += 16) v128.store(at, f32x4.add(v128.load(at), added));
}

/** For each of the items: contradictions += change, and literal ·= factor. */
export function hearLiteral(
  items: usize,
  count: usize,
  contradictions: usize,
  change: i32,
  literal: usize,
  factor: f64,
): void {
  for (let i: usize = 0; change !== 0 && i < count; i++) {
    const at = contradictions + (entry(items, i) << 1);
    store<i16>(at, load<i16>(at) + change);
  }
  for (let i: usize = 0; factor !== 1 && i < count; i++) {
    const at = literal + (entry(items, i) << 3);
    store<f64>(at, load<f64>(at) * factor);
  }
}

/** For each of the items: loose ·= (start + slope · its value) · ratios[its level]. */
export function hearLoose(
  items: usize,
  values: usize,
  count: usize,
  loose: usize,
  levels: usize,
  ratios: usize,
  start: f64,
  slope: f64,
): void {
  for (let i: usize = 0; i < count; i++) {
    const item = entry(items, i);
    const chance = start + slope * load<f32>(values + (i << 2));
    const ratio = load<f64>(ratios + ((<usize>load<u8>(levels + item)) << 3));
    store<f64>(loose + (item << 3), load<f64>(loose + (item << 3)) * (chance * ratio));
  }
}

function gatherTwo(table: usize, first: isize, second: isize): v128 {
  return v128.load64_lane(table + (second << 3), v128.load64_zero(table + (first << 3)), 1);
}

/**
 * masses = prior · (literal · literalFactor · byContradictions[contradictions] + loose · byLevel[levels] + least) where
 * the bit of `open` is set, and 0 elsewhere. Writes each block's sum and highest mass too, and returns the total.
 * `prior` has floats, `contradictions` 16 bits and `levels` 8. The rest are doubles.
 */
export function posteriorMasses(
  open: usize,
  prior: usize,
  literal: usize,
  contradictions: usize,
  byContradictions: usize,
  loose: usize,
  levels: usize,
  byLevel: usize,
  masses: usize,
  sums: usize,
  peaks: usize,
  blocks: usize,
  literalFactor: f64,
  least: f64,
): f64 {
  let total: f64 = 0;
  for (let block: usize = 0; block < blocks; block++) {
    for (let closed = ~load<u32>(open + (block << 2)); closed !== 0; closed &= closed - 1)
      store<f32>(prior + (block << 7) + (ctz(closed) << 2), 0);
    let sum = zero();
    let peak = zero();
    for (let item = block << 5, end = item + 32; item < end; item += 2) {
      const counts = contradictions + (item << 1);
      const ifLiteral = f64x2.mul(
        f64x2.mul(v128.load(literal + (item << 3)), f64x2.splat(literalFactor)),
        gatherTwo(byContradictions, load<i16>(counts), load<i16>(counts, 2)),
      );
      const ifLoose = f64x2.mul(
        v128.load(loose + (item << 3)),
        gatherTwo(byLevel, load<u8>(levels + item), load<u8>(levels + item, 1)),
      );
      const likelihood = f64x2.add(f64x2.add(ifLiteral, ifLoose), f64x2.splat(least));
      const mass = f64x2.mul(f64x2.promote_low_f32x4(v128.load64_zero(prior + (item << 2))), likelihood);
      v128.store(masses + (item << 3), mass);
      sum = f64x2.add(sum, mass);
      peak = f64x2.pmax(peak, mass);
    }
    store<f64>(sums + (block << 3), sumBoth(sum));
    store<f64>(peaks + (block << 3), max(f64x2.extract_lane(peak, 0), f64x2.extract_lane(peak, 1)));
    total += sumBoth(sum);
  }
  return total;
}
