// Training SocialCRS: the losses of Eq. 11-13, and the optimiser's step.

import { dropoutNoise } from "@socialrec/encoders";
import type { Random } from "@socialrec/graph-data";
import {
  type CompressedRows,
  matMul,
  type NamedArrays,
  Optimizer,
  pattern,
  type Scalar,
  sddmm,
  sumInParts,
  type Tensor2D,
  tf,
  weightedSum,
} from "@socialrec/tensor";
import type { Batch } from "../../conversational/batch";
import { Examples } from "../../conversational/examples";
import { restoreAll, stateMeasure, stateOfAll } from "../../conversational/learning";
import type { Learner, Model, OptimizerStep } from "../../model";
import { NodeLayout, type Representations, type SocialCrsNetwork } from "./network";
import { partFor, type SettledOptions } from "./options";

/** What both losses score against. */
interface Forward {
  readonly graph: Representations;
  /** [examples, width]. */
  readonly preferences: Tensor2D;
  readonly temperature: number;
  readonly random: Random;
}

/**
 * A position between `first` and `end`, with a chance in proportion to exp(score / temperature).
 * At 0 that is FPAN's rule, the highest score. An untrained model does best against that rule by making all scores
 * equal, and can stay there; a draw is nearly uniform until the scores part, and nearly the highest after.
 */
function drawHard(scores: Float32Array, first: number, end: number, { temperature, random }: Forward): number {
  let hardest = first;
  for (let at = first + 1; at < end; at++) if (scores[at] > scores[hardest]) hardest = at;
  if (temperature === 0) return hardest;
  const peak = scores[hardest];
  let total = 0;
  for (let at = first; at < end; at++) {
    scores[at] = Math.exp((scores[at] - peak) / temperature);
    total += scores[at];
  }
  let left = random.float() * total;
  for (let at = first; at < end; at++) {
    left -= scores[at];
    if (left < 0) return at;
  }
  return hardest;
}

/**
 * For each example, one hard negative, or −1 if it has none.
 * The scores leave the tape as plain numbers, so the other negatives cost no backward pass.
 */
function hardNegatives(forward: Forward, negatives: CompressedRows): Int32Array {
  const { offsets, indices } = negatives;
  const scores = sddmm(pattern(negatives), forward.preferences, forward.graph.nodes).dataSync<"float32">();
  const hard = new Int32Array(offsets.length - 1).fill(-1);
  for (let row = 0; row < hard.length; row++) {
    if (offsets[row] < offsets[row + 1]) hard[row] = indices[drawHard(scores, offsets[row], offsets[row + 1], forward)];
  }
  return hard;
}

/** BPR: Σ −ln σ(s⁺ − s⁻), of each example's positive against a hard negative from each set. All are rows of `nodes`. */
function bpr(forward: Forward, positives: Int32Array, sets: readonly CompressedRows[]): Scalar {
  const { preferences, graph } = forward;
  const hard = sets.map((negatives) => hardNegatives(forward, negatives));
  const offsets = new Int32Array(positives.length + 1);
  const pairs = new Int32Array(2 * sets.length * positives.length);
  for (let row = 0, end = 0; row < positives.length; offsets[++row] = end) {
    for (const negatives of hard) {
      if (negatives[row] < 0) continue;
      pairs[end++] = positives[row];
      pairs[end++] = negatives[row];
    }
  }
  const edges = { columns: graph.nodes.shape[0], offsets, indices: pairs.subarray(0, offsets[positives.length]) };
  const scores = sddmm(pattern(edges), preferences, graph.nodes);
  const shortfalls = matMul(tf.reshape<tf.Rank.R2>(scores, [scores.size / 2, 2]), tf.tensor2d([[-1], [1]]));
  return tf.sum(tf.softplus(shortfalls));
}

/** Eq. 11, summed over the batch. Its L2 term is the optimiser's weight decay. */
function itemLoss(forward: Forward, { general, specific }: Batch): Scalar {
  const { layout } = forward.graph;
  const targets = general.positives.map((item) => layout.itemRow(item));
  return bpr(forward, targets, [layout.items(general.negatives), layout.items(specific.negatives)]);
}

/** Eq. 12, summed over the batch. */
function attributeLoss(forward: Forward, { attribute: { positives, negatives } }: Batch): Scalar {
  const { layout } = forward.graph;
  const rows = positives.map((attribute) => layout.firstAttribute + attribute);
  return bpr(forward, rows, [layout.attributes(negatives)]);
}

export class SocialCrsLearner implements Learner {
  readonly measure: Learner["measure"];
  private readonly examples: Examples;
  /** One for the joint step, or the item loss's and then the attribute loss's. */
  private readonly optimizers: Optimizer[];

  constructor(
    private readonly network: SocialCrsNetwork,
    private readonly model: Model,
    private readonly options: SettledOptions,
  ) {
    const { rate, attributeRate, decay } = options;
    const rates = attributeRate === undefined ? [rate] : [rate, attributeRate];
    this.optimizers = rates.map((rate) => new Optimizer(network.parameters, { rule: "adam", rate, decay }));
    this.examples = new Examples(network.data, options);
    this.measure = stateMeasure(network.data, model);
  }

  *epoch(random: Random): Iterable<OptimizerStep> {
    // What validation encoded is as large as the weights, and is about to be out of date.
    this.model.refresh();
    const part = partFor(this.options);
    // A stream of its own, so that the examples are the same in parts of any size.
    const forSteps = random.derive("steps");
    for (const pairs of this.examples.steps(this.options.batch, random)) {
      const parts = Array.from({ length: Math.ceil(pairs.length / part) }, (_, index) =>
        this.examples.draw(pairs.subarray(index * part, (index + 1) * part), random),
      );
      yield { samples: pairs.length, loss: this.step(parts, pairs.length, forSteps) };
    }
  }

  /** The graph is encoded and passed back through once. In between, the batch goes through the rest part by part. */
  private step(parts: readonly Batch[], samples: number, random: Random): number {
    const { network } = this;
    const { dropout, temperature, attributeWeight } = this.options;
    const noise = dropoutNoise(dropout, random);
    const layout = new NodeLayout(network.data, parts);
    const mean = (loss: (forward: Forward, part: Batch) => Scalar) => (): Scalar => {
      const graph = network.represent(layout, noise);
      return sumInParts(parts, (part) => {
        const preferences = network.prefer(graph, part, noise);
        return weightedSum([1 / samples, loss({ graph, preferences, temperature, random }, part)]);
      });
    };
    const [first, second] = this.optimizers;
    if (second) return first.minimize(mean(itemLoss)) + second.minimize(mean(attributeLoss));
    // Eq. 13.
    return first.minimize(
      mean((forward, part) =>
        weightedSum([1, itemLoss(forward, part)], [attributeWeight, attributeLoss(forward, part)]),
      ),
    );
  }

  state(): NamedArrays {
    return stateOfAll(this.optimizers);
  }

  restore(state: NamedArrays): void {
    restoreAll(this.optimizers, state);
  }

  dispose(): void {
    for (const optimizer of this.optimizers) optimizer.dispose();
  }
}
