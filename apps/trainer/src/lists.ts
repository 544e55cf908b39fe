// What `recommend` and `similar` share.
import { figure, idList, idsOf, table } from "@socialrec/common";
import { type Recommendation, type Run, requestSchemas, type SimilarOptions } from "@socialrec/models";
import type { z } from "zod";

const { k, allow, deny, attributes, where, boost, diversity, offset } = requestSchemas.similar.shape;

export const filterOptions = {
  k: k.default(10),
  allow: idList(allow.description),
  deny: idList(deny.description),
  attributes: idList(attributes.description),
  where,
  boost: boost.meta({ placeholder: "JSON", description: boost.description }),
  diversity,
  offset,
};

export function filterOf(run: Run, typed: z.output<z.ZodObject<typeof filterOptions>>): SimilarOptions {
  const { items, attributes } = run.snapshot.catalogue;
  return {
    k: typed.k,
    allow: idsOf(items, typed.allow),
    deny: idsOf(items, typed.deny),
    attributes: idsOf(attributes, typed.attributes),
    where: typed.where,
    boost: typed.boost,
    diversity: typed.diversity,
    offset: typed.offset,
    strict: true,
  };
}

/** @param offset how many places come before the list */
export function itemTable(list: readonly Recommendation[], offset = 0): string {
  if (list.length === 0) return "No item can be offered.";
  const variants = list.some(({ product }) => product !== undefined);
  return table(
    ["", "item", ...(variants ? ["product"] : []), "name", "score"],
    list.map(({ id, product = "", name, score }, at) => [
      offset + at + 1,
      id,
      ...(variants ? [product] : []),
      name,
      figure(score),
    ]),
  );
}
