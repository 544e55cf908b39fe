// From signals to logits: a weighted sum, plus a small network for how the signals bend and depend on each other.
import { compute, type NamedArray, type NamedArrays, type Parameters, perceptron, tf } from "@socialrec/tensor";

export const HIDDEN_UNITS = 24;

/** The inputs are the signals and then a constant 1. A logit is direct · x + gains · relu(hiddenᵀ x). */
export interface Weights {
  /** [inputs]. */
  readonly direct: readonly number[];
  /** [inputs, units]. */
  readonly hidden: readonly number[];
  /** [units]. */
  readonly gains: readonly number[];
  /** Added for an item that the person already has. */
  readonly owned: number;
}

/** A plain weighted sum of the signals. */
export function linearWeights(ofSignals: readonly number[]): Weights {
  const direct = [...ofSignals, 0];
  const zeros = (length: number): number[] => Array(length).fill(0);
  return { direct, hidden: zeros(direct.length * HIDDEN_UNITS), gains: zeros(HIDDEN_UNITS), owned: -8 };
}

/** The weights as a run saves them. */
export function arraysOf({ direct, hidden, gains, owned }: Weights): NamedArrays {
  const array = (rows: number, values: readonly number[]): NamedArray => ({
    shape: [rows, values.length / rows],
    values: Float32Array.from(values),
  });
  return {
    "network.direct": array(1, direct),
    "network.hidden": array(direct.length, hidden),
    "network.gains": array(1, gains),
    "network.owned": array(1, [owned]),
  };
}

/**
 * Adds the network to a model's parameters.
 * @returns a function that reads the current weights
 */
export function addNetwork(parameters: Parameters, start: Weights): () => Weights {
  const added = Object.entries(arraysOf(start)).map(([name, { shape, values }]) =>
    parameters.add(name, [shape[0], shape[1]], values),
  );
  return () => {
    const [direct, hidden, gains, [owned]] = added.map((parameter) => Array.from(parameter.read(), rounded));
    return { direct, hidden, gains, owned };
  };
}

/** One logit for each column of an [inputs, items] table, with nothing added for owned items. */
export function logitsOf(table: Float32Array, { direct, hidden, gains }: Weights): Float32Array {
  const inputs = direct.length;
  return compute(() =>
    perceptron(tf.tensor2d(table, [inputs, table.length / inputs]), {
      direct: tf.tensor2d(Float32Array.from(direct), [1, inputs]),
      hidden: tf.tensor2d(Float32Array.from(hidden), [inputs, gains.length]),
      gains: tf.tensor2d(Float32Array.from(gains), [1, gains.length]),
    }),
  );
}

interface Unit {
  readonly weights: readonly number[];
  readonly gain: number;
}

/**
 * The network as `gridUnits` takes it: an even number of ReLU units and nothing else. The weighted sum x becomes two
 * units, as relu(x) − relu(−x).
 */
export function unitsOf({ direct, hidden, gains }: Weights): Unit[] {
  const units: Unit[] = gains
    .map((gain, unit) => ({ gain, weights: direct.map((_, input) => hidden[input * gains.length + unit]) }))
    .filter(({ gain }) => gain !== 0);
  units.push({ gain: 1, weights: direct }, { gain: -1, weights: direct.map((weight) => -weight) });
  return units.length % 2 === 0 ? units : [...units, { gain: 0, weights: direct }];
}

/** Rounds to five decimals. The prior drives unused weights towards subnormal floats, which are slow to multiply. */
export function rounded(weight: number): number {
  return Math.round(weight * 1e5) / 1e5 + 0;
}
