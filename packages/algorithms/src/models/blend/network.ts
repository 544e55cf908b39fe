import type { Random } from "@socialrec/graph-data";
import {
  gatherRows,
  type Parameter,
  Parameters,
  perceptron,
  type Scalar,
  segmentSoftmax,
  segments,
  tf,
} from "@socialrec/tensor";
import type { Batch, Scales } from "./batches";
import { rounded, type Weights } from "./weights";

const UNITS = 24;

/** The network over standardised inputs. It starts as the given sum, since its gains are zero. */
export class Network {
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
    const drawn = new Float32Array(inputs * UNITS).map(() => random.normal() / Math.sqrt(inputs));
    this.start = Float32Array.from(direct, (weight, input) => weight * scales.deviations[input]);
    this.change = this.parameters.add("change", [1, inputs]);
    this.hidden = this.parameters.add("hidden", [inputs, UNITS], drawn);
    this.gains = this.parameters.add("gains", [1, UNITS]);
  }

  /** −Σ ln softmax over the chosen items. */
  loss({ table, offsets, logCounts, chosen }: Batch): Scalar {
    const [inputs, columns] = [this.start.length, logCounts.length];
    const logits = perceptron(tf.tensor2d(table, [inputs, columns]), {
      direct: tf.add(this.change.all(), tf.tensor2d(this.start, [1, inputs])),
      hidden: this.hidden.all(),
      gains: this.gains.all(),
    });
    const shares = segmentSoftmax(segments(offsets), tf.add(logits, tf.tensor1d(logCounts)));
    return tf.neg(tf.sum<Scalar>(tf.log(tf.add(gatherRows(tf.reshape(shares, [columns, 1]), chosen), 1e-20))));
  }

  /** The same function of the inputs as they come: the means move into the constant's weights. */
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
