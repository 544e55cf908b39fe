// He et al., "Neural Collaborative Filtering", WWW 2017 (NeuMF), and SAMN's SNCF, which adds friends to its input.
import { glorot } from "@socialrec/encoders";
import {
  activate,
  dense,
  edgeRows,
  gatherRows,
  matMul,
  type Parameter,
  type Scalar,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import { z } from "zod";
import { type BuildContext, definePairwise, tableOf } from "../pairwise/define";
import { friendLists, meanOverFriends } from "../pairwise/friends";
import {
  dotProductPass,
  type PairwiseNetwork,
  type Pass,
  type PassInputs,
  rowsOrAll,
  squaredNorms,
} from "../pairwise/network";

const options = {
  towerDecay: z.number().min(0).default(0.1).describe("L2 on the perceptron's weights, for each sample"),
  hidden: z
    .int()
    .min(2)
    .max(512)
    .default(32)
    .describe("the width of the perceptron's embeddings and first layer; its second layer has half"),
};

interface Tower {
  readonly first: readonly Parameter[];
  readonly firstBias: Parameter;
  readonly second: Parameter;
  readonly secondBias: Parameter;
  readonly output: Parameter;
}

/** The perceptron's tower, on inputs of one width. The first layer is held as one block an input. */
function tower({ parameters, random }: BuildContext<unknown>, inputs: readonly string[], width: number): Tower {
  const half = Math.floor(width / 2);
  const add = (name: string, shape: [number, number]): Parameter =>
    parameters.add(`tower.${name}`, shape, glorot(shape, random));
  return {
    first: inputs.map((input) => add(input, [width, width])),
    firstBias: parameters.add("tower.firstBias", [1, width]),
    second: add("second", [width, half]),
    secondBias: parameters.add("tower.secondBias", [1, half]),
    output: add("output", [half, 1]),
  };
}

function neuMF(context: BuildContext<{ hidden: number; towerDecay: number }>, social: boolean): PairwiseNetwork {
  const { data, options, parameters } = context;
  const [userTable, itemTable] = [tableOf(context, "users"), tableOf(context, "items")];
  const deepUsers = tableOf(context, "users", "tower.users", options.hidden);
  const deepItems = tableOf(context, "items", "tower.items", options.hidden);
  const friendTables = social
    ? [tableOf(context, "users", "friends"), tableOf(context, "users", "tower.friends", options.hidden)]
    : [];
  // With these at ones, the first branch starts as plain factorisation.
  const factorWeights = parameters.add("factorWeights", [1, options.width], new Float32Array(options.width).fill(1));
  const layers = tower(context, social ? ["item", "user", "friend"] : ["item", "user"], options.hidden);

  /** The embeddings of the friends' multi-hot feature, for each branch. None for NCF. */
  function friendFeatures(inputs: PassInputs): Tensor2D[] {
    if (!social) return [];
    const lists = friendLists(data.friends, inputs, options);
    return friendTables.map((table) => meanOverFriends(lists, table.rows(lists.indices)));
  }

  function encode(inputs: PassInputs): Pass {
    const [friends, deepFriends] = friendFeatures(inputs);
    const own = userTable.rows(inputs.users);
    const weighted: Tensor2D = tf.mul(social ? tf.add(own, friends) : own, factorWeights.all());
    const factors = dotProductPass(weighted, rowsOrAll(itemTable, inputs.items));

    const [users, items] = [deepUsers.rows(inputs.users), rowsOrAll(deepItems, inputs.items)];
    const itemTerms = matMul(items, layers.first[0].all());
    const ownTerms = dense(users, layers.first[1].all(), { bias: layers.firstBias.all() });
    const userTerms = social ? dense(deepFriends, layers.first[2].all(), { bias: ownTerms }) : ownTerms;
    const perceive = (first: Tensor2D): Tensor2D => {
      const second = dense(activate(first, "relu"), layers.second.all(), {
        bias: layers.secondBias.all(),
        activation: "relu",
      });
      return matMul(second, layers.output.all());
    };

    return {
      score(pairs) {
        const deep = perceive(
          tf.add(gatherRows(userTerms, edgeRows(pairs.offsets)), gatherRows(itemTerms, pairs.indices)),
        );
        return tf.add(factors.score(pairs), tf.reshape(deep, [-1]));
      },
      userNorms: () => tf.addN([weighted, users, ...(social ? [deepFriends] : [])].map(squaredNorms)),
      itemNorms: () => tf.add(factors.itemNorms(), squaredNorms(items)),
      bounds() {
        // ReLU is 1-Lipschitz, so the item moves the tower's output by at most |its terms| · |W₂| · |h|.
        const slopes = matMul(tf.abs(layers.second.all()), tf.abs(layers.output.all()));
        const reach = tf.reshape(matMul(tf.abs(itemTerms), slopes), [1, -1]);
        return tf.add(tf.add(factors.scoreAll(), reach), perceive(userTerms));
      },
    };
  }

  /** Weight decay for the tower. Without it the tower's weights would grow to offset the embeddings' L2, and overfit. */
  function extraLoss(share: number): Scalar {
    const squares = [...layers.first, layers.second, layers.output].map((layer) => tf.sum(squaredNorms(layer.all())));
    return tf.mul(tf.addN(squares), (options.towerDecay / 2) * share * data.train.indices.length);
  }

  return {
    tables: [userTable, itemTable, deepUsers, deepItems, ...friendTables],
    userTable,
    itemTable,
    encode,
    extraLoss,
  };
}

export const ncf = definePairwise({
  summary: "neural collaborative filtering: weighted factorisation beside a perceptron; it ignores friends",
  social: false,
  options,
  extraWeights: ({ users, items }, { hidden }) => (users.size + items.size) * hidden,
  build: (context) => neuMF(context, false),
});

export const sncf = definePairwise({
  summary: "neural collaborative filtering with the user's friends as input features",
  social: true,
  options,
  extraWeights: ({ users, items }, { width, hidden }) => users.size * (width + 2 * hidden) + items.size * hidden,
  build: (context) => neuMF(context, true),
});
