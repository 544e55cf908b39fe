import { degreeOf, type Relation } from "@socialrec/graph-data";
import { type CompressedRows, meanWeights, segments, spmm, type Tensor2D } from "@socialrec/tensor";
import type { PassInputs } from "./network";
import type { Settings } from "./options";

/** In serving, the most friends of one user that any score or explanation reads. */
export const MOST_SERVED_FRIENDS = 2048;

/** The friends of some users, one row each. With a `random`, the thinned lists of a training step. */
export function friendLists(
  friends: Relation,
  inputs: PassInputs,
  options: Pick<Settings, "friendDropout" | "friendSample" | "mostFriends">,
): CompressedRows {
  const { users, random, mostFriends = options.mostFriends } = inputs;
  const { friendDropout, friendSample } = options;
  const lengthOf = (user: number): number => Math.min(degreeOf(friends, user), mostFriends || Number.POSITIVE_INFINITY);
  const offsets = new Int32Array(users.length + 1);
  const indices = new Int32Array(users.reduce((links, user) => links + lengthOf(user), 0));
  let kept = 0;
  users.forEach((user, row) => {
    const [first, degree, length] = [friends.offsets[user], degreeOf(friends, user), lengthOf(user)];
    const dropout = Math.max(friendDropout, friendSample > 0 ? 1 - friendSample / length : 0);
    for (let at = 0; at < length; at++) {
      if (random && random.float() < dropout) continue;
      indices[kept++] = friends.indices[first + Math.floor((at * degree) / length)];
    }
    offsets[row + 1] = kept;
  });
  return { columns: friends.columns, offsets, indices: indices.slice(0, kept) };
}

/** Each user's mean of one vector a link. Zero for a user without friends. */
export function meanOverFriends({ offsets }: Pick<CompressedRows, "offsets">, vectors: Tensor2D): Tensor2D {
  return spmm(segments(offsets), meanWeights(offsets), vectors);
}
