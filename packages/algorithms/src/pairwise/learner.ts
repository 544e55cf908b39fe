import type { Random, TrainingData } from "@socialrec/graph-data";
import {
  edgeRows,
  type NamedArrays,
  Optimizer,
  type Parameters,
  type Scalar,
  type Tensor1D,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import type { Learner, OptimizerStep } from "../model";
import { WeightAverage } from "./averaging";
import { losses, type RankingLoss } from "./losses";
import type { Pairs, PairwiseNetwork, Pass, Scored } from "./network";
import type { Settings } from "./options";
import { batchesOf, type Chunk, NegativePool, withDistinctItems } from "./sampling";

/** From zero, Adagrad would first move every entry by the whole rate: noise that takes many epochs to wear off. */
const INITIAL_SQUARES = 0.1;

/**
 * Averaged weights keep improving for many epochs, but by less than the noise of the validation sample. Without this
 * tolerance, early stopping would keep a lucky early epoch.
 */
const AVERAGED_TOLERANCE = 0.015;

/** One step's scores, for an objective to rank. */
export interface Scores {
  readonly positives: Tensor1D;
  /** The ranking loss of items that take the place of the positives numbered `samples`; for all of them by default. */
  rank(preferred: Tensor1D, samples?: Int32Array, by?: RankingLoss): Tensor1D;
  /** The scores of the objective's own items. */
  extras(): Tensor1D;
}

/** What one step ranks, for a model that compares more than positives with negatives. */
export interface Objective {
  /** Further items for each chunk. */
  readonly extras: readonly ArrayLike<number>[];
  readonly negatives: readonly ArrayLike<number>[];
  /** Summed over the positives. */
  loss(scores: Scores): Scalar;
}

export type NegativesFor = (chunk: Chunk, avoid?: (item: number) => boolean) => Int32Array;
export type ObjectiveOf = (batch: readonly Chunk[], negativesFor: NegativesFor, random: Random) => Objective;

const positivesFirst: ObjectiveOf = (batch, negativesFor) => ({
  extras: batch.map(() => []),
  negatives: batch.map((chunk) => negativesFor(chunk)),
  loss: ({ positives, rank }) => tf.sum(rank(positives)),
});

function weightedSum(values: Tensor1D, weights: Float32Array): Scalar {
  return tf.sum(tf.mul(values, tf.tensor1d(weights)));
}

/**
 * Σ over the samples of ‖user‖² + ‖positive‖² + the mean ‖negative‖². Counting it for each sample, not once
 * for each weight, holds back active users and popular items as much as the data pushes them.
 */
function penalty(pass: Pass, pairNorms: Tensor1D | undefined, positives: Pairs, others: readonly Pairs[]): Scalar {
  const samples = Float32Array.from(positives.offsets.subarray(1), (end, row) => end - positives.offsets[row]);
  const uses = new Float32Array(positives.columns);
  for (const { offsets, indices } of [positives, ...others]) {
    samples.forEach((count, row) => {
      const share = count / (offsets[row + 1] - offsets[row]);
      for (let at = offsets[row]; at < offsets[row + 1]; at++) uses[indices[at]] += share;
    });
  }
  const users = pairNorms ? tf.sum(pairNorms) : weightedSum(pass.userNorms(), samples);
  return tf.add(users, weightedSum(pass.itemNorms(), uses));
}

/** Mini-batch Adagrad on a ranking loss (SAMN section 3.4.2), for SAMN and every one of its baselines. */
export class PairwiseLearner implements Learner {
  readonly tolerance: number;
  private readonly optimizer: Optimizer;
  private readonly average?: WeightAverage;
  private readonly loss: RankingLoss;

  constructor(
    private readonly network: PairwiseNetwork & { readonly objective?: ObjectiveOf },
    parameters: Parameters,
    private readonly data: Pick<TrainingData, "train"> & Partial<Pick<TrainingData, "friends">>,
    private readonly settings: Settings,
  ) {
    this.optimizer = new Optimizer(parameters, {
      rule: "adagrad",
      rate: (parameter) => (network.tables.includes(parameter) ? settings.rate : settings.layerRate),
      initialSquares: INITIAL_SQUARES,
    });
    if (settings.weights === "averaged") this.average = new WeightAverage(parameters);
    this.tolerance = this.average ? AVERAGED_TOLERANCE : 0;
    this.loss = losses[settings.loss];
  }

  epoch(random: Random): Iterable<OptimizerStep> {
    return this.average?.around(this.steps(random)) ?? this.steps(random);
  }

  private *steps(random: Random): Iterable<OptimizerStep> {
    for (const batch of batchesOf(this.data, this.settings, random)) yield this.step(batch, random);
  }

  private step(batch: readonly Chunk[], random: Random): OptimizerStep {
    const { network, settings, loss } = this;
    const pool = new NegativePool(this.data.train, settings.pool, random);
    const negativesFor: NegativesFor = ({ user, positives }, avoid) =>
      pool.draw(user, settings.negatives * (loss.shared ? 1 : positives.length), avoid);
    const objective = (network.objective ?? positivesFirst)(batch, negativesFor, random);
    const lists = [batch.map((chunk) => chunk.positives), objective.negatives, objective.extras];
    const { items, pairs } = withDistinctItems(lists, this.data.train.columns);
    const [positives, negatives, extras] = pairs;
    const samples = positives.indices.length;
    const sets = loss.shared ? edgeRows(positives.offsets) : positives.indices.map((_, sample) => sample);

    const total = this.optimizer.minimize(() => {
      const pass = network.encode({ users: Int32Array.from(batch, ({ user }) => user), items, random });
      const liked: Scored = pass.scoreWithNorms?.(positives) ?? { scores: pass.score(positives) };
      const negativeScores: Tensor2D = tf.reshape(pass.score(negatives), [-1, settings.negatives]);
      const ranking = objective.loss({
        positives: liked.scores,
        rank: (preferred, chosen, by = loss) =>
          by.of(preferred, negativeScores, chosen?.map((sample) => sets[sample]) ?? sets),
        extras: () => pass.score(extras),
      });
      const share = samples / this.data.train.indices.length;
      const l2 =
        network.penalty?.(share) ?? tf.mul(penalty(pass, liked.norms, positives, [negatives, extras]), settings.l2 / 2);
      const extra = network.extraLoss?.(share, random);
      return tf.addN(extra ? [ranking, l2, extra] : [ranking, l2]) as Scalar;
    });
    return { samples, loss: total / samples };
  }

  state(): NamedArrays {
    return { ...this.optimizer.state(), ...this.average?.state() };
  }

  restore(state: NamedArrays): void {
    this.optimizer.restore(state);
    this.average?.restore(state);
  }

  dispose(): void {
    this.optimizer.dispose();
  }
}
