import { cosines, requireCapabilities, similarityByFields } from "@socialrec/algorithms";
import type { Vectors } from "@socialrec/crs-policy";
import { type Id, InputError, isPerson, parseOptions } from "@socialrec/graph-data";
import { exclude, topK } from "@socialrec/tensor";
import { requestSchemas, type SimilarOptions } from "../requests";
import { ItemIds } from "./ids";
import { DEFAULT_LENGTH, type Recommendation, scored } from "./lists";
import { Rules } from "./rules";
import type { Served } from "./served";

export interface SimilarUser {
  readonly id: string;
  readonly score: number;
}

function vectorsOf({ model, modelName }: Served, kind: "itemVectors" | "userVectors"): Vectors {
  requireCapabilities(modelName, ["vectors"], "find what is similar, as it has no vectors");
  const vectors = model[kind]?.();
  if (vectors === undefined) throw new InputError(`${modelName} has no ${kind}.`);
  return vectors;
}

export function similarItems(served: Served, id: Id, options: SimilarOptions): Recommendation[] {
  const { k = DEFAULT_LENGTH, ...filter } = parseOptions("similarItems", requestSchemas.similar, options);
  const { data, snapshot } = served;
  const items = new ItemIds(snapshot.catalogue, filter.strict);
  const item = snapshot.catalogue.representativeOf(items.one(id));
  const rules = new Rules(snapshot.catalogue, items, filter);
  // The vector of an item that no training pair names says nothing about it.
  const learned = data.train.indices.includes(item);
  const scores = learned ? cosines(vectorsOf(served, "itemVectors"), item) : similarityByFields(data, item);
  exclude(scores, { forAll: rules.closed() });
  return Array.from(topK(scores, k), (other) => scored(rules.named(other), scores[other]));
}

export function similarUsers(served: Served, id: Id, options: { readonly k?: number }): SimilarUser[] {
  const { k = DEFAULT_LENGTH } = parseOptions("similarUsers", requestSchemas.count, options);
  const { users } = served.snapshot;
  const all = cosines(vectorsOf(served, "userVectors"), users.indexOf(String(id)));
  const scores = all.map((score, user) => (isPerson(users.ids[user]) ? score : Number.NEGATIVE_INFINITY));
  return Array.from(topK(scores, k), (user) => ({ id: users.ids[user], score: scores[user] }));
}
