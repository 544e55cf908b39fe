import type { Vectors } from "@socialrec/crs-policy";
import { Parameter, type Tensor2D } from "@socialrec/tensor";

/** A table's rows as plain numbers, which is how a scorer hands them out. */
export function vectorsOf(table: Parameter | Tensor2D): Vectors {
  return { width: table.shape[1], values: table instanceof Parameter ? table.read() : table.dataSync<"float32">() };
}

/** The mean and the standard deviation of a row of scores. */
export function momentsOf(scores: Float32Array): { mean: number; deviation: number } {
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  return { mean, deviation: Math.sqrt(scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / scores.length) };
}
