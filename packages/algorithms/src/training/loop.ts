import { type HeldOut, InputError } from "@socialrec/graph-data";
import type { NamedArrays } from "@socialrec/tensor";
import type { Learner, LoopOptions, Model, TuningContext } from "../model";
import { validationNdcg } from "../ranking/evaluate";

/** What training did. It depends on the seed alone, so it is saved with a run. */
export interface FitRecord {
  /** The epochs that were run. */
  epochs: number;
  /** The epoch whose weights were kept. */
  bestEpoch: number;
  /** The name of the validation measure. Absent without validation. */
  measure?: string;
  /** Its value at the best epoch. */
  best?: number;
  /** Whether training stopped because the loss or a weight was no longer finite. */
  diverged: boolean;
  history: { epoch: number; loss: number; valid?: number }[];
}

export interface FitResult extends FitRecord {
  /** Training interactions a second, validation excluded. Null if no epoch was run. */
  readonly samplesPerSecond: number | null;
}

/** All that training holds between two epochs. Random streams derive from the epoch's number, so they need no state. */
export interface LoopState {
  readonly record: FitRecord;
  readonly weights: NamedArrays;
  readonly learner: NamedArrays;
  readonly best?: NamedArrays;
}

export interface LoopCheckpoints {
  readonly resumed?: LoopState;
  /** Asked after each epoch. */
  due(): boolean;
  /** The weights are the model's own, so copy them before the first `await`. */
  save(state: LoopState): Promise<void>;
}

export interface FitContext extends Omit<TuningContext, "valid"> {
  /** Without it every epoch is run, and the last is kept. */
  readonly valid?: HeldOut<"valid">;
  /** The name under which progress is reported. */
  readonly stage?: string;
  readonly checkpoints?: LoopCheckpoints;
}

/** Training has no epoch to keep. */
export class DivergenceError extends InputError {}

export const DIVERGENCE_ADVICE = "Lower the learning rate or raise the regularisation.";

/**
 * Early epochs differ most, so each is validated. Later the gap grows to a third of the epochs so far, up to a
 * quarter of the patience, which keeps validation from costing more than hundreds of short epochs do.
 */
function validationDue({ epochs, history }: FitRecord, options: LoopOptions): boolean {
  const last = history.findLast(({ valid }) => valid !== undefined)?.epoch ?? 0;
  return epochs === options.epochs || epochs - last >= Math.floor(Math.min(epochs / 3, options.patience / 4));
}

function allFinite(arrays: NamedArrays): boolean {
  let sum = 0;
  for (const { values } of Object.values(arrays)) for (let i = 0; i < values.length; i++) sum += values[i];
  return Number.isFinite(sum);
}

class Loop {
  private readonly record: FitRecord;
  private readonly valid?: HeldOut<"valid">;
  private best?: NamedArrays;
  private samples = 0;
  private seconds = 0;
  /** Whether a finished epoch is in no checkpoint yet. */
  private unsaved = false;
  private interruption?: { reason: unknown };

  constructor(
    private readonly model: Model,
    private readonly learner: Learner,
    private readonly options: LoopOptions,
    private readonly context: FitContext,
  ) {
    const resumed = context.checkpoints?.resumed;
    const stopsEarly = learner.measure !== undefined || !learner.runsEveryEpoch;
    this.valid = stopsEarly && context.valid?.pairs.indices.length ? context.valid : undefined;
    const measure = this.valid && (learner.measure?.name ?? "NDCG@10");
    this.record = resumed?.record ?? { epochs: 0, bestEpoch: 0, measure, diverged: false, history: [] };
    if (resumed === undefined) return;
    this.best = resumed.best;
    model.parameters.restore(resumed.weights);
    learner.restore(resumed.learner);
    model.refresh();
  }

  async run(): Promise<FitResult> {
    const { record, options, model } = this;
    while (record.epochs < options.epochs && !record.diverged && !this.outOfPatience()) {
      await this.epoch();
      if (!record.diverged) await this.checkpoint();
    }
    if (this.interruption) throw this.interruption.reason;
    if (this.best === undefined && (record.diverged || !allFinite(model.parameters.peek()))) {
      throw new DivergenceError(`The loss was no longer finite in epoch ${record.epochs}. ${DIVERGENCE_ADVICE}`);
    }
    if (this.best === undefined) record.bestEpoch = record.epochs;
    else model.parameters.restore(this.best);
    for (const _ of this.learner.finish?.() ?? []) await this.report(record.epochs);
    model.refresh();
    return { ...record, samplesPerSecond: this.seconds > 0 ? this.samples / this.seconds : null };
  }

