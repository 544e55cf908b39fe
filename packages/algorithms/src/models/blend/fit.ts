// Fits the network on the validation pairs: maximum likelihood, with a Gaussian prior around the starting weights. The
// prior does not grow with the data, so a few pairs leave the starting sum almost as it is, and many pairs overrule it.
// A second likelihood, of the choices among each person's head alone, spends the small network on the top of a list.

import type { Random } from "@socialrec/graph-data";
import {
  gatherRows,
  Optimizer,
  type Parameter,
  Parameters,
  perceptron,
  type Scalar,
  segmentSoftmax,
  segments,
  tf,
} from "@socialrec/tensor";
import type { TuningContext } from "../../model";
import type { Example, Sample } from "./examples";
import { HIDDEN_UNITS, logitsOf, rounded, type Weights } from "./network";

/** Each input's mean and standard deviation. The last input is the constant, which stays as it is. */
interface Scales {
  readonly means: number[];
  readonly deviations: number[];
}

async function scalesOf(examples: readonly Example[], inputs: number, pause: () => Promise<void>): Promise<Scales> {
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
    await pause();
  }
  return scales;
}

/** What a likelihood is over. */
interface Choices {
  /** For each column, the logarithm of how many items it stands for. */
  readonly logCounts: Float32Array;
  /** The columns that were chosen. */
  readonly chosen: Int32Array;
}

/** Some examples side by side, with standardised inputs. */
interface Batch {
  readonly table: Float32Array;
  readonly offsets: Int32Array;
  readonly all: Choices;
  readonly head: Choices;
}

/** The logarithm of a count that is as good as zero. */
const ABSENT = -50;
/** What a choice counts for in each likelihood. */
type Shares = Readonly<Record<"all" | "head", number>>;

/** The shares on large data, before they are scaled. Small data needs every pair: at `pairs` choices in heads it goes half way. */
const FOCUS = { all: 0.3, head: 2, pairs: 2000 };

/** They count as many choices in all as there are, so that the prior keeps its strength. */
function sharesOf(pairs: number, inHeads: number): Shares {
  const focus = inHeads ** 2 / (inHeads ** 2 + FOCUS.pairs ** 2);
  const [all, head] = [1 + focus * (FOCUS.all - 1), focus * FOCUS.head];
  const scale = pairs / (all * pairs + head * inHeads);
  return { all: scale * all, head: scale * head };
}

function batchOf(examples: readonly Example[], { means, deviations }: Scales): Batch {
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
  const inHead = Float32Array.from(
    examples.flatMap(({ head }) => head),
    (is) => (is ? 0 : ABSENT),
  );
  const all = { logCounts, chosen: Int32Array.from(chosen) };
  return { table, offsets, all, head: { logCounts: inHead, chosen: all.chosen.filter((at) => inHead[at] === 0) } };
}

/** The network over standardised inputs. It starts as the given sum, since its gains are zero. */
class TrainableNetwork {
  readonly parameters = new Parameters();
  private readonly start: Float32Array;
  private readonly change: Parameter;
  private readonly hidden: Parameter;
  private readonly gains: Parameter;

  constructor(
    direct: readonly number[],
    private readonly scales: Scales,
    random: Random,
  ) {
    const inputs = direct.length;
    const drawn = new Float32Array(inputs * HIDDEN_UNITS).map(() => random.normal() / Math.sqrt(inputs));
    this.start = Float32Array.from(direct, (weight, input) => weight * scales.deviations[input]);
    this.change = this.parameters.add("change", [1, inputs]);
    this.hidden = this.parameters.add("hidden", [inputs, HIDDEN_UNITS], drawn);
    this.gains = this.parameters.add("gains", [1, HIDDEN_UNITS]);
  }

  /** −Σ ln softmax over the chosen items, among all items and among the head. */
  loss({ table, offsets, all, head }: Batch, worth: Shares): Scalar {
    const [inputs, columns] = [this.start.length, all.logCounts.length];
    const logits = perceptron(tf.tensor2d(table, [inputs, columns]), {
      direct: tf.add(this.change.all(), tf.tensor2d(this.start, [1, inputs])),
      hidden: this.hidden.all(),
      gains: this.gains.all(),
    });
    const people = segments(offsets);
    const term = ({ logCounts, chosen }: Choices, weight: number): Scalar => {
      const shares = segmentSoftmax(people, tf.add(logits, tf.tensor1d(logCounts)));
      return tf.mul(tf.sum(tf.log(tf.add(gatherRows(tf.reshape(shares, [columns, 1]), chosen), 1e-20))), -weight);
    };
    return tf.add(term(all, worth.all), term(head, worth.head));
  }

