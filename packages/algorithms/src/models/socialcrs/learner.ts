import { dropoutNoise } from "@socialrec/encoders";
import type { Random } from "@socialrec/graph-data";
import { type NamedArrays, Optimizer, type Scalar, sumInParts, weightedSum } from "@socialrec/tensor";
import type { Batch } from "../../conversational/batch";
import { Examples } from "../../conversational/examples";
import { stateMeasure } from "../../conversational/measure";
import { restoreAll, stateOfAll } from "../../conversational/optimizers";
import type { Learner, Model, Step } from "../../model";
import { Layout } from "./layout";
import { attributeLoss, type Forward, itemLoss } from "./losses";
import type { Network } from "./network";
import type { Settled } from "./options";
import { partFor } from "./settle";

export class SocialCrsLearner implements Learner {
  readonly measure: Learner["measure"];
  private readonly examples: Examples;
  /** One for the joint step, or the item loss's and then the attribute loss's. */
  private readonly optimizers: Optimizer[];

  constructor(
    private readonly network: Network,
    private readonly model: Model,
    private readonly options: Settled,
  ) {
    const { rate, attributeRate, decay } = options;
    const rates = attributeRate === undefined ? [rate] : [rate, attributeRate];
    this.optimizers = rates.map((rate) => new Optimizer(network.parameters, { rule: "adam", rate, decay }));
    this.examples = new Examples(network.data, options);
    this.measure = stateMeasure(network.data, model);
  }

  *epoch(random: Random): Iterable<Step> {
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
    const layout = new Layout(network.data, parts);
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
