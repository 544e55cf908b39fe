import type { Vectors } from "@socialrec/crs-policy";
import { InputError, Random, type TrainingData } from "@socialrec/graph-data";
import { Parameters } from "@socialrec/tensor";
import type { Learner, Reasons, Step } from "../../model";
import type { FactorOptions } from "../ials/factors";
import { Community, type Profile } from "./community";
import type { Signal, SignalDefinition } from "./signal";

/** Scores that one signal holds at once for a batch of people. */
const BATCH_FLOATS = 2 ** 20;

/** A blend's signals, trained and read together. */
export class Panel {
  readonly parameters = new Parameters();
  readonly community: Community;
  private readonly signals: readonly Signal[];
  private readonly table: Float32Array;

  constructor(
    data: TrainingData,
    definitions: readonly SignalDefinition[],
    factors: FactorOptions,
    private readonly seed: number,
  ) {
    this.community = new Community(data);
    const context = { community: this.community, parameters: this.parameters, factors };
    this.signals = definitions.map(({ create }) => create(context));
    this.table = new Float32Array(this.inputs * data.items.size).fill(1);
  }

  /** One for each signal, and a constant 1. */
  get inputs(): number {
    return this.signals.length + 1;
  }

  /** Each person's position and [inputs, items] table. The next person's overwrites it. */
  *tables(people: readonly Profile[]): Generator<[position: number, table: Float32Array]> {
    const items = this.community.data.items.size;
    const size = Math.ceil(BATCH_FLOATS / items);
    for (let start = 0; start < people.length; start += size) {
      const batch = people.slice(start, start + size);
      const writers = this.signals.map((signal) => signal.read(batch));
      for (let position = 0; position < batch.length; position++) {
        for (const [row, write] of writers.entries())
          write(position, this.table.subarray(row * items, (row + 1) * items));
        yield [start + position, this.table];
      }
    }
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

  /** It draws on the panel's own seed, so that training repeats the very signals that the weights were fitted to. */
  learner(): Learner {
    const learners = this.signals.flatMap((signal) => signal.learner?.() ?? []);
    const { seed } = this;
    const samples = this.community.data.train.indices.length;
    return {
      runsEveryEpoch: true,
      *epoch(): Iterable<Step> {
        let first: number | undefined;
        for (const [position, learner] of learners.entries()) {
          for (const { loss } of learner.epoch(new Random(seed, position))) {
            first ??= loss;
            yield { samples: 0, loss };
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
