export { seedOption } from "@socialrec/graph-data";
export { type CommandDefinition, defineCommand, type Invocation, type Output } from "./command";
export { conversationFigures, figuresByTarget } from "./conversations";
export { readJsonLines } from "./json-lines";
export { backendOptions, idList, idsOf, runArgument } from "./options";
export type { ProgressEvent } from "./progress";
export { isRefusal } from "./refusal";
export { table } from "./table";
export { count, figure, percent, plural, safe, safeLines, withInterval } from "./text";
