// Reading a query against what a model was trained on.
import { GUEST, hasPair, type Query, type Relation, type TrainingData } from "@socialrec/graph-data";
import type { ConversationFeedback, ModelQuery } from "./model";

const NO_FEEDBACK: ConversationFeedback = { acceptedAttributes: [], rejectedAttributes: [], rejectedItems: [] };

/** What the query's conversation has revealed, which is nothing for a plain list. */
export function feedbackOf({ feedback = NO_FEEDBACK }: ModelQuery): ConversationFeedback {
  return feedback;
}

/** The row to read, in a model whose weights are per user. `withColdStart` sends such a model no one else. */
export function trainedUser({ user }: Query): number {
  if (user !== undefined) return user;
  throw new RangeError("This model scores only the users that it was trained on. Wrap it in withColdStart.");
}

/** Most queries are of users exactly as trained, and this tells so without a search or a copy. */
function isRow(values: Int32Array, { offsets, indices }: Relation, row: number): boolean {
  if (values.length !== offsets[row + 1] - offsets[row]) return false;
  for (let at = 0; at < values.length; at++) if (values[at] !== indices[offsets[row] + at]) return false;
  return true;
}

/** The items and friends of a query that training did not see for its user, as a query without a user. */
export function freshPart({ train, friends: links }: TrainingData, query: Query): Query {
  const { user, history, friends } = query;
  if (user === undefined) return query;
  if (isRow(history.items, train, user) && isRow(friends, links, user)) return GUEST;
  return {
    history: { ...GUEST.history, items: history.items.filter((item) => !hasPair(train, user, item)) },
    friends: friends.filter((friend) => !hasPair(links, user, friend)),
  };
}

/**
 * How far fresh evidence should move a user's scores, from 0 to 1: its share of all that is known of them.
 * A fresh item counts as much as a trained one. n friends count as √n items, since friends say less and overlap.
 * @param trainedItems how many items the user's own scores rest on
 */
export function freshShare(trainedItems: number, freshItems: number, freshFriends: number): number {
  const evidence = freshItems + Math.sqrt(freshFriends);
  return evidence / (evidence + Math.max(1, trainedItems));
}
