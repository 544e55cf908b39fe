import type { Vectors } from "@socialrec/crs-policy";

/** The cosine of one vector with every other. Its own entry, and that of a zero vector, is −Infinity. */
export function cosines({ width, values }: Vectors, index: number): Float32Array {
  const dot = (a: number, b: number): number => {
    let sum = 0;
    for (let i = 0; i < width; i++) sum += values[a * width + i] * values[b * width + i];
    return sum;
  };
  const own = dot(index, index);
  return new Float32Array(values.length / width).map((_, other) => {
    const norms = Math.sqrt(own * dot(other, other));
    return other === index || norms === 0 ? Number.NEGATIVE_INFINITY : dot(index, other) / norms;
  });
}
