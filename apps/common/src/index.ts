export { seedOption } from "@socialrec/graph-data";
export { type CommandDefinition, defineCommand, type Invocation, type Output } from "./command";
export { conversationFigures } from "./conversations";
export { flagOf } from "./flags";
export { backendOptions } from "./options";
export type { ProgressEvent } from "./progress";
export { table } from "./table";
export { count, figure, safe, withInterval } from "./text";
