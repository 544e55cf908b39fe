import type { Named, Visitor } from "@socialrec/models";
import { idsOf } from "../widget/dialogue";

/** A user of the data, a newcomer who has named some items and friends, or both. */
export interface Person {
  readonly user?: string;
  readonly history: readonly Named[];
  readonly friends: readonly Named[];
}

export const GUEST: Person = { history: [], friends: [] };

export function visitorOf({ user, history, friends }: Person): Visitor {
  return { user, history: idsOf(history), friends: idsOf(friends) };
}

export function nameOf({ user, history, friends }: Person): string {
  return user ?? (history.length + friends.length > 0 ? "Newcomer" : "Guest");
}
