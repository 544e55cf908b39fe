import { assemble, type CleanedDataset } from "./construct/assemble";
import { Collector, type Part } from "./construct/collector";
import { InputError } from "./errors";
import { type DatasetOptions, datasetOptions, parseOptions } from "./options";
import {
  countOf,
  detailsOf,
  eachRow,
  fieldName,
  type Id,
  type InteractionRow,
  type ItemRow,
  idOf,
  itemChangeOf,
  type LinkRow,
} from "./row-values";
import { ATTRIBUTES } from "./snapshot/fields";

export interface ItemAttributeRow {
  readonly item: Id;
  readonly attribute: Id;
  /** How many people gave the item this attribute. */
  readonly count?: number | null;
  readonly field?: string | null;
  /** Whether the ids of the field's attributes are its values, and not `field:value`. Its first row settles it. */
  readonly bare?: boolean | null;
}

/** Either `interactions`, which are split for you, or your own `train`, `valid` and `test`. The rest is optional. */
export interface Rows {
  readonly interactions?: Iterable<InteractionRow>;
  readonly train?: Iterable<InteractionRow>;
  readonly valid?: Iterable<InteractionRow>;
  readonly test?: Iterable<InteractionRow>;
  /** Mutual, even when a pair is listed once. */
  readonly friends?: Iterable<LinkRow>;
  /** Directed: `user` is influenced by `friend`. */
  readonly follows?: Iterable<LinkRow>;
  /** If given, only these items can be recommended. */
  readonly items?: Iterable<ItemRow>;
  /** Values of the field `attributes`, unless a row names another. The counts of a pair's rows add up. */
  readonly itemAttributes?: Iterable<ItemAttributeRow>;
  /** A row whose attribute is null only says that the user exists. */
  readonly userAttributes?: Iterable<{ readonly user: Id; readonly attribute: Id | null }>;
}

const TABLES = "interactions train valid test friends follows items itemAttributes userAttributes".split(" ");

export function collectRows(rows: Rows): Collector {
  if (typeof rows !== "object" || rows === null || Array.isArray(rows)) {
    throw new InputError("Give the rows by table, as in { interactions: [{ user, item }] }.");
  }
  const unknown = Object.keys(rows).find((table) => !TABLES.includes(table));
  if (unknown) throw new InputError(`Unknown table "${unknown}". The tables are ${TABLES.join(", ")}.`);
  if (rows.interactions && (rows.train || rows.valid || rows.test)) {
    throw new InputError("Give either interactions or train, valid and test, not both.");
  }
  const collector = new Collector();
  for (const table of ["interactions", "train", "valid", "test"] as const) {
    const part: Part | undefined = table === "interactions" ? undefined : table;
    eachRow(table, rows[table], (row) =>
      collector.addInteraction(idOf(row.user, "user"), idOf(row.item, "item"), detailsOf(row), part),
    );
  }
  for (const table of ["friends", "follows"] as const) {
    eachRow(table, rows[table], (row) =>
      collector.addLink(idOf(row.user, "user"), idOf(row.friend, "friend"), table === "follows"),
    );
  }
  eachRow("items", rows.items, (row) => collector.catalogue.addRow(itemChangeOf(row)));
  eachRow("itemAttributes", rows.itemAttributes, (row) => {
    const field = fieldName(row.field ?? ATTRIBUTES);
    const count = row.count === undefined || row.count === null ? undefined : countOf(row.count, "count");
    collector.catalogue.addValue(idOf(row.item, "item"), field, idOf(row.attribute, "attribute"), {
      count,
      bare: row.bare ?? undefined,
    });
  });
  eachRow("userAttributes", rows.userAttributes, (row) => {
    if (row.attribute === null) collector.users.add(idOf(row.user, "user"));
    else collector.addUserAttribute(idOf(row.user, "user"), idOf(row.attribute, "attribute"));
  });
  return collector;
}

/**
 * A data set from rows in memory. The order of the rows has no effect.
 * @param rows the tables, of which only the interactions are needed
 * @param options how to split and filter, and which ratings are likes
 * @throws InputError that names the table and the row
 */
export function datasetFromRows(rows: Rows, options: DatasetOptions = {}): CleanedDataset {
  const settings = parseOptions("datasetFromRows", datasetOptions, options);
  return assemble(collectRows(rows), settings);
}
