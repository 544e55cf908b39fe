import { type CutState, contrastItems, cutStates, type Scorer } from "@socialrec/crs-policy";
import { dropoutNoise } from "@socialrec/encoders";
import { estimateMean } from "@socialrec/eval";
import { type HeldOut, pairRows, type Random } from "@socialrec/graph-data";
import { type NamedArrays, Optimizer, tf } from "@socialrec/tensor";
import type { Learner, Step } from "../../model";
import { type Example, Examples } from "./examples";
import { attributeLoss, type Forward, itemLoss } from "./losses";
import type { Network } from "./network";
import type { Settled } from "./options";

const VALIDATION_STATES = 4000;

/** 1 / log₂(rank + 1) of the one positive, with ties against it. */
function discountedGain([target]: Float32Array, rivals: Float32Array): number {
  let rank = 1;
  for (let i = 0; i < rivals.length; i++) if (!(rivals[i] < target)) rank++;
  return 1 / Math.log2(rank + 1);
}

/** Stops training on how the target ranks among the candidates of cut validation conversations. */
function stateMeasure(network: Network, scorer: Scorer): Learner["measure"] {
  let states: CutState[] | undefined;
  return {
    name: "NDCG among candidates",
    of(valid: HeldOut<"valid">): number {
      states ??= cutStates(network.data, valid, { limit: VALIDATION_STATES });
      const gains = contrastItems(scorer, states, discountedGain);
      // Where every target is the only candidate left, any weights are perfect.
      return gains.length > 0 ? estimateMean(gains).mean : 1;
    },
  };
}

export class SocialCrsLearner implements Learner {
  readonly measure: Learner["measure"];
  private readonly examples: Examples;
  /** One for the joint step, or the item loss's and then the attribute loss's. */
  private readonly optimizers: Optimizer[];

  constructor(
    private readonly network: Network,
    scorer: Scorer,
    private readonly options: Settled,
  ) {
    const { rate, attributeRate, decay } = options;
    const rates = attributeRate === undefined ? [rate] : [rate, attributeRate];
    this.optimizers = rates.map((rate) => new Optimizer(network.parameters, { rule: "adam", rate, decay }));
    this.examples = new Examples(network.data, options);
    this.measure = network.data.attributes.size > 0 ? stateMeasure(network, scorer) : undefined;
  }

  *epoch(random: Random): Iterable<Step> {
    const { train } = this.network.data;
    const users = pairRows(train);
    const order = random.permutation(users.length);
    for (let start = 0; start < order.length; start += this.options.batch) {
      const pairs = order.subarray(start, start + this.options.batch);
      const batch = Array.from(pairs, (pair) => this.examples.draw(users[pair], train.indices[pair], random));
      yield { samples: batch.length, loss: this.step(batch, random) };
    }
  }

  private step(batch: readonly Example[], random: Random): number {
    const { network, options } = this;
    const noise = dropoutNoise(options.dropout, random);
    const forward = (): Forward => {
      const graph = network.represent(noise);
      const preferences = network.prefer(graph, batch, noise);
      return { network, nodes: graph.nodes, preferences, temperature: options.temperature, random };
    };
    const [first, second] = this.optimizers;
    if (second)
      return first.minimize(() => itemLoss(forward(), batch)) + second.minimize(() => attributeLoss(forward(), batch));
    // Eq. 13.
    return first.minimize(() => {
      const shared = forward();
      return tf.add(itemLoss(shared, batch), tf.mul(attributeLoss(shared, batch), options.attributeWeight));
    });
  }

  state(): NamedArrays {
    const states = this.optimizers.map((optimizer) => Object.entries(optimizer.state()));
    return Object.fromEntries(
      states.flatMap((state, which) => state.map(([name, array]) => [`${which}.${name}`, array])),
    );
  }

  restore(state: NamedArrays): void {
    for (const [which, optimizer] of this.optimizers.entries()) {
      const own = Object.entries(state).filter(([name]) => name.startsWith(`${which}.`));
      optimizer.restore(Object.fromEntries(own.map(([name, array]) => [name.slice(2), array])));
    }
  }

  dispose(): void {
    for (const optimizer of this.optimizers) optimizer.dispose();
  }
}
