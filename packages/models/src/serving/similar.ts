import { cosines, requireCapabilities, similarityByFields } from "@socialrec/algorithms";
import type { Vectors } from "@socialrec/crs-policy";
import { type Id, InputError, isPerson, parseOptions } from "@socialrec/graph-data";
import { topK } from "@socialrec/tensor";
import { requestSchemas, type SimilarOptions } from "../requests";
import { ItemIds } from "./ids";
import { DEFAULT_LENGTH, Order, type Recommendation } from "./order";
import { Rules } from "./rules";
import type { Served } from "./served";

/** Five colours of one clock are a poor list. */
export const SIMILAR_DIVERSITY = 0.4;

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

/** @param diversity for a request that sets none */
export function similarItems(served: Served, id: Id, options: SimilarOptions, diversity: number): Recommendation[] {
  const request = parseOptions("similarItems", requestSchemas.similar, options);
  const { catalogue } = served.snapshot;
  const items = new ItemIds(catalogue, request.strict);
  const item = catalogue.representativeOf(items.one(id));
  const order = new Order(catalogue, new Rules(catalogue, items, request), {
    ...request,
    diversity: request.diversity ?? diversity,
  });
  // The vector of an item that no training pair names says nothing about it.
  const learned = served.data.train.indices.includes(item);
  const scores = learned
    ? cosines(vectorsOf(served, "itemVectors"), item)
    : similarityByFields(served.catalogueData, item);
  return order.pageOf(scores, "linear");
}

export function similarUsers(served: Served, id: Id, options: { readonly k?: number }): SimilarUser[] {
  const { k = DEFAULT_LENGTH } = parseOptions("similarUsers", requestSchemas.count, options);
  const { users } = served.snapshot;
  const [user, vectors] = [users.indexOf(String(id)), vectorsOf(served, "userVectors")];
  // A user who came after training has no vector until the next.
  const all = user < vectors.values.length / vectors.width ? cosines(vectors, user) : new Float32Array(0);
  const scores = all.map((score, user) => (isPerson(users.ids[user]) ? score : Number.NEGATIVE_INFINITY));
  return Array.from(topK(scores, k), (user) => ({ id: users.ids[user], score: scores[user] }));
}
