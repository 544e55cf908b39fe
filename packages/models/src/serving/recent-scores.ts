import type { Feedback, Scorer } from "@socialrec/crs-policy";
import { LRUCache } from "lru-cache";

const MAX_BYTES = 64 * 2 ** 20;

/** 0 for a guest and 1 + the index for a user, or nothing where scores depend on more than that. */
function keyOf({ person, acceptedAttributes, rejectedAttributes, rejectedItems }: Feedback): number | undefined {
  if (acceptedAttributes.length + rejectedAttributes.length + rejectedItems.length > 0) return undefined;
  if (typeof person === "number") return person + 1;
  return person.user === undefined && person.history.interactions.item.length + person.friends.length === 0
    ? 0
    : undefined;
}

/**
 * Nothing is kept between the turns of a live conversation, so the planner asks for the person's scores on each, and
 * that is most of a turn's work. This keeps recent people's rows, for as long as `version` gives the same number.
 */
export function withRecentScores(scorer: Scorer, version: () => number): Scorer {
  let seen = version();
  const rows = new LRUCache<number, Float32Array, readonly Feedback[]>({
    maxSize: MAX_BYTES,
    sizeCalculation: (row) => row.byteLength,
    memoMethod: (_key, _stale, { context }) => scorer.scoreItems(context),
  });
  return {
    ...scorer,
    scoreItems(conversations) {
      if (seen !== version()) rows.clear();
      seen = version();
      const key = conversations.length === 1 ? keyOf(conversations[0]) : undefined;
      return key === undefined ? scorer.scoreItems(conversations) : rows.memo(key, { context: conversations }).slice();
    },
  };
}
