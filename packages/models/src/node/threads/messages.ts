import type { MessagePort } from "node:worker_threads";

/** Indices into a job's shared counters: the next piece that no thread has taken, and the replies sent so far. */
export const NEXT_PIECE = 0;
export const REPLIES = 1;

/** What a worker gets. It takes pieces until none is left. */
export interface WorkerJob {
  readonly task: string;
  /** As `serialize` gives it. */
  readonly input: unknown;
  readonly pieces: number;
  readonly counters: Int32Array;
}

/** Asks the supervisor to put a worker on a job. */
export interface Request {
  readonly job: WorkerJob;
  /** Its number, from 0. */
  readonly worker: number;
  readonly replies: MessagePort;
}

export interface PieceResult {
  readonly piece: number;
  readonly result: unknown;
}

/** A request is answered by any number of results, and then by `finished`. */
export type Reply = PieceResult | { readonly finished: true; readonly failure?: string };

/** The arrays among a result's fields, which are transferred instead of copied. */
export function buffersOf({ result }: PieceResult): ArrayBuffer[] {
  return Object.values(result as object).flatMap((field) =>
    ArrayBuffer.isView(field) ? [field.buffer as ArrayBuffer] : [],
  );
}