  /** Projects the weights so that the logit cannot fall as one of these inputs rises: each unit's term then rises too. */
  keepRising(inputs: readonly number[]): void {
    if (inputs.length === 0) return;
    const [change, hidden, gains] = [this.change.read(), this.hidden.read(), this.gains.read()];
    for (const input of inputs) {
      change[input] = Math.max(change[input], -this.start[input]);
      for (const [unit, gain] of gains.entries())
        if (gain * hidden[input * HIDDEN_UNITS + unit] < 0) hidden[input * HIDDEN_UNITS + unit] = 0;
    }
    this.change.assign(change);
    this.hidden.assign(hidden);
  }

  /** The weights for raw inputs: each is divided by its deviation, and the means are folded into the constant's. */
  weights(): Omit<Weights, "owned"> {
    const { means, deviations } = this.scales;
    const unscaled = (values: Float32Array): number[] => {
      const width = values.length / means.length;
      const raw = Array.from(values, (value, at) => value / deviations[Math.floor(at / width)]);
      const constant = raw.length - width;
      for (let at = 0; at < constant; at++) raw[constant + (at % width)] -= raw[at] * means[Math.floor(at / width)];
      return raw.map(rounded);
    };
    return {
      direct: unscaled(this.change.read().map((change, input) => change + this.start[input])),
      hidden: unscaled(this.hidden.read()),
      gains: Array.from(this.gains.read(), rounded),
    };
  }
}

/** The prior's precisions, for inputs of unit variance. */
const SUM_PRECISION = 30;
const NETWORK_PRECISION = 5;
/** Below about this many pairs the network would learn mostly noise, so its prior tightens. */
const NETWORK_PAIRS = 600;
const PEOPLE_A_STEP = 32;
const EPOCHS = 25;
const STEPS = { fewest: 150, most: 3000 };
const FIRST_RATE = 0.02;

/** The logit to add for owned items: ln((repeats seen + ½) / repeats that the network expects). */
async function ownedWeight(
  examples: readonly Example[],
  weights: Weights,
  pause: () => Promise<void>,
): Promise<number> {
  const mass = ({ table, counts }: Sample): number =>
    logitsOf(table, weights).reduce((sum, logit, at) => sum + counts[at] * Math.exp(logit), 0);
  let [repeats, expected] = [0.5, 0];
  for (const example of examples) {
    if (example.owned.counts.length === 0) continue;
    repeats += example.repeats;
    expected += (example.chosen * mass(example.owned)) / mass(example.open);
    await pause();
  }
  return expected > 0 && Number.isFinite(expected) ? rounded(Math.log(repeats / expected)) : weights.owned;
}

/** @param rising the inputs of which more may never lower a logit */
export async function fitWeights(
  examples: readonly Example[],
  start: Weights,
  { random, progress }: Pick<TuningContext, "random" | "progress">,
  rising: readonly number[],
): Promise<Weights> {
  if (examples.length === 0) return start;
  const mixed = random.shuffle([...examples]);
  const count = Math.ceil(mixed.length / PEOPLE_A_STEP);
  const steps = Math.max(STEPS.fewest, Math.min(STEPS.most, EPOCHS * count));
  let step = 0;
  const report = (): Promise<void> => progress("fitting the blend", step, steps);
  const scales = await scalesOf(examples, start.direct.length, report);
  const batches: Batch[] = [];
  while (batches.length < count) {
    const some = mixed.filter((_, at) => at % count === batches.length);
    batches.push(batchOf(some, scales));
    await report();
  }
  const network = new TrainableNetwork(start.direct, scales, random);
  const rate = (): number => FIRST_RATE * (1 - step / steps);
  const pairs = examples.reduce((sum, { chosen }) => sum + chosen, 0);
  const inHeads = batches.reduce((sum, { head }) => sum + head.chosen.length, 0);
  const shares = sharesOf(pairs, inHeads);
  const networkPrecision = NETWORK_PRECISION * (1 + NETWORK_PAIRS / pairs);
  const decay = ({ name }: Parameter): number => (name === "change" ? SUM_PRECISION : networkPrecision) / count;
  const optimizer = new Optimizer(network.parameters, { rule: "adam", rate, decay });
  try {
    for (; step < steps; step++) {
      if (step % count === 0) random.shuffle(batches);
      optimizer.minimize(() => network.loss(batches[step % count], shares));
      network.keepRising(rising);
      await report();
    }
    const weights = { ...start, ...network.weights() };
    return { ...weights, owned: await ownedWeight(examples, weights, report) };
  } finally {
    optimizer.dispose();
    network.parameters.dispose();
  }
}
