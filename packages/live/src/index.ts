export type { Changes } from "./changes";
export { ConflictError, LIMITS, type Receipt } from "./commit";
export { LogUnavailableError } from "./database";
export { type LiveOptions, type LiveRun, type LiveStatus, openLive } from "./live-run";
export { DATABASE_VARIABLE, hasLogFile, type LogOptions } from "./log";
export { type Refreshed, type RefreshOptions, refresh } from "./refresh";
