import { type Dataset, mergeSplits } from "./dataset";
import { InputError } from "./errors";
import { columnCounts, degreeOf, type Relation, rowOf } from "./relation";
import type { InteractionRow } from "./row-values";
import type { Rows } from "./rows";
import type { Vocabulary } from "./vocabulary";

/** A table that makes its rows as they are asked for, any number of times. */
function table<Row>(rows: () => Iterator<Row>): Iterable<Row> {
  return { [Symbol.iterator]: rows };
}

function* pairsOf<Row>(
  relation: Relation,
  [left, right]: readonly Vocabulary[],
  toRow: (left: string, right: string) => Row,
): Generator<Row> {
  for (let row = 0; row < relation.rows; row++) {
    for (const column of rowOf(relation, row)) yield toRow(left.ids[row], right.ids[column]);
  }
}

/** Users of whom the filters left nothing but the id. */
function usersWithoutRows(dataset: Dataset): string[] {
  const { users, train, disliked, friends, userAttributes } = mergeSplits(dataset);
  const followers = columnCounts(friends);
  const relations = [train, disliked, friends, userAttributes];
  return users.ids.filter(
    (_, user) => followers[user] === 0 && relations.every((pairs) => degreeOf(pairs, user) === 0),
  );
}

/**
 * The rows from which `datasetFromRows` makes this data set again, with its split as a given one. A pair that is not a
 * like has the quantity 0, which no option on ratings can turn into one.
 */
export function datasetToRows(dataset: Dataset): Rows {
  const { training, valid, test, heldOutDisliked } = dataset;
  const { users, items, attributes, itemNames, available, disliked } = training;
  if (valid.pairs.indices.length === 0) {
    throw new InputError(
      "The split has no validation pairs, so whatever read it would split it again. Raise --valid-share, or change --split-by.",
    );
  }
  const quantity = disliked.indices.length + heldOutDisliked.indices.length > 0 ? 1 : undefined;
  const part = (likes: Relation, others?: Relation): Iterable<InteractionRow> =>
    table(function* () {
      yield* pairsOf(likes, [users, items], (user, item) => ({ user, item, quantity }));
      if (others) yield* pairsOf(others, [users, items], (user, item) => ({ user, item, quantity: 0 }));
    });
  const links = table(() => pairsOf(training.friends, [users, users], (user, friend) => ({ user, friend })));
  const withoutRows = usersWithoutRows(dataset);
  return {
    train: part(training.train, disliked),
    valid: part(valid.pairs, heldOutDisliked),
    test: part(test.pairs),
    [training.directed ? "follows" : "friends"]: links,
    items: items.ids.map((item, at) => ({ item, name: itemNames[at], available: available[at] === 1 })),
    itemAttributes: table(() =>
      pairsOf(training.itemAttributes, [items, attributes], (item, attribute) => ({ item, attribute })),
    ),
    userAttributes: table(function* () {
      yield* pairsOf(training.userAttributes, [users, attributes], (user, attribute) => ({ user, attribute }));
      for (const user of withoutRows) yield { user, attribute: null };
    }),
  };
}
