// He and Chua, "Neural Factorization Machines for Sparse Predictive Analytics", SIGIR 2017.
// The features are the user, the item and, as in SAMN's comparison, each friend, at a value of 1 / friends.
import { uniform } from "@socialrec/encoders";
import {
  activate,
  dense,
  edgeRows,
  gatherRows,
  matMul,
  meanWeights,
  segments,
  spmm,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import { z } from "zod";
import { type BuildContext, definePairwise, tableOf } from "../pairwise/define";
import { friendLists } from "../pairwise/friends";
import {
  lengthsRow,
  type PairwiseNetwork,
  type Pass,
  type PassInputs,
  rowsOrAll,
  squaredNorms,
  withItemBiases,
} from "../pairwise/network";

/** Keeps the units active at first. */
const HIDDEN_BIAS = 1;

/**
 * Split each unit's weights into the units' mean and a rest. The mean gives every unit the same input t from the item,
 * which raises the output by at most Σ relu(h·t); the rests are bounded by their lengths times the item's.
 */
function upperBounds(
  sums: Tensor2D,
  userTerms: Tensor2D,
  items: Tensor2D,
  weights: Tensor2D,
  output: Tensor2D,
): Tensor2D {
  const mean: Tensor2D = tf.mean(weights, 1, true);
  const shared = matMul(tf.mul(sums, tf.reshape(mean, [1, -1])), items, "b");
  const [rising, falling] = [tf.sum(tf.maximum(output, 0)), tf.sum(tf.minimum(output, 0))];
  const rests: Tensor2D = tf.sqrt(matMul(tf.square(sums), tf.squaredDifference(weights, mean)));
  const bias: Tensor2D = tf.maximum(tf.mul(shared, rising), tf.mul(shared, falling));
  const gain = dense(matMul(rests, tf.abs(output)), lengthsRow(items), { bias });
  return tf.add(gain, matMul(activate(userTerms, "relu"), output));
}

function build(context: BuildContext<{ hidden: number }>): PairwiseNetwork {
  const { data, options, parameters, random } = context;
  const { width, hidden } = options;
  const [userTable, itemTable] = [tableOf(context, "users"), tableOf(context, "items")];
  const friendTable = tableOf(context, "users", "friends");
  // Of the linear terms only the item's can change a ranking.
  const biases = parameters.add("itemBiases", [data.items.size, 1]);
  // The network starts near a plain factorisation machine, which its authors get by pre-training one.
  const weights = parameters.add(
    "hidden.weights",
    [width, hidden],
    uniform([width, hidden], 0.1, random).map((w) => w + 1),
  );
  const bias = parameters.add("hidden.bias", [1, hidden], new Float32Array(hidden).fill(HIDDEN_BIAS));
  const output = parameters.add("output", [hidden, 1], new Float32Array(hidden).fill(1 / hidden));

  /** The sum of the features on the user's side, and their Bi-Interaction: ½((Σ x)² − Σ x²). */
  function userSide(inputs: PassInputs): { sums: Tensor2D; among: Tensor2D } {
    const { offsets, indices } = friendLists(data.friends, inputs, options);
    const [links, values] = [segments(offsets), meanWeights(offsets)];
    const [own, friends] = [userTable.rows(inputs.users), friendTable.rows(indices)];
    const sums: Tensor2D = tf.add(own, spmm(links, values, friends));
    const squares = tf.add(tf.mul(own, own), spmm(links, tf.square(values), tf.mul(friends, friends)));
    return { sums, among: tf.mul(tf.sub(tf.mul(sums, sums), squares), 0.5) };
  }

  function encode(inputs: PassInputs): Pass {
    const { sums, among } = userSide(inputs);
    const items = rowsOrAll(itemTable, inputs.items);
    // The item adds sums ⊙ v to the Bi-Interaction. The rest goes through the layer once a user.
    const userTerms = dense(among, weights.all(), { bias: bias.all() });
    const pass: Pass = {
      score({ offsets, indices }) {
        const owners = edgeRows(offsets);
        const withItem: Tensor2D = tf.mul(gatherRows(sums, owners), gatherRows(items, indices));
        const layer = dense(withItem, weights.all(), { bias: gatherRows(userTerms, owners), activation: "relu" });
        return tf.reshape(matMul(layer, output.all()), [-1]);
      },
      // L2 applies to the vector after the layers' gain. Otherwise the layers would grow and cancel the penalty.
      userNorms: () =>
        squaredNorms(tf.mul(sums, tf.reshape(matMul(tf.abs(weights.all()), tf.abs(output.all())), [1, -1]))),
      itemNorms: () => squaredNorms(items),
      bounds: () => upperBounds(sums, userTerms, items, weights.all(), output.all()),
    };
    return withItemBiases(pass, rowsOrAll(biases, inputs.items));
  }

  return { tables: [userTable, itemTable, friendTable, biases], userTable, itemTable, encode };
}

export const nfm = definePairwise({
  summary: "neural factorisation machine over the user, the item and the user's friends",
  social: true,
  options: { hidden: z.int().min(1).max(512).default(8).describe("the width of the hidden layer") },
  extraWeights: ({ users, items }, { width }) => users.size * width + items.size,
  build,
});
