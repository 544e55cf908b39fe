// From signals to logits: a weighted sum, plus a small network for how the signals bend and depend on each other.
import { compute, perceptron, tf } from "@socialrec/tensor";
import { z } from "zod";

const numbers = z.array(z.number());

export const weightsSchema = z.object({
  /** [inputs]. */
  direct: numbers,
  /** [inputs, units]. */
  hidden: numbers,
  /** [units]. */
  gains: numbers,
  /** Added for an item that the person already has. */
  owned: z.number(),
});

export type Weights = z.output<typeof weightsSchema>;

/** A plain weighted sum of the signals. */
export function linearWeights(ofSignals: readonly number[]): Weights {
  const direct = [...ofSignals, 0];
  return { direct, hidden: direct.map(() => 0), gains: [0], owned: -8 };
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

/**
 * The network as `gridUnits` takes it: an even number of ReLU units and nothing else. The weighted sum x becomes two
 * units, as relu(x) − relu(−x).
 */
export function unitsOf({ direct, hidden, gains }: Weights): { weights: number[]; gain: number }[] {
  const units = gains
    .map((gain, unit) => ({ gain, weights: direct.map((_, input) => hidden[input * gains.length + unit]) }))
    .filter(({ gain }) => gain !== 0);
  units.push({ gain: 1, weights: direct }, { gain: -1, weights: direct.map((weight) => -weight) });
  return units.length % 2 === 0 ? units : [...units, { gain: 0, weights: direct }];
}

/** Rounds to five decimals. The prior drives unused weights towards subnormal floats, which are slow to multiply. */
export function rounded(weight: number): number {
  return Math.round(weight * 1e5) / 1e5 + 0;
}
