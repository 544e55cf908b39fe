import { addMemoryWeights, MEMORY_SPREAD, relate } from "@socialrec/memory-net";
import {
  addFriendLevelWeights,
  FriendLevelAttention,
  type FriendLevelWeights,
  scoreBounds,
  sketchItems,
  type UsersWithFriends,
} from "@socialrec/social-attention";
import { edgeRows, gatherRows, matMul, meanWeights, rowDots, type Scalar, type Tensor2D, tf } from "@socialrec/tensor";
import { z } from "zod";
import type { Reasons } from "../model";
import { type BuildContext, definePairwise, tableOf } from "../pairwise/define";
import { friendLists, meanOverFriends } from "../pairwise/friends";
import {
  dotProductPass,
  type Pairs,
  type PairwiseNetwork,
  type Pass,
  type PassInputs,
  rowsOrAll,
  type Scored,
  squaredNorms,
} from "../pairwise/network";

const memoryOptions = {
  slots: z.int().min(1).max(256).default(16).describe("memory slices, one for each latent aspect"),
  memorySpread: z
    .number()
    .min(0)
    .optional()
    .describe(`the slices' entries start within ± this of 1; at 0 the aspects do nothing (default: ${MEMORY_SPREAD})`),
};
const attentionOptions = {
  attentionWidth: z.int().min(1).max(256).default(16).describe("the width of the friend-level attention network"),
};
const socialOptions = {
  l2On: z
    .enum(["combined", "embedding", "parameters"])
    .default("combined")
    .describe(
      "what L2 penalises: each sample's vectors, with the user's friends added (Eq. 8) or without; or every parameter, once an epoch (Eq. 10)",
    ),
};

/** A variant lacks a block if it lacks that block's option. */
type Options = {
  readonly l2On: z.output<typeof socialOptions.l2On>;
  readonly slots?: number;
  readonly memorySpread?: number;
  readonly attentionWidth?: number;
};

/** Eq. 8's vector depends on the item, so its length is known only pair by pair. */
function attentivePass(
  people: UsersWithFriends,
  items: Tensor2D,
  weights: FriendLevelWeights,
  { derived }: PassInputs,
  combined: boolean,
): Pass {
  const itemTerms = derived?.get("itemTerms", () => matMul(items, weights.item));
  const attention = new FriendLevelAttention(people, items, weights, itemTerms);
  function scoreWithNorms(pairs: Pairs): Scored {
    const { vectors } = attention.attend(pairs);
    return { scores: rowDots(vectors, gatherRows(items, pairs.indices)), norms: squaredNorms(vectors) };
  }
  return {
    score: (pairs) => attention.score(pairs),
    ...(combined && { scoreWithNorms }),
    userNorms: () => squaredNorms(people.users),
    itemNorms: () => squaredNorms(items),
    bounds: () =>
      scoreBounds(
        people,
        items,
        derived?.get("sketches", () => sketchItems(items)),
      ),
    cost: (row) => people.offsets[row + 1] - people.offsets[row],
  };
}

function build(context: BuildContext<Options>): PairwiseNetwork {
  const { data, options, parameters, random } = context;
  const { width, slots, memorySpread: spread, attentionWidth: hidden } = options;
  const [userTable, itemTable] = [tableOf(context, "users"), tableOf(context, "items")];
  const memory =
    slots === undefined ? undefined : addMemoryWeights(parameters, "memory", { width, slots, spread }, random);
  const attention =
    hidden === undefined ? undefined : addFriendLevelWeights(parameters, "attention", { width, hidden }, random);

  /** The users with one vector for each of their friends: Eq. 5's, or without a memory the friend's embedding. */
  function withFriends(
    inputs: PassInputs,
  ): UsersWithFriends & { readonly ids: Int32Array; readonly aspects?: Tensor2D } {
    const { offsets, indices: ids } = friendLists(data.friends, inputs, options);
    const [users, friends] = [userTable.rows(inputs.users), userTable.rows(ids)];
    if (!memory) return { users, friends, offsets, ids };
    const { vectors, aspects } = relate(users, friends, edgeRows(offsets), memory());
    return { users, friends: vectors, offsets, ids, aspects };
  }

  function encode(inputs: PassInputs): Pass {
    const people = withFriends(inputs);
    const items = rowsOrAll(itemTable, inputs.items);
    const combined = options.l2On === "combined";
    if (attention) return attentivePass(people, items, attention(), inputs, combined);
    const pass = dotProductPass(tf.add(people.users, meanOverFriends(people, people.friends)), items);
    return combined ? pass : { ...pass, userNorms: () => squaredNorms(people.users) };
  }

  function explain(user: number, item: number): Reasons {
    const friends = tf.tidy(() => {
      const people = withFriends({ users: Int32Array.of(user) });
      const pair = { columns: 1, offsets: Int32Array.of(0, 1), indices: Int32Array.of(0) };
      const attended = attention && new FriendLevelAttention(people, itemTable.rows(Int32Array.of(item)), attention());
      const weights = (attended?.attend(pair).weights ?? meanWeights(people.offsets)).dataSync();
      const aspects = people.aspects?.arraySync();
      return Array.from(people.ids, (friend, l) => ({
        friend,
        weight: weights[l],
        ...(aspects && { aspects: aspects[l] }),
      }));
    });
    return { friends: friends.sort((a, b) => b.weight - a.weight) };
  }

  /** Eq. 10's λ‖Θ‖², of which a step pays its share of the epoch. */
  function printedPenalty(share: number): Scalar {
    const squares = Array.from(parameters, (parameter) => tf.sum(squaredNorms(parameter.all())));
    return tf.mul(tf.addN(squares), share * options.l2);
  }

  const penalty = options.l2On === "parameters" ? printedPenalty : undefined;
  return { tables: [userTable, itemTable], userTable, itemTable, encode, penalty, explain };
}

const family = { social: true, explains: true, build };

export const samn = definePairwise({
  ...family,
  attends: true,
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
  attends: true,
  summary: "SAMN with its friend-level attention only",
  options: { ...socialOptions, ...attentionOptions },
});

export const se = definePairwise({
  ...family,
  dotProduct: true,
  summary: "SAMN with neither block: the user plus the mean of their friends",
  options: socialOptions,
});
