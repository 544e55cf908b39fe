import { InputError } from "@socialrec/graph-data";
import { compressRows, dense, meanWeights, segments, spmm } from "@socialrec/tensor";
import type { Action } from "../../events";
import type { PolicyContext } from "../../policy";
import type { Scorer, Vectors } from "../../scorer";
import { initialValues } from "../learning/network";
import type { Decision, QFunction } from "../learning/q-function";
import { convolutionLayout, convolve, readNodes } from "./convolution";
import { duel, duellingLayout } from "./duelling";
import { graphsOf, nodesOf } from "./graph";
import { type Observation, observe, type PruningOptions } from "./observation";
import { transform, transformerLayout } from "./transformer";

/** The model's vectors in the order of `nodesOf`. Someone outside the data stands at the mean of the users. */
function nodeTable(scorer: Scorer, [rows, width]: [number, number]): Float32Array {
  const parts = [scorer.userVectors?.(), scorer.itemVectors?.(), scorer.attributeVectors?.()] as Vectors[];
  const guest = (rows - 1) * width;
  if (parts.reduce((total, { values }) => total + values.length, 0) !== guest)
    throw new InputError("The policy unicorn needs a vector for every user, item and attribute, all of one width.");
  const table = new Float32Array(rows * width);
  let at = 0;
  for (const { values } of parts) {
    table.set(values, at);
    at += values.length;
  }
  const users = parts[0].values;
  for (let i = 0; i < users.length; i++) table[guest + (i % width)] += (users[i] * width) / users.length;
  return table;
}

/** The question, if one has the greatest value. Otherwise all the pruned items, in the order of their values. */
function actionOf({ state: { questions, items }, values, action }: Decision<Observation>): Action {
  if (action < questions.length) return { action: "ask", attribute: questions[action] };
  const worths = values.subarray(questions.length);
  const order = Array.from(worths.keys()).sort((a, b) => worths[b] - worths[a]);
  return { action: "recommend", items: order.map((at) => items[at]) };
}

/** Graph convolution → Transformer over the accepted attributes → their mean → the state → duelling heads. */
export function unicornQ(
  { data, scorer }: PolicyContext,
  options: PruningOptions & { readonly hidden: number },
): QFunction<Observation> {
  const { hidden } = options;
  const { firstItem, firstAttribute, count } = nodesOf(data);
  const width = scorer.attributeVectors?.().width as number;
  const actionNodes = ({ questions, items, actions }: Observation): number[] => {
    const nodes = questions.map((attribute) => firstAttribute + attribute);
    for (let at = 0; nodes.length < actions; at++) nodes.push(firstItem + items[at]);
    return nodes;
  };
  return {
    encoder: {
      nodes: [count, width],
      ...convolutionLayout(width, hidden),
      ...transformerLayout(hidden),
      "state.weights": [hidden, hidden],
      "state.bias": [1, hidden],
    },
    head: duellingLayout(width, hidden),
    floatsPerState: (8 * hidden + 4 * width) * (Math.min(options.graphItems, data.items.size) + options.questions + 40),
    initialValues(name, shape, random) {
      if (name === "nodes") return nodeTable(scorer, shape);
      return name.endsWith("gain") ? new Float32Array(hidden).fill(1) : initialValues(name, shape, random);
    },
    observe: (conversations) => observe(scorer, conversations, options),
    encode(weights, observations, noise) {
      const graphs = graphsOf(data, observations);
      const { offsets } = graphs.tokens;
      const tokens = transform(weights, convolve(weights, graphs), offsets, noise);
      const mean = spmm(segments(offsets), meanWeights(offsets), tokens);
      const states = dense(mean, weights.all("state.weights"), { bias: weights.all("state.bias"), activation: "relu" });
      const lists = compressRows(observations.map(actionNodes), count);
      const actions = { offsets: lists.offsets, ...readNodes(weights, lists) };
      return (head) => duel(head, states, actions);
    },
    describe: ({ questions, items }, action) =>
      action < questions.length
        ? { action: "ask", attribute: questions[action] }
        : { action: "recommend", item: items[action - questions.length] },
    carryOut: (decisions) => decisions.map(actionOf),
  };
}
