import { InputError, type Random } from "@socialrec/graph-data";
import { compute, dense, dropout, type NamedArrays, type Scalar, type Tensor2D, tf } from "@socialrec/tensor";

type OneHiddenLayer = "hidden.weights" | "hidden.bias" | "output.weights" | "output.bias";

/** The shapes of a network's weights, by the names under which they are saved. */
export type Layout<Name extends string = OneHiddenLayer> = Readonly<Record<Name, [number, number]>>;

/** Gives a weight matrix as a tensor: a parameter's own while training, an uploaded copy afterwards. */
export type Weights<Name extends string = OneHiddenLayer> = (name: Name) => Tensor2D;

export function layoutOf(inputs: number, hidden: number, actions: number): Layout {
  return {
    "hidden.weights": [inputs, hidden],
    "hidden.bias": [1, hidden],
    "output.weights": [hidden, actions],
    "output.bias": [1, actions],
  };
}

/** Uniform in ±1/√rows for a matrix, and zero for a bias. */
export function initialValues(name: string, [rows, columns]: [number, number], random: Random): Float32Array {
  const bound = name.endsWith("bias") ? 0 : 1 / Math.sqrt(rows);
  return new Float32Array(rows * columns).map(() => (2 * random.float() - 1) * bound);
}

/** Weights that stay plain arrays between calls, so that a policy has nothing to dispose. */
export function savedWeights<Name extends string>(layout: Layout<Name>, arrays: NamedArrays): Weights<Name> {
  for (const [name, [rows, columns]] of Object.entries<[number, number]>(layout)) {
    if (arrays[name]?.values.length === rows * columns) continue;
    throw new InputError(
      `The policy's "${name}" is not ${rows} × ${columns}: it was trained on other data or with other options.`,
    );
  }
  return (name) => tf.tensor2d(arrays[name].values, layout[name]);
}

/** [states, inputs] → ReLU → [states, actions]. */
function logitsOf(weights: Weights, states: Float32Array, rows: number, drop = { rate: 0, seed: 0 }): Tensor2D {
  const inputs = tf.tensor2d(states, [rows, states.length / rows]);
  const hidden = dense(inputs, weights("hidden.weights"), { bias: weights("hidden.bias"), activation: "relu" });
  return dense(dropout(hidden, drop.rate, drop.seed), weights("output.weights"), { bias: weights("output.bias") });
}

export function readLogits(weights: Weights, states: Float32Array, rows: number): Float32Array {
  return compute(() => logitsOf(weights, states, rows));
}

/** One action taken, as both imitation and REINFORCE learn from it. */
export interface EpisodeStep {
  readonly state: Float32Array;
  /** The actions that were not allowed: the attributes already asked about. */
  readonly barred: readonly number[];
  readonly action: number;
  /** 1 to imitate the action, or its advantage. */
  weight: number;
}

const BARRED_LOGIT = -1e4;

/** The mean of −weight · ln π(action | state), less `exploration` times the mean entropy of π. */
export function stepsLoss(
  weights: Weights,
  steps: readonly EpisodeStep[],
  exploration: number,
  drop?: { rate: number; seed: number },
): Scalar {
  const width = steps[0].state.length;
  const states = new Float32Array(steps.length * width);
  for (const [row, { state }] of steps.entries()) states.set(state, row * width);
  const logits = logitsOf(weights, states, steps.length, drop);
  const actions = logits.shape[1];
  const mask = new Float32Array(logits.size);
  const taken = new Float32Array(logits.size);
  for (const [row, { barred, action, weight }] of steps.entries()) {
    for (const one of barred) mask[row * actions + one] = BARRED_LOGIT;
    taken[row * actions + action] = weight;
  }
  const logChances = tf.logSoftmax(tf.add(logits, tf.tensor2d(mask, logits.shape)));
  const credit = tf.sub(tf.tensor2d(taken, logits.shape), tf.mul(tf.exp(logChances), exploration));
  return tf.div(tf.sum(tf.mul(logChances, credit)), -steps.length);
}
