/** A source of numbers in [0, 1), such as `Random` of `@socialrec/graph-data`. */
export interface RandomSource {
  float(): number;
}

type Shape = readonly [rows: number, width: number];

/** Starting weights, uniform in ±bound. */
export function uniform([rows, width]: Shape, bound: number, random: RandomSource): Float32Array {
  const values = new Float32Array(rows * width);
  for (let i = 0; i < values.length; i++) values[i] = (2 * random.float() - 1) * bound;
  return values;
}

/** Glorot and Bengio's starting weights: uniform in ±√(6 / (rows + width)). */
export function glorot(shape: Shape, random: RandomSource): Float32Array {
  return uniform(shape, Math.sqrt(6 / (shape[0] + shape[1])), random);
}
