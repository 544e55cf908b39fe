import type { RunChanges } from "@socialrec/models";

/** What `run.update` takes. */
export type Changes = RunChanges;

/** A batch as the log holds it. */
export interface LoggedChanges extends Changes {
  /** Once a forgotten user has been erased, a hash of their id stands here in place of `forget`. */
  readonly erased?: readonly string[];
}

/** The lists of a batch, in the order in which they take effect. */
export const KINDS = ["items", "interactions", "friends", "unfriend", "conversations", "forget"] as const;

export function countChanges(changes: Changes): number {
  return KINDS.reduce((count, kind) => count + (Array.isArray(changes[kind]) ? changes[kind].length : 0), 0);
}
