import { cosinesAmong, requireCapabilities, similarityByFields } from "@socialrec/algorithms";
import { type Catalogue, type Id, InputError, isPerson, parseOptions } from "@socialrec/graph-data";
import { topK } from "@socialrec/tensor";
import { requestSchemas, type SimilarOptions } from "../requests";
import { ItemIds } from "./ids";
import { DEFAULT_LENGTH, likenessAmong, Order, type Recommendation } from "./order";
import { Rules } from "./rules";
import type { Served } from "./served";

/** Five colours of one clock are a poor list. */
const SIMILAR_DIVERSITY = 0.3;

export interface SimilarUser {
  readonly id: string;
  readonly score: number;
}

type Kind = "itemVectors" | "userVectors";

/** Reading a model's vectors takes many times as long as comparing them, so they are kept while they stay the same. */
const kept = new WeakMap<Served, Partial<Record<Kind, { version: number; cosinesOf(index: number): Float32Array }>>>();

function cosines(served: Served, kind: Kind, index: number): Float32Array {
  const { model, modelName, snapshot, data } = served;
  requireCapabilities(modelName, ["vectors"], "find what is similar, as it has no vectors");
  // Live changes leave the vectors of trained items alone.
  const fixed = kind === "itemVectors" && snapshot.catalogue.items.size === data.train.columns;
  const version = fixed ? 0 : snapshot.version;
  let known = kept.get(served)?.[kind];
  if (known?.version !== version) {
    const vectors = model[kind]?.();
    if (vectors === undefined) throw new InputError(`${modelName} has no ${kind}.`);
    known = { version, cosinesOf: cosinesAmong(vectors) };
    kept.set(served, { ...kept.get(served), [kind]: known });
  }
  return known.cosinesOf(index);
}

/** The nearest items by cosine whose names and attributes are compared too, and how many times over a twin counts. */
const COMPARED = 300;
const TWIN = 3;

/** Vectors alone put one best seller beside another, so a cosine counts in full only for an item that also looks alike. */
function weighByLikeness(scores: Float32Array, item: number, catalogue: Catalogue): Float32Array {
  const nearest = topK(scores, COMPARED).filter((other) => scores[other] > 0);
  const likeness = likenessAmong(catalogue, [...nearest, item]);
  for (let other = 0; other < scores.length; other++) scores[other] /= TWIN;
  for (const [at, other] of nearest.entries()) scores[other] *= 1 + (TWIN - 1) * likeness(at, nearest.length) ** 2;
  return scores;
}

/** The vector of an item that no training pair names says little, so its fields count instead, unless `plain`. */
function similarities(served: Served, item: number, plain: boolean): Float32Array {
  const { snapshot, model, data } = served;
  const byFields = (): Float32Array => similarityByFields(served.catalogueData, item);
  const byVector = (): Float32Array => {
    const scores = cosines(served, "itemVectors", item);
    return plain ? scores : weighByLikeness(scores, item, snapshot.catalogue);
  };
  if (data.train.indices.includes(item)) return byVector();
  if (!model.itemVectors) return byFields();
  const orElse = (scores: Float32Array, other: () => Float32Array): Float32Array =>
    scores.some(Number.isFinite) ? scores : other();
  // An item that came after training has a vector from its first owners, even without fields.
  if (item >= data.train.columns) return orElse(byFields(), byVector);
  return plain ? orElse(byVector(), byFields) : byFields();
}

/** @param plain whether to go by the cosine alone and add no variety, as runs of format 1 did */
export function similarItems(served: Served, id: Id, options: SimilarOptions, plain: boolean): Recommendation[] {
  const request = parseOptions("similarItems", requestSchemas.similar, options);
  const { catalogue } = served.snapshot;
  const items = new ItemIds(catalogue, request.strict);
  const item = catalogue.representativeOf(items.one(id));
  const order = new Order(catalogue, new Rules(catalogue, items, request), {
    ...request,
    diversity: request.diversity ?? (plain ? 0 : SIMILAR_DIVERSITY),
  });
  return order.pageOf(similarities(served, item, plain), "linear");
}

export function similarUsers(served: Served, id: Id, options: { readonly k?: number }): SimilarUser[] {
  const { k = DEFAULT_LENGTH } = parseOptions("similarUsers", requestSchemas.count, options);
  const { users } = served.snapshot;
  // A user who came after training has no vector until the next.
  const all = cosines(served, "userVectors", users.indexOf(String(id)));
  const scores = all.map((score, user) => (isPerson(users.ids[user]) ? score : Number.NEGATIVE_INFINITY));
  return Array.from(topK(scores, k), (user) => ({ id: users.ids[user], score: scores[user] }));
}
