/**
 * L⁻¹, row-major, where L·Lᵀ is a symmetric positive definite matrix of the given size. The matrix's inverse is then
 * L⁻ᵀ·L⁻¹, and L⁻¹ whitens vectors that have it as their covariance. For small matrices, in double precision.
 */
export function inverseCholesky(matrix: ArrayLike<number>, size: number): Float64Array {
  const factor = new Float64Array(size * size);
  const inverse = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    const row = i * size;
    for (let j = 0; j <= i; j++) {
      let rest = matrix[row + j];
      for (let k = 0; k < j; k++) rest -= factor[row + k] * factor[j * size + k];
      // Rounding in single-precision input can leave a nearly singular matrix with a pivot just below zero.
      factor[row + j] = j < i ? rest / factor[j * size + j] : Math.sqrt(Math.max(rest, 1e-7 * matrix[row + i]));
    }
    for (let k = 0; k < i; k++) {
      const share = factor[row + k] / factor[row + i];
      for (let j = 0; j <= k; j++) inverse[row + j] -= share * inverse[k * size + j];
    }
    inverse[row + i] = 1 / factor[row + i];
  }
  return inverse;
}
