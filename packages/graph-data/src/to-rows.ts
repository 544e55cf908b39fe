import { type Dataset, mergeSplits } from "./dataset";
import { InputError } from "./errors";
import { columnCounts, degreeOf, hasPair, pairRows, type Relation, rowOf } from "./relation";
import type { FieldValue, InteractionRow, ItemRow } from "./row-values";
import type { ItemAttributeRow, Rows } from "./rows";
import type { CatalogueData } from "./snapshot/catalogue";
import { ATTRIBUTES, hasValues } from "./snapshot/fields";
import { INTERACTION_TYPES, TYPE } from "./snapshot/interactions";
import type { SnapshotData } from "./snapshot/snapshot";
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

/** The interactions whose pair is in one of these relations. Each has its type, which no option on ratings can change. */
function* interactionRows(
  { snapshot }: Dataset,
  data: SnapshotData,
  relations: readonly Relation[],
): Generator<InteractionRow> {
  const { offsets, item, type, time, value, order } = data.interactions;
  const plain = !value && !order && type.every((one) => one === TYPE.like);
  const known = (number?: number): number | undefined => (Number.isNaN(number) ? undefined : number);
  for (const [user, id] of data.users.entries()) {
    for (let row = offsets[user]; row < offsets[user + 1]; row++) {
      if (!relations.some((pairs) => hasPair(pairs, user, snapshot.catalogue.representativeOf(item[row])))) continue;
      yield {
        user: id,
        item: data.catalogue.items[item[row]],
        type: plain ? undefined : INTERACTION_TYPES[type[row]],
        time: known(time?.[row]),
        value: known(value?.[row]),
        order: order && order[row] >= 0 ? order[row] : undefined,
      };
    }
  }
}

function* itemRows({ items, names, available, products, fields }: CatalogueData): Generator<ItemRow> {
  for (const [at, item] of items.entries()) {
    const singles = fields.flatMap((field): [string, FieldValue][] => {
      if (hasValues(field) || field.values[at] === "" || Number.isNaN(field.values[at])) return [];
      return [[field.name, field.kind === "date" ? new Date(field.values[at]) : field.values[at]]];
    });
    const product = products?.[at] || undefined;
    yield { item, name: names[at], available: available[at] === 1, product, fields: Object.fromEntries(singles) };
  }
}

function* attributeRows({ items, attributes, fields }: CatalogueData): Generator<ItemAttributeRow> {
  for (const { name, bare, values } of fields.filter(hasValues)) {
    const field = name === ATTRIBUTES ? {} : { field: name, bare };
    for (const [at, row] of pairRows(values).entries()) {
      const attribute = attributes[values.indices[at]].slice(bare ? 0 : name.length + 1);
      yield { item: items[row], attribute, count: values.counts?.[at], ...field };
    }
  }
}

/** The rows from which `datasetFromRows` makes this data set again, with its split as a given one. */
export function datasetToRows(dataset: Dataset): Rows {
  const { training, valid, test, heldOutDisliked } = dataset;
  const { users, attributes } = training;
  if (valid.pairs.indices.length === 0 && training.train.indices.length > 0) {
    throw new InputError(
      "The split has no validation pairs, so whatever read it would split it again. Raise --valid-share, or change --split-by.",
    );
  }
  const data = dataset.snapshot.toData();
  const part = (...relations: Relation[]): Iterable<InteractionRow> =>
    table(() => interactionRows(dataset, data, relations));
  const links = table(() => pairsOf(training.friends, [users, users], (user, friend) => ({ user, friend })));
  const withoutRows = usersWithoutRows(dataset);
  return {
    train: part(training.train, training.disliked),
    valid: part(valid.pairs, heldOutDisliked),
    test: part(test.pairs),
    [training.directed ? "follows" : "friends"]: links,
    items: table(() => itemRows(data.catalogue)),
    itemAttributes: table(() => attributeRows(data.catalogue)),
    userAttributes: table(function* () {
      yield* pairsOf(training.userAttributes, [users, attributes], (user, attribute) => ({ user, attribute }));
      for (const user of withoutRows) yield { user, attribute: null };
    }),
  };
}
