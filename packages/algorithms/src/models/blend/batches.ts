import type { Example } from "./examples";

/** Each input's mean and standard deviation. The last input is the constant, which stays as it is. */
export interface Scales {
  readonly means: number[];
  readonly deviations: number[];
}

export function scalesOf(examples: readonly Example[], inputs: number): Scales {
  const scales = { means: Array<number>(inputs).fill(0), deviations: Array<number>(inputs).fill(1) };
  for (let input = 0; input < inputs - 1; input++) {
    let [count, sum, squares] = [0, 0, 0];
    for (const { open } of examples) {
      const { length } = open.counts;
      count += length;
      for (let at = input * length; at < (input + 1) * length; at++) {
        sum += open.table[at];
        squares += open.table[at] ** 2;
      }
    }
    scales.means[input] = sum / count;
    // The floor keeps an input that hardly varies here from being magnified where it does.
    scales.deviations[input] = Math.sqrt(Math.max(0.01, squares / count - (sum / count) ** 2));
  }
  return scales;
}

/** Some examples side by side, with standardised inputs. */
export interface Batch {
  readonly table: Float32Array;
  readonly offsets: Int32Array;
  readonly logCounts: Float32Array;
  /** The columns that were chosen. */
  readonly chosen: Int32Array;
}

export function batchOf(examples: readonly Example[], { means, deviations }: Scales): Batch {
  const offsets = new Int32Array(examples.length + 1);
  for (const [row, { open }] of examples.entries()) offsets[row + 1] = offsets[row] + open.counts.length;
  const columns = offsets[examples.length];
  const [table, logCounts] = [new Float32Array(means.length * columns), new Float32Array(columns)];
  for (const [row, { open }] of examples.entries()) {
    const { length } = open.counts;
    logCounts.set(open.counts.map(Math.log), offsets[row]);
    for (const [input, mean] of means.entries()) {
      const [from, to, scale] = [input * length, input * columns + offsets[row], 1 / deviations[input]];
      for (let at = 0; at < length; at++) table[to + at] = (open.table[from + at] - mean) * scale;
    }
  }
  const chosen = examples.flatMap((example, row) => Array.from({ length: example.chosen }, (_, i) => offsets[row] + i));
  return { table, offsets, logCounts, chosen: Int32Array.from(chosen) };
}
