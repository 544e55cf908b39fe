export type { Bitset } from "./bitset";
export * from "./conversation";
export * from "./events";
export * from "./policy";
export { type Protocol, protocolOf, protocolSchema, type Rules, rulesSchema } from "./protocol";
export * from "./registry";
export * from "./scorer";
