import type { Random } from "@socialrec/graph-data";
import type { Parameter, Parameters } from "@socialrec/tensor";
import { glorot, uniform } from "@socialrec/tensor";

export interface EmbeddingOptions {
  readonly ids: number;
  readonly width: number;
  /** Entries start uniform in ±bound. Glorot's bound if left out. */
  readonly bound?: number;
}

/** One trainable vector an id. Read it with `rows`, whose gradient is row-sparse, or with `all`. */
export function embeddingTable(
  parameters: Parameters,
  name: string,
  { ids, width, bound }: EmbeddingOptions,
  random: Random,
): Parameter {
  const shape: [number, number] = [ids, width];
  return parameters.add(name, shape, bound === undefined ? glorot(shape, random) : uniform(shape, bound, random));
}
