export * from "./dataset";
export * from "./errors";
export * from "./random";
export * from "./relation";
export * from "./samplers";
export * from "./vocabulary";
