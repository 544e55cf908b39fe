import type { TuningContext } from "./model";

export interface Progress {
  /** What is being done, such as "training" or "evaluating". */
  readonly stage: string;
  readonly done: number;
  readonly total: number;
  /** A finding, such as an epoch's validation figure. */
  readonly note?: string;
}

/** What every long call accepts. */
export interface Monitoring {
  onProgress?(progress: Progress): void;
  /** Once aborted, the call rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export type Report = TuningContext["progress"];

/** A timer costs about a millisecond, so this spends 2% of the time on staying responsive. */
const SLICE_MS = 50;

/** The progress callback that long calls await. It calls `onProgress`, lets other work run, and throws once `signal` aborts. */
export function reporter({ onProgress, signal }: Monitoring): Report {
  let sliceEnd = 0;
  return async (stage, done, total, note) => {
    onProgress?.({ stage, done, total, note });
    if (performance.now() > sliceEnd) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + SLICE_MS;
    }
    signal?.throwIfAborted();
  };
}
