// Training on EAR's two tasks. Both losses are summed over the batch, which is the scale that the penalty and Adagrad's start are set for.
import { dropoutNoise, type FactorizationMachine, type Noise, type Preferences } from "@socialrec/encoders";
import { drawOutsideRow, type Random, type Relation, rowOf, type TrainingData } from "@socialrec/graph-data";
import {
  compressRows,
  edgeRows,
  gatherRows,
  type NamedArrays,
  Optimizer,
  rowDots,
  type Scalar,
  sddmm,
  segments,
  spmm,
  type Tensor1D,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import { type Batch, joinRows, pickRows } from "../../conversational/batch";
import { Examples } from "../../conversational/examples";
import { restoreAll, stateMeasure, stateOfAll } from "../../conversational/learning";
import { LEAST_EXPONENT } from "../../conversational/options";
import type { Learner, Model, OptimizerStep } from "../../model";
import { WeightAverage } from "../../pairwise/averaging";
import type { FmOptions } from "./options";

/** Σ ‖row‖², with each row counted `weight` times. */
function squaredLengths(rows: Tensor2D, weight: number): Scalar {
  return tf.mul(tf.sum(rowDots(rows, rows)), weight);
}

/** BPR of the target against the items that the user lacks and, unless the FM is plain, against the candidates. */
function itemLoss(
  { items }: FactorizationMachine,
  { vectors, summands }: Preferences,
  { general, specific }: Batch,
  { plain, negatives, l2 }: FmOptions,
  noise: Noise,
): Scalar {
  const drawn = plain ? general.negatives : joinRows(general.negatives, specific.negatives);
  const targets = items.rows(general.positives);
  const negativeRows = items.rows(drawn.indices);
  // Dropout on an item's vector is dropout on the terms of its score.
  const targetScores = tf.reshape<tf.Rank.R2>(rowDots(vectors, noise(targets)), [general.positives.length, 1]);
  const toBeat = tf.reshape(gatherRows(targetScores, edgeRows(drawn.offsets)), [drawn.indices.length]);
  const shortfalls = tf.sub(sddmm(segments(drawn.offsets), vectors, noise(negativeRows)), toBeat);
  const penalties = [...summands, targets].map((rows) => squaredLengths(rows, l2));
  return [...penalties, squaredLengths(negativeRows, l2 / negatives)].reduce(
    (sum, penalty) => tf.add(sum, penalty),
    tf.div<Scalar>(tf.sum(tf.softplus(shortfalls)), negatives),
  );
}

/** For each example, its target's unconfirmed attributes, each followed by a random one that the target lacks. */
function attributePairs(itemAttributes: Relation, batch: Batch, random: Random): number[][] {
  return Array.from(batch.general.positives, (target, row) => {
    const acceptedAttributes = rowOf(batch.acceptedAttributes, row);
    const pairs: number[] = [];
    for (const attribute of rowOf(itemAttributes, target)) {
      const lacking = acceptedAttributes.includes(attribute) ? -1 : drawOutsideRow(itemAttributes, target, random);
      if (lacking >= 0) pairs.push(attribute, lacking);
    }
    return pairs;
  });
}

/** −ln σ(Σ scores of the unconfirmed attributes − Σ scores of as many that the target lacks). */
function attributeLoss(
  { attributes }: FactorizationMachine,
  { vectors }: Preferences,
  pairs: readonly number[][],
): Scalar {
  const { offsets, indices } = compressRows(pairs, attributes.shape[0]);
  const signs: Tensor1D = tf.tensor1d(new Float32Array(indices.length).map((_, at) => (at % 2 ? 1 : -1)));
  return tf.sum(tf.softplus(rowDots(vectors, spmm(segments(offsets), signs, attributes.rows(indices)))));
}

/** Keeps Adagrad's first step on a row from being as large for a faint gradient as for a strong one. */
const INITIAL_SQUARES = 0.01;

export class FmLearner implements Learner {
  readonly measure: Learner["measure"];
  private readonly examples: Examples;
  private readonly average: WeightAverage;
  /** The item task's, and then the attribute task's if there is one. That one moves only the attributes' vectors. */
  private readonly optimizers: Optimizer[];

  constructor(
    private readonly data: TrainingData,
    private readonly machine: FactorizationMachine,
    model: Model,
    private readonly options: FmOptions,
  ) {
    const { parameters } = model;
    const { rate, attributeRate, plain, popularityExponent = LEAST_EXPONENT } = options;
    const adagrad = { rule: "adagrad", initialSquares: INITIAL_SQUARES } as const;
    this.optimizers = [new Optimizer(parameters, { ...adagrad, rate })];
    if (!plain && attributeRate > 0) {
      this.optimizers.push(new Optimizer([machine.attributes], { ...adagrad, rate: attributeRate }));
    }
    this.examples = new Examples(data, {
      ...options,
      popularityExponent,
      attributeNegatives: 0,
      withoutRejections: true,
    });
    this.average = new WeightAverage(parameters);
    this.measure = stateMeasure(data, model);
  }

  epoch(random: Random): Iterable<OptimizerStep> {
    return this.average.around(this.steps(random));
  }

  private *steps(random: Random): Iterable<OptimizerStep> {
    for (const pairs of this.examples.steps(this.options.batch, random)) {
      yield { samples: pairs.length, loss: this.step(this.examples.draw(pairs, random), random) / pairs.length };
    }
  }

  private step(batch: Batch, random: Random): number {
    const { machine, options } = this;
    const { users, acceptedAttributes } = batch;
    const [forItems, forAttributes] = this.optimizers;
    const noise = dropoutNoise(options.dropout, random);
    const loss = forItems.minimize(() =>
      itemLoss(machine, machine.prefer(users, acceptedAttributes), batch, options, noise),
    );
    const pairs = forAttributes ? attributePairs(this.data.itemAttributes, batch, random) : [];
    const taught = pairs.flatMap((list, at) => (list.length > 0 ? [at] : []));
    if (taught.length === 0) return loss;
    return (
      loss +
      forAttributes.minimize(() =>
        attributeLoss(
          machine,
          machine.prefer(
            Int32Array.from(taught, (at) => users[at]),
            pickRows(acceptedAttributes, taught),
          ),
          taught.map((at) => pairs[at]),
        ),
      )
    );
  }

  state(): NamedArrays {
    return { ...stateOfAll(this.optimizers), ...this.average.state() };
  }

  restore(state: NamedArrays): void {
    restoreAll(this.optimizers, state);
    this.average.restore(state);
  }

  dispose(): void {
    for (const optimizer of this.optimizers) optimizer.dispose();
  }
}
