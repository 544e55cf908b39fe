import { version as released } from "../package.json";

export type { Bitset } from "./bitset";
export * from "./conversation";
export * from "./cut-states";
export * from "./events";
export * from "./next";
export * from "./options";
export * from "./policy";
export { type Protocol, protocolOf, protocolSchema, type Rules, rulesSchema } from "./protocol";
export { Replay, type ReplaySample } from "./published/learning/replay";
export * from "./questions/asking-options";
export * from "./questions/questions";
export { withTwinsMerged } from "./questions/twins";
export * from "./registry";
export * from "./scorer";
export {
  type Ending,
  type Goals,
  goalsOf,
  type Played,
  playAll,
  type SimulationOptions,
  simulate,
  simulationBatches,
} from "./simulate";
export * from "./simulated-user";

export const version: string = released;
export { bestItems } from "./lists";
export { preparePlanner } from "./planner/knowledge";
export { Lexicon } from "./text/lexicon";
export { fold, wordsOf } from "./text/tokens";
export { MAX_TEXT_LENGTH, type Synonyms, type TypedEvent, type Understood, understand } from "./text/understand";
