// The units of work. Each is a pure function of its description and of the files of the one before it, so its key
// names its result: rows, tables and studies that need the same work share it.
import { createHash } from "node:crypto";
import type { Protocol } from "@socialrec/crs-policy";
import type { SplitName } from "@socialrec/graph-data";
import type { BackendOptions, Files, ModelName } from "@socialrec/models";
import { stringify } from "safe-stable-stringify";
import type { Release } from "./releases";
import type { DataFacts, Options, Timed } from "./results";

export type Backend = NonNullable<BackendOptions["backend"]>;

interface Sample {
  readonly split: SplitName;
  /** The most users or conversations. */
  readonly limit?: number;
}

export interface Tasks {
  readonly model: { readonly model: ModelName; readonly options: Options; readonly seed: number };
  readonly policy: { readonly policy: string; readonly options: Options; readonly rules: Protocol };
  readonly lists: Sample;
  readonly conversations: Sample & Tasks["policy"] & { readonly seed: number };
  readonly auc: { readonly split: SplitName };
  readonly attention: { readonly seed: number };
}

export type TaskOf<Kind extends keyof Tasks> = { readonly kind: Kind; readonly backend: Backend } & Tasks[Kind];
export type Task = { [Kind in keyof Tasks]: TaskOf<Kind> }[keyof Tasks];

export interface Failure {
  readonly error: string;
  /** Whether the cause lies in the settings or the data, as when training diverges. */
  readonly badInput?: boolean;
}

/** A model or a policy also leaves the files of a run, for the tasks that follow it. */
export type Outcome = { readonly result: Timed; readonly files: Files } | Failure;

export interface PackedData extends Pick<DataFacts, "name" | "fingerprint" | "snapshotFingerprint"> {
  /** Absent where nothing is to be run. */
  readonly files?: Files;
}

export interface DataStep extends Pick<PackedData, "files"> {
  readonly key: string;
}

export interface StudyStep {
  readonly key: string;
  /** For messages. */
  readonly name: string;
  /** The name of the release that does it, or did. */
  readonly release: string;
  readonly task: Task;
  readonly input: StudyStep | DataStep;
}

/** Whatever carries out steps: processes here, or workers behind a queue. */
export interface Executor {
  /** It rejects only if no step can be carried out any more. The input is read once the step's turn has come. */
  run(step: StudyStep, input: () => Files): Promise<Outcome>;
  /** Abandons whatever is still under way. */
  close(): Promise<void>;
}

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** Folders of every release are found by these keys, so a new field of a task must be absent unless it is asked for. */
function keyOf(content: object, { name, keyPrefix = name }: Release): string {
  return sha256(`${keyPrefix} ${stringify(content)}`).slice(0, 32);
}

/** Its key changes with anything in the data that the release can see, and so do the keys of all the work on it. */
export function dataStep({ fingerprint, snapshotFingerprint, files }: PackedData, release: Release): DataStep {
  return { key: keyOf(release.pairsOnly ? { fingerprint } : { fingerprint, snapshotFingerprint }, release), files };
}

export function stepAfter(input: StudyStep["input"], name: string, task: Task, release: Release): StudyStep {
  return { key: keyOf({ task, input: input.key }, release), name, release: release.name, task, input };
}

/** A step's priority: lower goes first. Later stages go before earlier ones, so that rows are finished one after another. */
export function rankOf({ task }: StudyStep): number {
  return task.kind === "model" ? 3 : task.kind === "policy" ? 2 : 1;
}
