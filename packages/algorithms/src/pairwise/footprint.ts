import { degreeOf, type TrainingData } from "@socialrec/graph-data";
import { MAX_LINKS } from "./batches";
import { losses } from "./losses";
import type { Settings } from "./options";

/** The weights with Adagrad's squares, what is derived from a table for scoring, and the larger tensors of a step. */
export function footprint(
  { users, items, friends, train }: TrainingData,
  { width, batch, negatives, chunk, loss, mostFriends }: Settings,
  social: boolean,
  extraWeights = 0,
): number {
  let [chunks, longestList] = [0, 0];
  for (let user = 0; user < users.size; user++) {
    chunks += Math.ceil(degreeOf(train, user) / chunk);
    longestList = Math.max(longestList, degreeOf(friends, user));
  }
  const weights = (users.size + items.size) * width + extraWeights;
  // Where a chunk's positives share their negatives, a step has one set of them for each chunk.
  const positives = Math.min(batch, train.indices.length);
  const sets = losses[loss].shared ? (positives * chunks) / Math.max(1, train.indices.length) : positives;
  const forPairs = 12 * (positives + sets * negatives) * width;
  const links = Math.min(friends.indices.length, MAX_LINKS + Math.min(longestList, mostFriends || longestList));
  const forLinks = social ? links * (24 * width + 6 * (negatives + Math.min(chunk, batch))) : 0;
  // A table is held twice while its values are replaced, and the gap that this leaves is not always filled again.
  return 2 * weights + 2 * Math.max(users.size, items.size) * width + forPairs + forLinks;
}
