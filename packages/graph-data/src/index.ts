export { type CleanedDataset, type Cleaning, datasetFromSnapshot } from "./construct/assemble";
export { type CsvCell, toCsv } from "./csv";
export * from "./dataset";
export { InputError } from "./errors";
export * from "./friends";
export * from "./generate";
export { EDGE_KINDS, type EdgeKind, edgesOf, heterogeneousGraph, socialGraph, userAttributeEdges } from "./graphs";
export { groupBy } from "./group-by";
export { withShorterHistories } from "./histories";
export * from "./limits";
export {
  type DatasetOptions,
  datasetOptions,
  flagOf,
  parseOptions,
  type ReadOptions,
  readOptions,
  seedOption,
} from "./options";
export { areDates, isDate, type Period } from "./periods";
export * from "./query";
export * from "./random";
export * from "./relation";
export {
  detailsOf,
  type FieldValue,
  type Id,
  type InteractionRow,
  type ItemRow,
  type LinkRow,
  timeOf,
} from "./row-values";
export { datasetFromRows, type Rows } from "./rows";
export * from "./samplers";
export { Catalogue, type CatalogueData, type CatalogueField, type FieldValues } from "./snapshot/catalogue";
export { type Changes, interactionOf } from "./snapshot/changes";
export type { CountedRelation } from "./snapshot/editable-relation";
export * from "./snapshot/fields";
export { type KnownHistory, PairReader, STATUS } from "./snapshot/history";
export {
  filterInteractions,
  INTERACTION_TYPES,
  type Interaction,
  type Interactions,
  type InteractionTable,
  type InteractionType,
  interactionsOf,
  NO_INTERACTIONS,
  sliceInteractions,
  TYPE,
} from "./snapshot/interactions";
export { nameWords } from "./snapshot/name-words";

export { Overlap } from "./snapshot/overlap";

export { type Applied, Snapshot, type SnapshotData } from "./snapshot/snapshot";

export { type CatalogueView, catalogueView, productNumber, withMembers, withPairs } from "./snapshot/view";
export { type Comparison, itemsWhere, itemsWhereEach, type Where, whereSchema } from "./snapshot/where";
export * from "./summary";
export { datasetToRows } from "./to-rows";
export type { TrainingData, TrainingField } from "./training-data";
export * from "./vocabulary";
