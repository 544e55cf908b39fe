// Rendle et al., "BPR: Bayesian Personalized Ranking from Implicit Feedback", UAI 2009.
import { definePairwise, type Workshop } from "../pairwise/define";
import { dotProductPass, type Network, rowsOrAll } from "../pairwise/network";
import { tableOf } from "../pairwise/tables";

/** Matrix factorisation: a score is the user's embedding times the item's. */
export function factorisation(workshop: Workshop<unknown>): Network {
  const [userTable, itemTable] = [tableOf(workshop, "users"), tableOf(workshop, "items")];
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
