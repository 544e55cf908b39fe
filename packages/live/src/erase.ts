// Erasing forgotten users from the log itself.
import { countChanges, type LoggedChanges } from "./changes";
import type { ChangeLog, Entry } from "./log";

export interface Forgotten {
  /** The position of the last batch that forgets someone, if any does. */
  readonly last?: number;
  /** Whether the user was forgotten at this position or after it. */
  isForgotten(user: unknown, position: number): boolean;
}

/** Those who were forgotten up to a position, and are yet to be erased. */
export async function forgottenUntil(log: ChangeLog, until: number): Promise<Forgotten> {
  const forgetting = (await log.toErase()).filter(({ position }) => position <= until);
  const forgottenAt = new Map<string, number>();
  for (const { position, changes } of forgetting) {
    for (const user of changes.forget ?? []) forgottenAt.set(String(user), position);
  }
  return {
    last: forgetting.at(-1)?.position,
    isForgotten: (user, position) =>
      user !== undefined && user !== null && position <= (forgottenAt.get(String(user)) ?? 0),
  };
}

/** The batch without the rows that name a forgotten user. The users that it forgets stay only as hashes. */
function without(changes: LoggedChanges, forgotten: (user: unknown) => boolean, log: ChangeLog): LoggedChanges {
  const { forget, interactions, conversations, friends, unfriend } = changes;
  const others = <Row extends { user?: unknown; friend?: unknown }>(rows?: readonly Row[]): Row[] | undefined =>
    rows?.filter(({ user, friend }) => !forgotten(user) && !forgotten(friend));
  return {
    ...changes,
    interactions: others(interactions),
    conversations: others(conversations),
    friends: others(friends),
    unfriend: others(unfriend),
    ...(forget && { forget: undefined, erased: forget.map((user) => log.hash(String(user))) }),
  };
}

/**
 * Removes what the log holds of each user up to the batch that forgets them. What they did afterwards stays.
 * A follower ends in the same state whether it read a batch before or after, and an interrupted call can be repeated.
 * @param until the last position whose `forget` is carried out
 */
export async function eraseForgotten(log: ChangeLog, until: number): Promise<void> {
  const { last, isForgotten } = await forgottenUntil(log, until);
  if (last === undefined) return;
  for await (const page of log.pages(0, last)) {
    const rewritten = page.flatMap(({ position, changes }): Entry[] => {
      if (position > last) return [];
      const kept = without(changes, (user) => isForgotten(user, position), log);
      return countChanges(kept) < countChanges(changes) ? [{ position, changes: kept }] : [];
    });
    if (rewritten.length > 0) await log.rewrite(rewritten);
  }
  await log.finishErasing(last);
}
