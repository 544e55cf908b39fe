import { embeddingTable } from "@socialrec/encoders";
import type { Parameter } from "@socialrec/tensor";
import type { Workshop } from "./define";

/** An embedding table with a row for each user or each item. */
export function tableOf(
  { data, options, parameters, random }: Workshop<unknown>,
  kind: "users" | "items",
  name: string = kind,
  width: number = options.width,
): Parameter {
  return embeddingTable(parameters, name, { ids: data[kind].size, width, bound: options.spread }, random);
}
