// Rendle et al., "BPR: Bayesian Personalized Ranking from Implicit Feedback", UAI 2009.
import { type BuildContext, definePairwise, tableOf } from "../pairwise/define";
import { dotProductPass, type PairwiseNetwork, rowsOrAll } from "../pairwise/network";

/** Matrix factorisation: a score is the user's embedding times the item's. */
export function factorisation(context: BuildContext<unknown>): PairwiseNetwork {
  const [userTable, itemTable] = [tableOf(context, "users"), tableOf(context, "items")];
  return {
    tables: [userTable, itemTable],
    userTable,
    itemTable,
    encode: ({ users, items }) => dotProductPass(userTable.rows(users), rowsOrAll(itemTable, items)),
  };
}

export const bpr = definePairwise({
  summary: "matrix factorisation trained to rank; it ignores friends",
  social: false,
  dotProduct: true,
  options: {},
  build: factorisation,
});
