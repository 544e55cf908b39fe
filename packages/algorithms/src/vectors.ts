import type { Vectors } from "@socialrec/crs-policy";
import { Parameter, type Tensor2D } from "@socialrec/tensor";

/** A table's rows as plain numbers, which is how a scorer hands them out. */
export function vectorsOf(table: Parameter | Tensor2D): Vectors {
  return { width: table.shape[1], values: table instanceof Parameter ? table.read() : table.dataSync<"float32">() };
}
