import type { LoopCheckpoints, LoopState } from "@socialrec/algorithms";
import { fitInFile } from "@socialrec/algorithms";
import { InputError } from "@socialrec/graph-data";
import type { NamedArrays } from "@socialrec/tensor";
import { z } from "zod";
import { type Bundle, type FileReader, type Files, seal, unseal } from "../storage/bundle";
import {
  CHECKPOINT,
  fitRecordSchema,
  manifestSchema,
  requestSchema,
  SETTLED_WEIGHTS,
  type TrainingRequest,
} from "../storage/manifest";
import { migrate } from "../storage/migrate";
import { decodeWeights, encodeArrays } from "../storage/safetensors";

/** A manifest in the making, the figures of the trials so far, and the record of the loop that is under way. */
const checkpointSchema = manifestSchema
  .partial()
  .extend({ ...requestSchema.shape, trials: z.array(z.number()).optional(), loop: fitRecordSchema.optional() });

export type Draft = Omit<z.output<typeof checkpointSchema>, "loop">;
export type Checkpoint = Bundle<z.output<typeof checkpointSchema>>;

export interface CheckpointStore {
  readonly resumed?: Checkpoint;
  save(files: Files, holdsWeights: boolean): Promise<void>;
}

export async function readCheckpoint(read: FileReader): Promise<Checkpoint> {
  return migrate(await unseal(CHECKPOINT, checkpointSchema, read));
}

export function differences(before: TrainingRequest, now: TrainingRequest): string[] {
  const settings = ({ model, seed, backend, refit, options }: TrainingRequest): Record<string, unknown> => ({
    ...(before.model === now.model ? options : {}),
    ...{ model, seed, backend, refit },
  });
  const [was, is] = [settings(before), settings(now)];
  const show = (value: unknown): string => JSON.stringify(value) ?? "not set";
  const changes = Object.keys({ ...was, ...is })
    .filter((key) => show(was[key]) !== show(is[key]))
    .map((key) => `${key} was ${show(was[key])} and is now ${show(is[key])}`);
  if (before.dataFingerprint !== now.dataFingerprint) changes.push("the data, or how it is split, has changed");
  else if ((before.snapshotFingerprint ?? now.snapshotFingerprint) !== now.snapshotFingerprint) {
    changes.push("the data's times, types, values or fields have changed");
  }
  return changes;
}

/** Refuses to go on from a training that was asked something else, naming each difference. */
export function checkSameRequest(before: TrainingRequest, now: TrainingRequest): void {
  const changes = differences(before, now);
  if (changes.length === 0) return;
  throw new InputError(`Cannot resume: ${changes.join("; ")}. Go back to what it was, or start again with --force.`);
}

const SHORTEST_INTERVAL_MS = 1000;
/** Saving may take a twentieth of the time. */
const WORK_PER_SAVE = 20;

/** What training has finished so far. With a store, it is saved after each stage and between epochs. */
export class TrainingState {
  readonly parts: Files = {};
  draft: Draft;
  private resumedLoop?: LoopState;
  private nextSave = 0;
  private trialsAsked = 0;

  constructor(
    request: TrainingRequest,
    private readonly store?: CheckpointStore,
  ) {
    const resumed = store?.resumed;
    this.draft = request;
    if (resumed === undefined) return;
    const { loop, ...draft } = resumed.body;
    this.draft = { ...request, ...draft };
    for (const [part, bytes] of Object.entries(resumed.parts)) if (!part.startsWith("loop-")) this.parts[part] = bytes;
    const read = (name: string): NamedArrays => resumed.read(`loop-${name}.safetensors`, decodeWeights);
    if (loop === undefined) return;
    const best = loop.best === undefined ? undefined : read("best");
    this.resumedLoop = { record: loop, weights: read("weights"), learner: read("learner"), best };
  }

  /** Adds a finished stage's results. */
  async finish(results: Partial<Draft>, parts: Files = {}): Promise<void> {
    this.draft = { ...this.draft, ...results };
    Object.assign(this.parts, parts);
    await this.save();
  }

  async remember(trial: () => Promise<number>): Promise<number> {
    const { trials = [] } = this.draft;
    const position = this.trialsAsked++;
    if (position < trials.length) return trials[position];
    const figure = await trial();
    // JSON cannot hold a figure that is not finite, so from such a one on, trials are run again.
    if (position === trials.length && Number.isFinite(figure)) await this.finish({ trials: [...trials, figure] });
    return figure;
  }

  /** For the loop of the first unfinished stage, which is the one that a resumed checkpoint was in. */
  loopCheckpoints(): LoopCheckpoints | undefined {
    const resumed = this.resumedLoop;
    this.resumedLoop = undefined;
    return this.store && { resumed, due: () => performance.now() >= this.nextSave, save: (loop) => this.save(loop) };
  }

  private async save(loop?: LoopState): Promise<void> {
    if (this.store === undefined) return;
    if (loop && !fitInFile(Object.values(loop.learner))) {
      // The optimiser's state can be a few times the weights. Such a training goes on, and resumes from its last stage.
      this.nextSave = Number.POSITIVE_INFINITY;
      return;
    }
    const started = performance.now();
    const parts = { ...this.parts };
    for (const name of ["weights", "learner", "best"] as const) {
      if (loop?.[name]) parts[`loop-${name}.safetensors`] = encodeArrays(loop[name]);
    }
    await this.store.save(
      await seal(CHECKPOINT, { ...this.draft, loop: loop?.record }, parts),
      Object.keys(parts).some((part) => part !== SETTLED_WEIGHTS),
    );
    const now = performance.now();
    this.nextSave = now + Math.max(SHORTEST_INTERVAL_MS, WORK_PER_SAVE * (now - started));
  }
}
