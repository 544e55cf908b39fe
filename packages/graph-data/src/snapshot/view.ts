// `TrainingData` as a view of a snapshot.

import {
  emptyRelation,
  hasPair,
  pairIndex,
  pairRows,
  type Relation,
  relationOf,
  rowOf,
  transpose,
  union,
} from "../relation";
import type { TrainingData, TrainingField } from "../training-data";
import { Vocabulary } from "../vocabulary";
import type { Catalogue, CatalogueData } from "./catalogue";
import type { CountedRelation } from "./editable-relation";
import { hasNumbers, hasValues, type NumberField } from "./fields";
import { filterInteractions, type InteractionTable } from "./interactions";
import type { Snapshot } from "./snapshot";

/** The part of `TrainingData` that describes the items. */
export type CatalogueView = Omit<
  TrainingData,
  "users" | "train" | "disliked" | "interactions" | "friends" | "directed" | "userAttributes"
>;

/** Every field's values as one relation, with each product's under its first variant. Of two counts the larger stays. */
function attributesOf(catalogue: Catalogue, { items, attributes, fields }: CatalogueData): CountedRelation {
  const parts = fields.filter(hasValues).map(({ values }) => values);
  if (parts.length === 1 && !catalogue.hasVariants) return parts[0];
  const owners = parts.map((part) => pairRows(part).map((item) => catalogue.representativeOf(item)));
  const pooled = parts.map((part, field) => relationOf(items.length, attributes.length, owners[field], part.indices));
  const relation = union(emptyRelation(items.length, attributes.length), ...pooled);
  if (!parts.some(({ counts }) => counts)) return relation;
  const counts = new Float32Array(relation.indices.length);
  for (const [field, part] of parts.entries()) {
    for (const [at, attribute] of part.indices.entries()) {
      const pair = pairIndex(relation, owners[field][at], attribute);
      counts[pair] = Math.max(counts[pair], part.counts?.[at] ?? 1);
    }
  }
  return { ...relation, counts };
}

/** A product has the lowest number of its available variants, as a shop shows its price. */
export function productNumber(catalogue: Catalogue, values: ArrayLike<number>, product: number): number {
  const known = catalogue.variantsOf(product).filter((variant) => !Number.isNaN(values[variant] ?? Number.NaN));
  const available = known.filter((variant) => catalogue.availability[variant] === 1);
  const lowest = (available.length > 0 ? available : known).reduce((low, one) => Math.min(low, values[one]), Infinity);
  return lowest === Infinity ? Number.NaN : lowest;
}

function numbersOf(catalogue: Catalogue, { values }: NumberField): Float64Array {
  if (!catalogue.hasVariants) return values;
  return values.map((_, item) =>
    catalogue.representativeOf(item) === item ? productNumber(catalogue, values, item) : Number.NaN,
  );
}

function varyingShare(catalogue: Catalogue, values: Relation): number {
  const first = new Map<number, string>();
  const varying = new Set<number>();
  for (let item = 0; item < values.rows; item++) {
    const [product, own] = [catalogue.representativeOf(item), rowOf(values, item).join()];
    if (own === "") continue;
    if (!first.has(product)) first.set(product, own);
    else if (first.get(product) !== own) varying.add(product);
  }
  return varying.size / Math.max(1, first.size);
}

/** The catalogue as models and policies see it: a product is its first variant, and the other variants are empty. */
export function catalogueView(catalogue: Catalogue, data: CatalogueData = catalogue.toData()): CatalogueView {
  const fields: TrainingField[] = [];
  const attributeFields = new Int32Array(data.attributes.length).fill(-1);
  for (const field of data.fields) {
    const { name } = field;
    if (hasNumbers(field)) fields.push({ name, kind: field.kind, values: numbersOf(catalogue, field) });
    if (!hasValues(field)) continue;
    for (const attribute of field.values.indices) {
      if (attributeFields[attribute] < 0) attributeFields[attribute] = fields.length;
    }
    fields.push({
      name,
      kind: field.kind,
      ...(catalogue.hasVariants && { varyingShare: varyingShare(catalogue, field.values) }),
    });
  }
  const { counts: attributeCounts, ...itemAttributes } = attributesOf(catalogue, data);
  return {
    items: new Vocabulary("item", data.items),
    itemNames: data.names,
    available: catalogue.productAvailability(),
    attributes: new Vocabulary("attribute", data.attributes),
    attributeNames: data.attributes.map((_, attribute) => catalogue.attributeName(attribute)),
    itemAttributes,
    attributeItems: transpose(itemAttributes),
    ...(attributeCounts && { attributeCounts }),
    fields,
    attributeFields,
  };
}

/** The rows of the table whose pair is in one of the relations. */
export function interactionsOfPairs(table: InteractionTable, relations: readonly Relation[]): InteractionTable {
  const lastUser = new Int32Array(relations[0].columns).fill(-1);
  let marked = -1;
  return filterInteractions(table, (user, row) => {
    if (marked !== user) for (const pairs of relations) for (const item of rowOf(pairs, user)) lastUser[item] = user;
    marked = user;
    return lastUser[table.item[row]] === user;
  });
}

/** The data with these pairs to learn from, and only their interactions. */
export function withPairs(
  data: Omit<TrainingData, "train" | "disliked" | "interactions">,
  { train, disliked }: Pick<TrainingData, "train" | "disliked">,
  table: InteractionTable | (() => InteractionTable),
): TrainingData {
  let interactions: InteractionTable | undefined;
  // Most models never read the interactions, and they can be as large as the rest together, so they are found on demand.
  const own = {
    train,
    disliked,
    get interactions(): InteractionTable {
      interactions ??= interactionsOfPairs(typeof table === "function" ? table() : table, [train, disliked]);
      return interactions;
    },
  };
  return withMembers(data as TrainingData, own);
}

/** The data with other members. Unlike a spread, it leaves `interactions` unread. */
export function withMembers(data: TrainingData, members: Partial<TrainingData>): TrainingData {
  const all = { ...Object.getOwnPropertyDescriptors(data), ...Object.getOwnPropertyDescriptors(members) };
  return Object.defineProperties({}, all) as TrainingData;
}

/** What a model may learn from when these are its pairs. Later changes to the snapshot do not show in it. */
export function trainingView(
  snapshot: Snapshot,
  pairs: Pick<TrainingData, "train" | "disliked">,
  rows: () => InteractionTable,
): TrainingData {
  const { users, catalogue, friends, userAttributes } = snapshot.toData();
  const directed = pairRows(friends).some((user, at) => !hasPair(friends, friends.indices[at], user));
  const data = { users: new Vocabulary("user", users), friends, directed, userAttributes };
  return withPairs({ ...data, ...catalogueView(snapshot.catalogue, catalogue) }, pairs, rows);
}
