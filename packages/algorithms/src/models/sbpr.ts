// Zhao, McAuley and King, "Leveraging Social Connections to Improve Personalized Ranking for Collaborative
// Filtering", CIKM 2014: a user's own items rank above their friends' items, and those above the rest.
import { rowOf, type TrainingData } from "@socialrec/graph-data";
import { gatherRows, type Scalar, type Tensor1D, tf } from "@socialrec/tensor";
import { definePairwise } from "../pairwise/define";
import type { ObjectiveOf } from "../pairwise/learner";
import { column, losses } from "../pairwise/losses";
import { dotProductPass, rowsOrAll, withItemBiases } from "../pairwise/network";
import { factorisation } from "./bpr";

/** One user's social feedback at a time: the items that friends have and the user lacks. */
class SocialFeedback {
  private items: number[] = [];
  /** s_uk: how many friends have each item. */
  readonly counts: Int32Array;

  constructor(private readonly data: TrainingData) {
    this.counts = new Int32Array(data.items.size);
  }

  of(user: number): readonly number[] {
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
    return this.items;
  }
}

/**
 * With a social item k and a negative j that no friend has: −ln σ((x_ui − x_uk) / (1 + s_uk)) − ln σ(x_uk − x_uj).
 * A user without social feedback ranks i against j directly. So does everyone if `direct`, which is how the softmax
 * loss comes in: in place of the second term it would lift every friend's item as high as the user's own.
 */
function socialObjective(data: TrainingData, direct: boolean): ObjectiveOf {
  const feedback = new SocialFeedback(data);
  return (batch, negativesFor, random) => {
    const extras: number[][] = [];
    const negatives: Int32Array[] = [];
    /** The samples that have a social item, with 1 / (1 + s_uk) for each. */
    const social: number[] = [];
    const margins: number[] = [];
    /** For each sample, 1 if it is ranked directly against the negatives. */
    const plain: number[] = [];
    for (const chunk of batch) {
      const known = feedback.of(chunk.user);
      const items = known.length > 0 ? Array.from(chunk.positives, () => random.pick(known)) : [];
      items.forEach((item, at) => {
        social.push(plain.length + at);
        margins.push(1 / (1 + feedback.counts[item]));
      });
      for (let at = 0; at < chunk.positives.length; at++) plain.push(Number(direct || items.length === 0));
      extras.push(items);
      negatives.push(negativesFor(chunk, items.length > 0 ? (item) => feedback.counts[item] > 0 : undefined));
    }
    const samples = Int32Array.from(social);
    return {
      extras,
      negatives,
      loss({ positives, rank, extras: scoreExtras }) {
        const ranked: Scalar = tf.sum(tf.mul(rank(positives), plain));
        if (samples.length === 0) return ranked;
        const between = scoreExtras();
        const own: Tensor1D = tf.reshape(gatherRows(column(positives), samples), [-1]);
        const chain = tf.add(tf.softplus(tf.mul(tf.sub(between, own), margins)), rank(between, samples, losses.bpr));
        return tf.add(ranked, tf.sum(chain));
      },
    };
  };
}

export const sbpr = definePairwise({
  summary: "social BPR: a user's own items rank above their friends' items, and those above the rest",
  social: true,
  options: {},
  build(context) {
    const network = factorisation(context);
    const biases = context.parameters.add("itemBiases", [context.data.items.size, 1]);
    return {
      ...network,
      tables: [...network.tables, biases],
      objective: socialObjective(context.data, context.options.loss !== "bpr"),
      encode({ users, items }) {
        const vectors = dotProductPass(network.userTable.rows(users), rowsOrAll(network.itemTable, items));
        return withItemBiases(vectors, rowsOrAll(biases, items));
      },
    };
  },
});
