// Chen et al., "Social Attentional Memory Network", WSDM 2019, and the variants of its Table 3.
import { glorot, uniform } from "@socialrec/encoders";
import { type MemoryWeights, relate } from "@socialrec/memory-net";
import {
  type Circles,
  FriendLevelAttention,
  type FriendLevelWeights,
  scoreBounds,
  sketchItems,
} from "@socialrec/social-attention";
import { edgeRows, gatherRows, matMul, meanWeights, rowDots, type Tensor2D, tf } from "@socialrec/tensor";
import { z } from "zod";
import type { Reasons } from "../model";
import { definePairwise, type Workshop } from "../pairwise/define";
import { friendLists, meanOverFriends } from "../pairwise/friends";
import {
  type Cast,
  dotProductPass,
  type Network,
  type Pairs,
  type Pass,
  rowsOrAll,
  type Scored,
  squaredNorms,
} from "../pairwise/network";
import { tableOf } from "../pairwise/tables";

const memoryOptions = {
  slots: z.int().min(1).max(256).default(16).describe("memory slices, one for each latent aspect"),
};
const attentionOptions = {
  attentionWidth: z.int().min(1).max(256).default(16).describe("the width of the friend-level attention network"),
};
const socialOptions = {
  l2On: z
    .enum(["combined", "embedding"])
    .default("combined")
    .describe("which user vector L2 penalises: the one with the friends added (Eq. 8), or the user's embedding"),
};

/** A variant lacks a block if it lacks that block's option. */
type Options = { readonly l2On: "combined" | "embedding"; readonly slots?: number; readonly attentionWidth?: number };

function memoryWeights(
  { parameters, options: { width }, random }: Workshop<Options>,
  slots: number,
): () => MemoryWeights {
  // Eq. 1's vector is about 1 / √width long. Shorter keys would leave every link with the same, even aspect weights.
  const keys = parameters.add("memory.keys", [width, slots], uniform([width, slots], Math.sqrt(width), random));
  // With M at ones, f starts as the friend's own vector.
  const memory = parameters.add("memory.slices", [slots, width], new Float32Array(slots * width).fill(1));
  return () => ({ keys: keys.all(), memory: memory.all() });
}

function attentionWeights(
  { parameters, options, random }: Workshop<Options>,
  hidden: number,
): () => FriendLevelWeights {
  const [user, item, friend] = ["user", "item", "friend"].map((input) =>
    parameters.add(`attention.${input}`, [options.width, hidden], glorot([options.width, hidden], random)),
  );
  const bias = parameters.add("attention.bias", [1, hidden]);
  const head = parameters.add("attention.head", [1, hidden], glorot([1, hidden], random));
  return () => ({ user: user.all(), item: item.all(), friend: friend.all(), bias: bias.all(), head: head.all() });
}

/** Eq. 8's vector depends on the item, so its length is known only pair by pair. */
function attentivePass(
  circles: Circles,
  items: Tensor2D,
  weights: FriendLevelWeights,
  { derived }: Cast,
  combined: boolean,
): Pass {
  const itemTerms = derived?.get("itemTerms", () => matMul(items, weights.item));
  const attention = new FriendLevelAttention(circles, items, weights, itemTerms);
  function scoreWithNorms(pairs: Pairs): Scored {
    const { vectors } = attention.attend(pairs);
    return { scores: rowDots(vectors, gatherRows(items, pairs.indices)), norms: squaredNorms(vectors) };
  }
  return {
    score: (pairs) => attention.score(pairs),
    ...(combined && { scoreWithNorms }),
    userNorms: () => squaredNorms(circles.users),
    itemNorms: () => squaredNorms(items),
    bounds: () =>
      scoreBounds(
        circles,
        items,
        derived?.get("sketches", () => sketchItems(items)),
      ),
    cost: (row) => circles.offsets[row + 1] - circles.offsets[row],
  };
}

function build(workshop: Workshop<Options>): Network {
  const { data, options } = workshop;
  const [userTable, itemTable] = [tableOf(workshop, "users"), tableOf(workshop, "items")];
  const memory = options.slots === undefined ? undefined : memoryWeights(workshop, options.slots);
  const attention =
    options.attentionWidth === undefined ? undefined : attentionWeights(workshop, options.attentionWidth);

  /** The users with one vector for each of their friends: Eq. 5's, or without a memory the friend's embedding. */
  function circlesOf(cast: Cast): Circles & { readonly ids: Int32Array; readonly aspects?: Tensor2D } {
    const { offsets, indices: ids } = friendLists(data.friends, cast, options);
    const [users, friends] = [userTable.rows(cast.users), userTable.rows(ids)];
    if (!memory) return { users, friends, offsets, ids };
    const { vectors, aspects } = relate(users, friends, edgeRows(offsets), memory());
    return { users, friends: vectors, offsets, ids, aspects };
  }

  function encode(cast: Cast): Pass {
    const circles = circlesOf(cast);
    const items = rowsOrAll(itemTable, cast.items);
    const combined = options.l2On === "combined";
    if (attention) return attentivePass(circles, items, attention(), cast, combined);
    const pass = dotProductPass(tf.add(circles.users, meanOverFriends(circles, circles.friends)), items);
    return combined ? pass : { ...pass, userNorms: () => squaredNorms(circles.users) };
  }

  function explain(user: number, item: number): Reasons {
    const friends = tf.tidy(() => {
      const circles = circlesOf({ users: Int32Array.of(user) });
      const pair = { columns: 1, offsets: Int32Array.of(0, 1), indices: Int32Array.of(0) };
      const attended = attention && new FriendLevelAttention(circles, itemTable.rows(Int32Array.of(item)), attention());
      const weights = (attended?.attend(pair).weights ?? meanWeights(circles.offsets)).dataSync();
      const aspects = circles.aspects?.arraySync();
      return Array.from(circles.ids, (friend, l) => ({
        friend,
        weight: weights[l],
        ...(aspects && { aspects: aspects[l] }),
      }));
    });
    return { friends: friends.sort((a, b) => b.weight - a.weight) };
  }

  return { tables: [userTable, itemTable], userTable, itemTable, encode, explain };
}

const family = { social: true, explains: true, build };

export const samn = definePairwise({
  ...family,
  summary: "Social Attentional Memory Network: friends weighed by aspect and, for each item, by attention",
  options: { ...socialOptions, ...memoryOptions, ...attentionOptions },
});

export const sam = definePairwise({
  ...family,
  dotProduct: true,
  summary: "SAMN with its memory only: every friend weighs the same",
  options: { ...socialOptions, ...memoryOptions },
});

export const sfa = definePairwise({
  ...family,
  summary: "SAMN with its friend-level attention only",
  options: { ...socialOptions, ...attentionOptions },
});

export const se = definePairwise({
  ...family,
  dotProduct: true,
  summary: "SAMN with neither block: the user plus the mean of their friends",
  options: socialOptions,
});
