import type { MessagePort } from "node:worker_threads";

/** Indices into a job's shared counters: the next piece that no thread has taken, and the replies sent so far. */
export const NEXT_PIECE = 0;
export const REPLIES = 1;

export interface WorkerJob {
  readonly task: string;
  /** As `serialize` gives it. */
  readonly input: unknown;
  readonly pieces: number;
}

/** Asks the supervisor to put a worker on a job. */
export interface Request {
  /** Its number, from 0. */
  readonly worker: number;
  readonly counters: Int32Array;
  /**
   * Brings the `WorkerJob` to the worker, and takes its results back. The supervisor only passes it on: it hardly
   * ever collects garbage, so it would keep every job's shared memory alive.
   */
  readonly port: MessagePort;
  /** For the supervisor's one reply, once the worker has finished or failed. */
  readonly status: MessagePort;
}

export type Reply = { readonly piece: number; readonly result: unknown } | { readonly failure?: string };

/** Sends a reply, and wakes the caller if it is waiting for one. */
export function reply(port: MessagePort, counters: Int32Array, message: Reply, transfer?: ArrayBuffer[]): void {
  port.postMessage(message, transfer);
  Atomics.add(counters, REPLIES, 1);
  Atomics.notify(counters, REPLIES);
}
