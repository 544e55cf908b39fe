import type { Vectors } from "@socialrec/crs-policy";
import { type Catalogue, type History, InputError, type Query, Random, type TrainingData } from "@socialrec/graph-data";
import { Parameters } from "@socialrec/tensor";
import type { Learner, Observer, OptimizerStep, Reasons } from "../../model";
import { Timeline } from "../../time/timeline";
import type { FactorOptions } from "../ials/factors";
import { InteractionGraph, type Profile } from "./graph";
import type { Signal, SignalContext, SignalDefinition } from "./signal";

/** A blend's signals, trained and read together. */
export class SignalSet {
  readonly parameters = new Parameters();
  readonly graph: InteractionGraph;
  readonly signals: readonly Signal[];
  /** For signals that stand outside the network. */
  readonly context: SignalContext;
  /** Rises whenever the facts about items change. */
  version = 0;
  /** Changes wait here until the next query, so that a user who does many things is read once. */
  private readonly waiting = new Map<number, (user: number) => History>();
  private readonly touched = new Set<number>();

  constructor(
    data: TrainingData,
    definitions: readonly SignalDefinition[],
    factors: FactorOptions,
    private readonly seed: number,
  ) {
    const needs = definitions.flatMap((definition) => definition.needs ?? []);
    const timed = needs.some((need) => ["dates", "orders", "sequences"].includes(need));
    this.graph = new InteractionGraph(
      data,
      timed ? new Timeline(data.interactions) : undefined,
      needs.includes("orders"),
    );
    this.context = { graph: this.graph, parameters: this.parameters, factors, learned: new Map() };
    this.signals = definitions.map(({ create }) => create(this.context));
  }

  readonly observe: Observer = (users, historyOf) => {
    for (const user of users) this.waiting.set(user, historyOf);
  };

  amend(item: number, catalogue: Catalogue): void {
    this.graph.amend(item, catalogue);
    this.touched.add(item);
  }

  /** The people of some queries, with the signals brought up to date for them. */
  profilesOf(queries: readonly Query[]): Profile[] {
    const { graph, waiting, touched } = this;
    for (const [user, historyOf] of waiting) graph.setHistory(user, historyOf(user), touched);
    if (touched.size > 0) {
      this.version++;
      graph.timeline?.settle();
      for (const signal of this.signals) if (signal.of === "item") signal.update(touched);
    }
    waiting.clear();
    touched.clear();
    return queries.map((query) => graph.profileOf(query));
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
