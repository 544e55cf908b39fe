export type { CleanedDataset, Cleaning } from "./construct/assemble";
export { type CsvCell, toCsv } from "./csv";
export * from "./dataset";
export { InputError } from "./errors";
export * from "./friends";
export * from "./generate";
export { EDGE_KINDS, type EdgeKind, edgesOf, heterogeneousGraph, socialGraph, userAttributeEdges } from "./graphs";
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
export * from "./query";
export * from "./random";
export * from "./relation";
export { datasetFromRows, type Id, type InteractionRow, type ItemRow, type LinkRow, type Rows } from "./rows";
export * from "./samplers";
export * from "./summary";
export { datasetToRows } from "./to-rows";
export * from "./vocabulary";
