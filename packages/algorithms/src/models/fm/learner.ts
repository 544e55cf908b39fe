import { dropoutNoise } from "@socialrec/encoders";
import type { Random } from "@socialrec/graph-data";
import { type NamedArrays, Optimizer } from "@socialrec/tensor";
import { type Batch, pickRows } from "../../conversational/batch";
import { Examples } from "../../conversational/examples";
import { LEAST_EXPONENT } from "../../conversational/exponent";
import { stateMeasure } from "../../conversational/measure";
import { restoreAll, stateOfAll } from "../../conversational/optimizers";
import type { Learner, Step } from "../../model";
import { WeightAverage } from "../../pairwise/averaging";
import { attributeLoss, attributePairs, itemLoss } from "./losses";
import type { FmModel } from "./model";
import type { FmOptions } from "./options";

/** Keeps Adagrad's first step on a row from being as large for a faint gradient as for a strong one. */
const INITIAL_SQUARES = 0.01;

export class FmLearner implements Learner {
  readonly measure: Learner["measure"];
  private readonly examples: Examples;
  private readonly average: WeightAverage;
  /** The item task's, and then the attribute task's if there is one. That one moves only the attributes' vectors. */
  private readonly optimizers: Optimizer[];

  constructor(
    private readonly model: FmModel,
    private readonly options: FmOptions,
  ) {
    const { data, parameters, machine } = model;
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

  epoch(random: Random): Iterable<Step> {
    return this.average.around(this.steps(random));
  }

  private *steps(random: Random): Iterable<Step> {
    for (const pairs of this.examples.steps(this.options.batch, random)) {
      yield { samples: pairs.length, loss: this.step(this.examples.draw(pairs, random), random) / pairs.length };
    }
  }

  private step(batch: Batch, random: Random): number {
    const { model, options } = this;
    const { users, acceptedAttributes } = batch;
    const [forItems, forAttributes] = this.optimizers;
    const noise = dropoutNoise(options.dropout, random);
    const loss = forItems.minimize(() =>
      itemLoss(model.machine, model.machine.prefer(users, acceptedAttributes), batch, options, noise),
    );
    const pairs = forAttributes ? attributePairs(model.data.itemAttributes, batch, random) : [];
    const taught = pairs.flatMap((list, at) => (list.length > 0 ? [at] : []));
    if (taught.length === 0) return loss;
    return (
      loss +
      forAttributes.minimize(() =>
        attributeLoss(
          model.machine,
          model.machine.prefer(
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
