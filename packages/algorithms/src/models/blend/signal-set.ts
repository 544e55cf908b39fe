import type { Vectors } from "@socialrec/crs-policy";
import { InputError, Random, type TrainingData } from "@socialrec/graph-data";
import { Parameters } from "@socialrec/tensor";
import type { Learner, OptimizerStep, Reasons } from "../../model";
import type { FactorOptions } from "../ials/factors";
import { InteractionGraph, type Profile } from "./graph";
import type { Signal, SignalDefinition } from "./signal";

/** A blend's signals, trained and read together. */
export class SignalSet {
  readonly parameters = new Parameters();
  readonly graph: InteractionGraph;
  readonly signals: readonly Signal[];

  constructor(
    data: TrainingData,
    definitions: readonly SignalDefinition[],
    factors: FactorOptions,
    private readonly seed: number,
  ) {
    this.graph = new InteractionGraph(data);
    const context = { graph: this.graph, parameters: this.parameters, factors };
    this.signals = definitions.map(({ create }) => create(context));
  }

  /** Each kind of reason, from the first signal that has one. */
  explain(person: Profile, item: number): Reasons {
    const all = this.signals.map((signal) => signal.explain?.(person, item));
    const first = <Kind extends keyof Reasons>(kind: Kind): Reasons[Kind] =>
      all.map((reasons) => reasons?.[kind]).find((list) => list?.length);
    return { items: first("items"), friends: first("friends"), attributes: first("attributes") };
  }

  /** Those of the first signal that has any. */
  vectors(of: "items" | "users"): Vectors {
    const vectors = this.signals.find((signal) => signal.vectors)?.vectors?.(of);
    if (vectors === undefined) throw new InputError("This blend was trained without factors, so it has no vectors.");
    return vectors;
  }

  /** It draws on the signal set's own seed, so that training repeats the very signals that the weights were fitted to. */
  learner(): Learner {
    const learners = this.signals.flatMap((signal) => signal.learner?.() ?? []);
    const { seed } = this;
    const samples = this.graph.data.train.indices.length;
    return {
      runsEveryEpoch: true,
      *epoch(): Iterable<OptimizerStep> {
        let first: number | undefined;
        for (const [position, learner] of learners.entries()) {
          for (const step of learner.epoch(new Random(seed, position))) {
            if (step.samples > 0) first ??= step.loss;
            yield { samples: 0, loss: step.loss };
          }
        }
        yield { samples, loss: first ?? 0 };
      },
      state: () => ({}),
      restore() {},
      dispose() {},
    };
  }

  refresh(): void {
    for (const signal of this.signals) signal.refresh?.();
  }

  dispose(): void {
    for (const signal of this.signals) signal.dispose?.();
    this.parameters.dispose();
  }
}
