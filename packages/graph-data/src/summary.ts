import { type Dataset, mergeSplits } from "./dataset";
import { columnCounts, degreeOf, pairRows, type Relation } from "./relation";
import type { FieldKind } from "./snapshot/fields";
import { INTERACTION_TYPES, type InteractionType } from "./snapshot/interactions";
import { isPerson } from "./vocabulary";

/** A data set in numbers. The first five are Table 1 of SocialCRS. */
export interface Summary {
  readonly users: number;
  readonly items: number;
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
  readonly unavailableItems: number;
  /** Users who are only an order without a customer. */
  readonly anonymousOrders: number;
  /** How many products the items are, with all of a product's variants as one. */
  readonly products: number;
  /** The rows of each type that the data has. */
  readonly types: Partial<Record<InteractionType, number>>;
  readonly fields: readonly { readonly name: string; readonly kind: FieldKind }[];
}

function countBelow(size: number, test: (index: number) => boolean): number {
  let count = 0;
  for (let index = 0; index < size; index++) if (test(index)) count++;
  return count;
}

function emptyRows(...relations: Relation[]): number {
  return countBelow(relations[0].rows, (row) => relations.every((relation) => degreeOf(relation, row) === 0));
}

export function summarize(dataset: Dataset): Summary {
  const { users, items, attributes, train, friends, directed, itemAttributes } = dataset.training;
  const { catalogue } = dataset.snapshot;
  const isProduct = (item: number): boolean => catalogue.representativeOf(item) === item;
  const products = countBelow(items.size, isProduct);
  const typeRows = new Int32Array(INTERACTION_TYPES.length);
  for (const type of dataset.snapshot.pooledInteractions().type) typeRows[type]++;
  const [valid, test] = [dataset.valid.pairs, dataset.test.pairs];
  const all = mergeSplits(dataset);
  const interactions = all.train.indices.length + all.disliked.indices.length;
  const popularity = columnCounts(train);
  const testUsers = pairRows(test);
  const shareOfTest = (cold: (pair: number) => boolean): number =>
    countBelow(testUsers.length, cold) / Math.max(1, testUsers.length);
  return {
    users: users.size,
    items: items.size,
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
      testPairsByUser: shareOfTest((pair) => degreeOf(train, testUsers[pair]) === 0),
      testPairsByItem: shareOfTest((pair) => popularity[test.indices[pair]] === 0),
    },
    usersWithoutInteractions: emptyRows(all.train, all.disliked),
    usersWithoutFriends: emptyRows(friends),
    itemsWithoutAttributes: emptyRows(itemAttributes) - (items.size - products),
    unavailableItems: countBelow(items.size, (item) => catalogue.availability[item] === 0),
    anonymousOrders: countBelow(users.size, (user) => !isPerson(users.ids[user])),
    products,
    types: Object.fromEntries(
      INTERACTION_TYPES.flatMap((type, at) => (typeRows[at] > 0 ? [[type, typeRows[at]]] : [])),
    ),
    fields: Array.from(catalogue.fields.values(), ({ name, kind }) => ({ name, kind })),
  };
}
