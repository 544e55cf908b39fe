// Jamali and Ester, "A Matrix Factorization Technique with Trust Propagation for Recommendation in Social Networks",
// RecSys 2010, with a ranking loss in place of the squared error, as in SAMN's comparison.
import { degreeOf } from "@socialrec/graph-data";
import { tf } from "@socialrec/tensor";
import { z } from "zod";
import { definePairwise } from "../pairwise/define";
import { friendLists, meanOverFriends } from "../pairwise/friends";
import { squaredNorms } from "../pairwise/network";
import { factorisation } from "./bpr";

export const socialmf = definePairwise({
  summary: "matrix factorisation that pulls each user towards the mean of their friends",
  social: true,
  dotProduct: true,
  options: {
    socialWeight: z.number().min(0).default(0.2).describe("how hard a user is pulled towards their friends (λ_T)"),
  },
  build(context) {
    const { friends } = context.data;
    const network = factorisation(context);
    const linked = new Int32Array(friends.rows).map((_, user) => user).filter((user) => degreeOf(friends, user) > 0);
    if (linked.length === 0) return network;
    return {
      ...network,
      // λ_T/2 · Σ_u ‖u − the mean of u's friends‖². Its users are drawn apart from the batch's, because the sum
      // covers those without any interaction too.
      extraLoss(share, random) {
        const users = new Int32Array(Math.ceil(share * linked.length)).map(() => random.pick(linked));
        const lists = friendLists(friends, { users }, context.options);
        const means = meanOverFriends(lists, network.userTable.rows(lists.indices));
        const weight = (context.options.socialWeight / 2) * ((share * linked.length) / users.length);
        return tf.mul(tf.sum(squaredNorms(tf.sub(network.userTable.rows(users), means))), weight);
      },
    };
  },
});