  private outOfPatience(): boolean {
    const { epochs, bestEpoch, history } = this.record;
    return history.at(-1)?.valid !== undefined && epochs - bestEpoch >= this.options.patience;
  }

  private async epoch(): Promise<void> {
    const { record, context } = this;
    const epoch = record.epochs + 1;
    const started = performance.now();
    let samples = 0;
    let total = 0;
    for (const step of this.learner.epoch(context.random.derive("epoch", epoch))) {
      samples += step.samples;
      total += step.loss * step.samples;
      if (!Number.isFinite(total)) break;
      await this.report(epoch - 1 + Math.min(1, samples / context.data.train.indices.length));
    }
    this.samples += samples;
    this.seconds += (performance.now() - started) / 1000;
    record.epochs = epoch;
    record.diverged = !Number.isFinite(total);
    this.model.refresh();
    if (record.diverged) return;

    // From here on the epoch is worth saving, so an interruption waits for its checkpoint.
    this.unsaved = context.checkpoints !== undefined;
    const loss = total / Math.max(1, samples);
    const valid = this.valid && validationDue(record, this.options) ? await this.validate(this.valid) : undefined;
    if (record.diverged) return;
    record.history.push({ epoch, loss, valid });
    const best = record.bestEpoch === epoch ? "kept" : `kept ${record.best?.toFixed(4)} at ${record.bestEpoch}`;
    const note = `epoch ${epoch}, valid ${record.measure} ${valid?.toFixed(4)} (${best}), loss ${loss.toPrecision(4)}`;
    await this.report(epoch, valid === undefined ? undefined : note);
  }

  private async validate(valid: HeldOut<"valid">): Promise<number> {
    const { record, model, context } = this;
    const weights = model.parameters.snapshot();
    record.diverged = !allFinite(weights);
    if (record.diverged) return Number.NaN;
    const progress = (): Promise<void> => this.report(record.epochs);
    const value = this.learner.measure?.of(valid) ?? (await validationNdcg(model, { ...context, valid, progress }));
    record.diverged = !Number.isFinite(value);
    const peak = Math.max(...record.history.flatMap(({ valid }) => valid ?? []));
    const bar = peak - (this.learner.tolerance ?? 0) * Math.abs(peak);
    if (!record.diverged && (record.best === undefined || value > bar)) {
      Object.assign(record, { best: value, bestEpoch: record.epochs });
      this.best = weights;
    }
    return value;
  }

  /** An abort is held back while a finished epoch is unsaved, until its checkpoint is written. Only short epochs go
   * unsaved, so the wait is short. */
  private async report(done: number, note?: string): Promise<void> {
    try {
      await this.context.progress(this.context.stage ?? "training", done, this.options.epochs, note);
    } catch (reason) {
      if (!this.unsaved) throw reason;
      this.interruption = { reason };
    }
  }

  private async checkpoint(): Promise<void> {
    const { checkpoints } = this.context;
    if (!this.interruption && !checkpoints?.due()) return;
    const { record, best } = this;
    const learner = this.learner.state();
    await checkpoints?.save({ record, best, learner, weights: this.model.parameters.peek() });
    this.unsaved = false;
    if (this.interruption) throw this.interruption.reason;
  }
}

/**
 * The one training loop. It stops early on validation, and leaves the model with the weights of its best epoch.
 * @param options the most epochs, and the patience
 * @param context the data that the model was created with, a seeded `Random`, a progress callback, and optionally
 * validation pairs and checkpoints
 */
export async function fit(model: Model, options: LoopOptions, context: FitContext): Promise<FitResult> {
  const learner = model.learner?.();
  if (learner === undefined) return { epochs: 0, bestEpoch: 0, diverged: false, history: [], samplesPerSecond: null };
  try {
    return await new Loop(model, learner, options, context).run();
  } finally {
    learner.dispose();
  }
}
