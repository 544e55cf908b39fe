// Zhao, McAuley and King, "Leveraging Social Connections to Improve Personalized Ranking for Collaborative
// Filtering", CIKM 2014: a user's own items rank above their friends' items, and those above the rest.
import { rowOf, type TrainingData } from "@socialrec/graph-data";
import { gatherRows, type Scalar, type Tensor1D, tf } from "@socialrec/tensor";
import { z } from "zod";
import { definePairwise } from "../pairwise/define";
import type { ObjectiveOf } from "../pairwise/learner";
import { column } from "../pairwise/losses";
import { dotProductPass, rowsOrAll, withItemBiases } from "../pairwise/network";
import { factorisation } from "./bpr";

/** One user's social feedback at a time: the items that friends have and the user lacks. */
class SocialFeedback {
  items: number[] = [];
  /** s_uk: how many friends have each item. */
  readonly counts: Int32Array;

  constructor(private readonly data: TrainingData) {
    this.counts = new Int32Array(data.items.size);
  }

  turnTo(user: number): void {
    const { counts } = this;
    const { offsets, indices } = this.data.train;
    for (const item of this.items) counts[item] = 0;
    const found: number[] = [];
    for (const friend of rowOf(this.data.friends, user)) {
      for (let at = offsets[friend]; at < offsets[friend + 1]; at++) {
        if (counts[indices[at]]++ === 0) found.push(indices[at]);
      }
    }
    for (let at = offsets[user]; at < offsets[user + 1]; at++) counts[indices[at]] = 0;
    this.items = found.filter((item) => counts[item] > 0);
  }
}

/** With a social item k: −ln σ((x_ui − x_uk) / (1 + s_uk)), plus the ranking loss of k against the negatives. */
function socialObjective(data: TrainingData, weight: number): ObjectiveOf {
  const feedback = new SocialFeedback(data);
  return (batch, negativesFor, random) => {
    const extras: number[][] = [];
    const negatives: Int32Array[] = [];
    /** The samples that have a social item, with 1 / (1 + s_uk) for each. */
    const social: number[] = [];
    const margins: number[] = [];
    /** For each sample, the weight left to the plain ranking loss. */
    const plain: number[] = [];
    for (const chunk of batch) {
      feedback.turnTo(chunk.user);
      const items = feedback.items.length > 0 ? Array.from(chunk.positives, () => random.pick(feedback.items)) : [];
      items.forEach((item, at) => {
        social.push(plain.length + at);
        margins.push(1 / (1 + feedback.counts[item]));
      });
      for (let at = 0; at < chunk.positives.length; at++) plain.push(items.length > 0 ? 1 - weight : 1);
      extras.push(items);
      negatives.push(negativesFor(chunk, (item) => feedback.counts[item] > 0));
    }
    const samples = Int32Array.from(social);
    return {
      extras,
      negatives,
      loss({ positives, rank, extras: scoreExtras }) {
        const direct: Scalar = tf.sum(tf.mul(rank(positives), plain));
        if (samples.length === 0) return direct;
        const between = scoreExtras();
        const own: Tensor1D = tf.reshape(gatherRows(column(positives), samples), [-1]);
        const chain = tf.add(tf.softplus(tf.mul(tf.sub(between, own), margins)), rank(between, samples));
        return tf.add(direct, tf.mul(tf.sum(chain), weight));
      },
    };
  };
}

export const sbpr = definePairwise({
  summary: "social BPR: a user's own items rank above their friends' items, and those above the rest",
  social: true,
  options: {
    socialWeight: z
      .number()
      .min(0)
      .max(1)
      .default(1)
      .describe("the share of the loss that goes through a friend's item; the rest ranks own items directly"),
  },
  build(workshop) {
    const network = factorisation(workshop);
    const biases = workshop.parameters.add("itemBiases", [workshop.data.items.size, 1]);
    return {
      ...network,
      tables: [...network.tables, biases],
      objective: socialObjective(workshop.data, workshop.options.socialWeight),
      encode({ users, items }) {
        const vectors = dotProductPass(network.userTable.rows(users), rowsOrAll(network.itemTable, items));
        return withItemBiases(vectors, rowsOrAll(biases, items));
      },
    };
  },
});
