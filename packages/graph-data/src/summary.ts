import { type Dataset, mergeSplits } from "./dataset";
import { columnCounts, degreeOf, pairRows, type Relation } from "./relation";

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
  const { users, items, attributes, train, friends, directed, itemAttributes, available } = dataset.training;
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
    friendsPerUser: friends.indices.length / users.size,
    links: friends.indices.length,
    directed,
    disliked: all.disliked.indices.length,
    density: interactions / (users.size * items.size),
    split: { by: dataset.splitBy, train: train.indices.length, valid: valid.indices.length, test: test.indices.length },
    cold: {
      users: emptyRows(train) / users.size,
      items: countBelow(items.size, (item) => popularity[item] === 0) / items.size,
      testPairsByUser: shareOfTest((pair) => degreeOf(train, testUsers[pair]) === 0),
      testPairsByItem: shareOfTest((pair) => popularity[test.indices[pair]] === 0),
    },
    usersWithoutInteractions: emptyRows(all.train, all.disliked),
    usersWithoutFriends: emptyRows(friends),
    itemsWithoutAttributes: emptyRows(itemAttributes),
    unavailableItems: countBelow(items.size, (item) => available[item] === 0),
  };
}
