// Mnih et al., "Human-level control through deep reinforcement learning", Nature 2015, with the double estimate of
// van Hasselt et al., "Deep Reinforcement Learning with Double Q-learning", AAAI 2016.
import type { Random } from "@socialrec/graph-data";
import {
  compute,
  dropout,
  gatherRows,
  Optimizer,
  type Parameter,
  Parameters,
  type Tensor1D,
  type Tensor2D,
  tf,
  weightedSum,
} from "@socialrec/tensor";
import { byState, greedy, noNoise, type QFunction, type QState, type QWeights } from "./q-function";
import { Replay } from "./replay";

export interface Transition<State> {
  readonly state: State;
  readonly action: number;
  readonly reward: number;
  /** Absent after a conversation's last action. */
  readonly next?: State;
}

export interface QLearnerOptions {
  readonly rate: number;
  readonly discount: number;
  readonly batch: number;
  readonly replay: number;
  readonly priority: number;
  readonly double: boolean;
  readonly targetEvery: number;
  readonly targetShare: number;
  readonly dropout?: number;
}

/** The importance weights' exponent β starts here and rises by this much an update, up to 1. */
const CORRECTION = { first: 0.4, step: 0.001 };
const DECAY = 1e-6;

export function weightsOf(parameters: Parameters): QWeights {
  const byName: Record<string, Parameter> = Object.fromEntries([...parameters].map((one) => [one.name, one]));
  return { all: (name) => byName[name].all(), rows: (name, ids) => byName[name].rows(ids) };
}

/** An online network, its target and their replay. */
export class QLearner<State extends QState> {
  /** A running mean of the online weights, which `follow` keeps. */
  readonly mean = new Parameters();
  readonly online: QWeights;
  readonly replay: Replay<Transition<State>>;
  private readonly parameters = new Parameters();
  private readonly targetParameters = new Parameters();
  private readonly target: QWeights;
  private readonly optimizer: Optimizer;
  private updates = 0;

  constructor(
    private readonly q: QFunction<State>,
    private readonly options: QLearnerOptions,
    private readonly random: Random,
  ) {
    for (const [name, shape] of Object.entries({ ...q.encoder, ...q.head })) {
      const values = q.initialValues(name, shape, random);
      this.parameters.add(name, shape, values);
      this.mean.add(name, shape, values.slice());
      if (name in q.head) this.targetParameters.add(name, shape, values.slice());
    }
    this.online = weightsOf(this.parameters);
    this.target = weightsOf(this.targetParameters);
    this.replay = new Replay(options.replay, options.priority);
    this.optimizer = new Optimizer(this.parameters, { rule: "adam", rate: options.rate, decay: DECAY });
  }

  /** One step on the Huber loss between a batch's values and their targets. False if the loss is not finite. */
  update(): boolean {
    const { q, options, random, online } = this;
    const correction = Math.min(1, CORRECTION.first + CORRECTION.step * this.updates);
    const { entries, slots, weights } = this.replay.sample(options.batch, correction, random);
    const targets = this.targetsOf(entries);
    const states = entries.map(({ state }) => state);
    let end = 0;
    const taken = Int32Array.from(entries, ({ state, action }) => {
      end += state.actions;
      return end - state.actions + action;
    });
    const noise = (x: Tensor2D): Tensor2D => dropout(x, options.dropout ?? 0, random.uint32());
    let errors: Float32Array = targets;
    const loss = this.optimizer.minimize(() => {
      const all: Tensor2D = tf.reshape(q.encode(online, states, noise)(online), [end, 1]);
      const values: Tensor1D = tf.reshape(gatherRows(all, taken), [taken.length]);
      errors = values.dataSync<"float32">().map((value, at) => value - targets[at]);
      // The Huber loss's slope is the error clipped to ±1, so this sum has its gradient.
      const slopes = errors.map((error, at) => (weights[at] * Math.max(-1, Math.min(1, error))) / errors.length);
      return tf.sum(tf.mul(values, tf.tensor1d(slopes)));
    });
    if (!Number.isFinite(loss)) return false;
    this.replay.update(slots, errors);
    if (++this.updates % options.targetEvery === 0) this.follow(this.targetParameters, options.targetShare);
    return true;
  }

  /** r + γ·Q_target(s′, a′), where a′ is the target network's best action or, with `double`, the online one's. */
  private targetsOf(transitions: readonly Transition<State>[]): Float32Array {
    const { q, options, online, target } = this;
    const nexts = transitions.flatMap(({ next }) => next ?? []);
    if (nexts.length === 0) return Float32Array.from(transitions, ({ reward }) => reward);
    let choices: Float32Array | undefined;
    const worths = compute(() => {
      const valuesBy = q.encode(online, nexts, noNoise);
      if (options.double) choices = valuesBy(online).dataSync<"float32">();
      return valuesBy(target);
    });
    const best = byState(choices ?? worths, nexts).map(greedy);
    const later = byState(worths, nexts).map((values, at) => values[best[at]]);
    let used = 0;
    return Float32Array.from(transitions, ({ reward, next }) => reward + (next ? options.discount * later[used++] : 0));
  }

  /** Moves a copy of some weights a share of the way to the online ones. */
  follow(copy: Parameters, share: number): void {
    tf.tidy(() => {
      for (const own of copy) own.assign(weightedSum([1 - share, own.all()], [share, this.online.all(own.name)]));
    });
  }

  dispose(): void {
    this.optimizer.dispose();
    for (const parameters of [this.parameters, this.targetParameters, this.mean]) parameters.dispose();
  }
}
