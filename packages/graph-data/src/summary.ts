import { type Dataset, mergeSplits } from "./dataset";
import { columnCounts, degreeOf, type Relation } from "./relation";
import type { FieldKind } from "./snapshot/fields";
import { INTERACTION_TYPES, type InteractionType } from "./snapshot/interactions";
import { isPerson } from "./vocabulary";

/** What a data set holds, as far as that is quick to count. */
export interface Outline {
  readonly users: number;
  readonly items: number;
  /** Users who are only an order without a customer. */
  readonly anonymousOrders: number;
  /** How many products the items are, with all of a product's variants as one. */
  readonly products: number;
  readonly unavailableItems: number;
  /** The rows of each type that the data has. */
  readonly types: Partial<Record<InteractionType, number>>;
  readonly fields: readonly { readonly name: string; readonly kind: FieldKind }[];
}

/** A data set in numbers, among them those of Table 1 of SocialCRS. */
export interface Summary extends Outline {
  readonly attributes: number;
  /** Distinct pairs in every part, liked or not. */
  readonly interactions: number;
  readonly friendsPerUser: number;
  /** A mutual link counts once from each end. */
  readonly links: number;
  readonly directed: boolean;
  readonly disliked: number;
  readonly density: number;
  /** Liked pairs in each part. */
  readonly split: { readonly by: Dataset["splitBy"]; train: number; valid: number; test: number };
  /** Shares without a training pair: of all users, of all items, and of test pairs by their user and by their item. */
  readonly cold: { users: number; items: number; testPairsByUser: number; testPairsByItem: number };
  readonly usersWithoutInteractions: number;
  readonly usersWithoutFriends: number;
  readonly itemsWithoutAttributes: number;
}

function countBelow(size: number, test: (index: number) => boolean): number {
  let count = 0;
  for (let index = 0; index < size; index++) if (test(index)) count++;
  return count;
}

function emptyRows(...relations: Relation[]): number {
  return countBelow(relations[0].rows, (row) => relations.every((relation) => degreeOf(relation, row) === 0));
}

export function outline({ snapshot, training: { users, items } }: Dataset): Outline {
  const { catalogue } = snapshot;
  const typeRows = new Int32Array(INTERACTION_TYPES.length);
  for (const type of snapshot.pooledInteractions().type) typeRows[type]++;
  return {
    users: users.size,
    items: items.size,
    anonymousOrders: countBelow(users.size, (user) => !isPerson(users.ids[user])),
    products: countBelow(items.size, (item) => catalogue.representativeOf(item) === item),
    unavailableItems: countBelow(items.size, (item) => catalogue.availability[item] === 0),
    types: Object.fromEntries(
      INTERACTION_TYPES.flatMap((type, at) => (typeRows[at] > 0 ? [[type, typeRows[at]]] : [])),
    ),
    fields: Array.from(catalogue.fields.values(), ({ name, kind }) => ({ name, kind })),
  };
}

/** The share of the test pairs whose user has no training pair. */
export function coldUserShare({ training, test: { pairs } }: Dataset): number {
  let cold = 0;
  for (let user = 0; user < pairs.rows; user++) if (degreeOf(training.train, user) === 0) cold += degreeOf(pairs, user);
  return cold / Math.max(1, pairs.indices.length);
}

export function summarize(dataset: Dataset): Summary {
  const { users, items, attributes, train, friends, directed, itemAttributes } = dataset.training;
  const counted = outline(dataset);
  const { products } = counted;
  const isProduct = (item: number): boolean => dataset.snapshot.catalogue.representativeOf(item) === item;
  const [valid, test] = [dataset.valid.pairs, dataset.test.pairs];
  const all = mergeSplits(dataset);
  const interactions = all.train.indices.length + all.disliked.indices.length;
  const popularity = columnCounts(train);
  return {
    ...counted,
    attributes: attributes.size,
    interactions,
    friendsPerUser: friends.indices.length / Math.max(1, users.size),
    links: friends.indices.length,
    directed,
    disliked: all.disliked.indices.length,
    density: interactions / Math.max(1, users.size * items.size),
    split: { by: dataset.splitBy, train: train.indices.length, valid: valid.indices.length, test: test.indices.length },
    cold: {
      users: emptyRows(train) / Math.max(1, users.size),
      items: countBelow(items.size, (item) => isProduct(item) && popularity[item] === 0) / products,
      testPairsByUser: coldUserShare(dataset),
      testPairsByItem:
        countBelow(test.indices.length, (pair) => popularity[test.indices[pair]] === 0) /
        Math.max(1, test.indices.length),
    },
    usersWithoutInteractions: emptyRows(all.train, all.disliked),
    usersWithoutFriends: emptyRows(friends),
    itemsWithoutAttributes: emptyRows(itemAttributes) - (items.size - products),
  };
}
