import type { Random } from "@socialrec/graph-data";
import { dropout, type Tensor2D } from "@socialrec/tensor";

/** What an encoder does to its activations: dropout in training, and nothing otherwise. */
export type Noise = (x: Tensor2D) => Tensor2D;

export const noNoise: Noise = (x) => x;

export function dropoutNoise(rate: number, random: Random): Noise {
  return (x) => dropout(x, rate, random.uint32());
}
