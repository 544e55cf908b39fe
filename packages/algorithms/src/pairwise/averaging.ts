import type { NamedArrays, Parameters } from "@socialrec/tensor";

const PREFIX = "latest.";
/** Epoch t enters the mean with the weight RECENCY / (t + RECENCY − 1), so the last third of the epochs counts most. */
const RECENCY = 4;

/**
 * Polynomial-decay averaging (Shamir and Zhang, ICML 2013). Between epochs the model holds a running mean of its
 * weights, which is free of the noise of single steps. Training goes on from the latest weights, which are kept here.
 */
export class WeightAverage {
  private latest?: NamedArrays;
  private epochs = 0;

  constructor(private readonly parameters: Parameters) {}

  /** Runs one epoch on the latest weights, and leaves the mean in their place. */
  *around<OptimizerStep>(epoch: Iterable<OptimizerStep>): Iterable<OptimizerStep> {
    const means = this.parameters.snapshot();
    if (this.latest) this.parameters.restore(this.latest);
    yield* epoch;
    this.latest = this.parameters.snapshot();
    const weight = RECENCY / (this.epochs++ + RECENCY);
    for (const [name, { values }] of Object.entries(means)) {
      const latest = this.latest[name].values;
      for (let i = 0; i < values.length; i++) values[i] += weight * (latest[i] - values[i]);
    }
    this.parameters.restore(means);
  }

  state(): NamedArrays {
    const latest = Object.entries(this.latest ?? {}).map(([name, array]) => [PREFIX + name, array]);
    return { ...Object.fromEntries(latest), averagedEpochs: { shape: [1], values: Float32Array.of(this.epochs) } };
  }

  restore(state: NamedArrays): void {
    this.epochs = state.averagedEpochs.values[0];
    const latest = [...this.parameters].map(({ name }) => [name, state[PREFIX + name]]);
    this.latest = this.epochs > 0 ? Object.fromEntries(latest) : undefined;
  }
}
