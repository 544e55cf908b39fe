// What `recommend` and `similar` share.
import { figure, table } from "@socialrec/common";
import type { Vocabulary } from "@socialrec/graph-data";
import { type Recommendation, type Run, requestSchemas, type SimilarOptions } from "@socialrec/models";
import { z } from "zod";

/** A list of ids in a request, as words on a command line. */
export function idList(description?: string): z.ZodOptional<z.ZodArray<z.ZodString>> {
  return z.array(z.string()).optional().meta({ placeholder: "id", description });
}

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

/** Ids may be separated by spaces or by commas. Text that is an id as it stands is never split. */
export function idsOf(vocabulary: Vocabulary, typed?: readonly string[]): string[] | undefined {
  const asId = (text: string): string => (vocabulary.find(text) === undefined ? text.trim() : text);
  return typed
    ?.map(asId)
    .flatMap((text) => (vocabulary.find(text) === undefined ? text.split(",").map(asId).filter(Boolean) : text));
}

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
