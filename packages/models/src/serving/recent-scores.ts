import type { Feedback, Scorer } from "@socialrec/crs-policy";
import type { TrainingData } from "@socialrec/graph-data";

const MAX_BYTES = 64 * 2 ** 20;

/** 0 for a guest and 1 + the index for a user, or nothing where scores depend on more than that. */
function keyOf({ person, acceptedAttributes, rejectedAttributes, rejectedItems }: Feedback): number | undefined {
  if (acceptedAttributes.length + rejectedAttributes.length + rejectedItems.length > 0) return undefined;
  if (typeof person === "number") return person + 1;
  return person.user === undefined && person.history.items.length + person.friends.length === 0 ? 0 : undefined;
}

/**
 * Nothing is kept between the turns of a live conversation, so the planner asks for the person's scores on each, and
 * that is most of a turn's work. This keeps recent people's rows in a table of fixed size, one place for each key.
 */
export function withRecentScores(scorer: Scorer, { users, items }: TrainingData): Scorer {
  const width = items.size;
  const places = Math.max(1, Math.min(users.size + 1, Math.floor(MAX_BYTES / (4 * width))));
  const keys = new Int32Array(places).fill(-1);
  let rows: Float32Array | undefined;
  return {
    scoreItems(conversations) {
      const key = conversations.length === 1 ? keyOf(conversations[0]) : undefined;
      if (key === undefined) return scorer.scoreItems(conversations);
      // Writing to it claims the memory now, so that a service does not grow as people arrive.
      rows ??= new Float32Array(places * width).fill(Number.NaN);
      const place = key % places;
      if (keys[place] !== key) rows.set(scorer.scoreItems(conversations), place * width);
      keys[place] = key;
      return rows.slice(place * width, (place + 1) * width);
    },
    scoreCandidates: scorer.scoreCandidates?.bind(scorer),
    scoreAttributes: scorer.scoreAttributes?.bind(scorer),
    itemVectors: scorer.itemVectors?.bind(scorer),
    userVectors: scorer.userVectors?.bind(scorer),
    factorization: scorer.factorization?.bind(scorer),
    attributeVectors: scorer.attributeVectors?.bind(scorer),
  };
}
