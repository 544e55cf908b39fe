// What `recommend` and `similar` share.
import { figure, table } from "@socialrec/common";
import type { Vocabulary } from "@socialrec/graph-data";
import type { ItemFilter, Recommendation, Run } from "@socialrec/models";
import { z } from "zod";

export const idList = z.array(z.string()).meta({ placeholder: "id" }).optional();

export const filterOptions = {
  k: z.int().min(1).default(10).describe("the length of a list"),
  allow: idList.describe("offer only these items"),
  deny: idList.describe("never offer these items"),
  attributes: idList.describe("offer only items that have all of these attributes"),
};

/** Ids may be separated by spaces or by commas. Text that is an id as it stands is never split. */
export function idsOf(vocabulary: Vocabulary, typed?: readonly string[]): string[] | undefined {
  const asId = (text: string): string => (vocabulary.find(text) === undefined ? text.trim() : text);
  return typed
    ?.map(asId)
    .flatMap((text) => (vocabulary.find(text) === undefined ? text.split(",").map(asId).filter(Boolean) : text));
}

export function filterOf(run: Run, typed: z.output<z.ZodObject<typeof filterOptions>>): ItemFilter & { k: number } {
  const { items, attributes } = run.dataset.training;
  return {
    k: typed.k,
    allow: idsOf(items, typed.allow),
    deny: idsOf(items, typed.deny),
    attributes: idsOf(attributes, typed.attributes),
  };
}

export function itemTable(list: readonly Recommendation[]): string {
  if (list.length === 0) return "No item can be offered.";
  return table(
    ["", "item", "name", "score"],
    list.map(({ id, name, score }, at) => [at + 1, id, name, figure(score)]),
  );
}
