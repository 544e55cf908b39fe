import { dense, gatherRows, type Tensor2D, tf } from "@socialrec/tensor";
import { z } from "zod";
import type { Conversation } from "../conversation";
import { bestItems } from "../lists";
import type { PolicyContext, PolicyDefinition } from "../policy";
import type { Scorer } from "../scorer";
import { carryOut, forEachScored, RECOMMEND } from "./actions";
import { dqnOptions, trainDqn } from "./learning/dqn";
import { initialValues, layoutOf } from "./learning/network";
import { type QFunction, type QState, trainedQPolicy } from "./learning/q-function";
import { fpanHistory, HISTORY_SLOTS } from "./learning/state";
import { mostEvenSplit } from "./max-entropy";
import { askable, weightedEntropies } from "./weighted-entropy";

const options = z.strictObject({
  hidden: z.int().min(1).max(4096).default(512).describe("width of the Q-network's hidden layer"),
  entropy: z
    .enum(["weighted", "plain"])
    .default("weighted")
    .describe("whether a candidate counts by its score, or as much as any other, when a question is chosen"),
  ...dqnOptions({
    conversations: 20_000,
    checkEvery: 1000,
    patience: 3,
    rate: 0.0005,
    discount: 0.999,
    epsilon: 0.05,
    batch: 128,
    reuse: 4,
    replay: 50_000,
    priority: 0,
    double: false,
    targetEvery: 20,
    targetShare: 1,
  }),
});

type ScprOptions = z.output<typeof options>;

const SIZE_DIGITS = 20;
const INPUTS = HISTORY_SLOTS + SIZE_DIGITS;
/** The network's outputs. A state with nothing to ask has only the first. */
const ACTIONS = ["recommend", "ask"] as const;

interface State extends QState {
  readonly inputs: Float32Array;
}

/** The history, then the number of candidates in binary, most significant digit first. */
function stateOf(conversation: Conversation): State {
  const inputs = new Float32Array(INPUTS);
  inputs.set(fpanHistory(conversation));
  const size = Math.min(conversation.candidates.size, 2 ** SIZE_DIGITS - 1);
  for (let digit = 0; digit < SIZE_DIGITS; digit++) inputs[INPUTS - 1 - digit] = (size >> digit) & 1;
  return { inputs, actions: askable(conversation).length > 0 ? 2 : 1 };
}

/** For each conversation, the askable attribute with the greatest weighted entropy. */
function weightedQuestions(scorer: Scorer, conversations: readonly Conversation[]): number[] {
  const questions: number[] = [];
  if (conversations.length === 0) return questions;
  forEachScored(scorer, conversations, (scores, candidates, index) => {
    const conversation = conversations[index];
    const open = askable(conversation);
    [questions[index]] = bestItems(
      open,
      weightedEntropies(conversation, open, candidates, scores),
      1,
      conversation.key,
    );
  });
  return questions;
}

function scprQ({ scorer }: PolicyContext, { hidden, entropy }: ScprOptions): QFunction<State> {
  return {
    encoder: {},
    head: layoutOf(INPUTS, hidden, ACTIONS.length),
    floatsPerState: 6 * hidden,
    initialValues,
    observe: (conversations) => conversations.map(stateOf),
    encode(_, states) {
      const inputs = new Float32Array(states.length * INPUTS);
      const open: number[] = [];
      for (const [row, state] of states.entries()) {
        inputs.set(state.inputs, row * INPUTS);
        for (let action = 0; action < state.actions; action++) open.push(row * ACTIONS.length + action);
      }
      const x = tf.tensor2d(inputs, [states.length, INPUTS]);
      return ({ all }) => {
        const inner = dense(x, all("hidden.weights"), { bias: all("hidden.bias"), activation: "relu" });
        const values = dense(inner, all("output.weights"), { bias: all("output.bias") });
        const column: Tensor2D = tf.reshape(values, [values.size, 1]);
        return tf.reshape(gatherRows(column, Int32Array.from(open)), [open.length]);
      };
    },
    describe: (_, action) => ({ action: ACTIONS[action] }),
    carryOut(decisions) {
      const asking = decisions.filter(({ action }) => ACTIONS[action] === "ask").map((one) => one.conversation);
      const questions = entropy === "weighted" ? weightedQuestions(scorer, asking) : asking.map(mostEvenSplit);
      let asked = 0;
      return carryOut(
        scorer,
        decisions.map(({ conversation }) => conversation),
        decisions.map(({ action }) => (ACTIONS[action] === "ask" ? questions[asked++] : RECOMMEND)),
      );
    },
  };
}

/** Lei et al., "Interactive Path Reasoning on Graph for Conversational Recommendation" (KDD 2020). */
export const scpr: PolicyDefinition<ScprOptions> = {
  summary: "asks along paths through the candidates by weighted entropy; a DQN decides when to list",
  options,
  requires: [],
  fitting: "trained",
  fit: (context, settings) => trainDqn(context, scprQ(context, settings), settings),
  create: (context, settings, learned) => trainedQPolicy(scprQ(context, settings), learned?.arrays),
};
