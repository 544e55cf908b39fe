import {
  activate,
  type CompressedRows,
  dense,
  distinctIds,
  edgeRows,
  gatherRows,
  matMul,
  type Pattern,
  pattern,
  segments,
  spmm,
  type Tensor2D,
  tf,
  weightedSum,
} from "@socialrec/tensor";
import type { Layout } from "../learning/network";
import type { QWeights } from "../learning/q-function";
import type { Graphs } from "./graph";

export function convolutionLayout(width: number, hidden: number): Layout<string> {
  return {
    "graph1.neighbours": [width, hidden],
    "graph1.self": [width, hidden],
    "graph1.bias": [1, hidden],
    "graph2.neighbours": [hidden, hidden],
    "graph2.self": [hidden, hidden],
    "graph2.bias": [1, hidden],
  };
}

/** The distinct nodes that some lists name, each read once from the table, and the lists as edges to them. */
export function readNodes(
  weights: QWeights,
  { columns, offsets, indices }: CompressedRows,
): { vectors: Tensor2D; edges: Pattern; positions: Int32Array } {
  const { distinct, positions } = distinctIds(indices, columns);
  const edges = pattern({ columns: distinct.length, offsets, indices: positions });
  return { vectors: weights.rows("nodes", distinct), edges, positions };
}

/**
 * Two layers of h′ = ReLU(D^(−½)·A·D^(−½)·h·W + h·B + b), for the tokens alone: [tokens, hidden]. A token's
 * neighbours are all items, so the first layer is needed for tokens and items only, and the second for tokens.
 * The user and the weights of its edges reach a token through the items.
 */
export function convolve(weights: QWeights, graphs: Graphs): Tensor2D {
  const own = (layer: string, x: Tensor2D): Tensor2D =>
    dense(x, weights.all(`${layer}.self`), { bias: weights.all(`${layer}.bias`) });
  const passed = (layer: string, x: Tensor2D): Tensor2D => matMul(x, weights.all(`${layer}.neighbours`));
  const joined = (messages: Tensor2D, self: Tensor2D): Tensor2D =>
    activate(weightedSum([1, messages], [1, self]), "relu");

  // Each distinct node is mapped once, and only then spread over the conversations that have it.
  const items = readNodes(weights, graphs.items);
  const neighbours = readNodes(weights, graphs.neighbours);
  const itemsFirst = joined(
    spmm(neighbours.edges, tf.tensor1d(graphs.neighbourWeights), passed("graph1", neighbours.vectors)),
    gatherRows(own("graph1", items.vectors), items.positions),
  );

  // A conversation's tokens all hear the same from its items, so that is summed and mapped once.
  const tokenWeights = tf.tensor1d(graphs.tokenWeights);
  const conversations = edgeRows(graphs.tokens.offsets);
  const heard = (layer: string, edges: Pattern, x: Tensor2D): Tensor2D =>
    gatherRows(passed(layer, spmm(edges, tokenWeights, x)), conversations);
  const tokens = weights.rows("nodes", graphs.tokens.indices);
  const tokensFirst = joined(heard("graph1", items.edges, items.vectors), own("graph1", tokens));
  return joined(heard("graph2", segments(graphs.items.offsets), itemsFirst), own("graph2", tokensFirst));
}
