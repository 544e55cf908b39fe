// When the process has worker threads, and how many. `supervisor.ts` runs them.

import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import { freeMemory } from "@socialrec/graph-data/node/machine";
import type { Request, WorkerJob } from "./messages";

/** About the time that a worker takes to start. There is one worker for each such span of work. */
const START_MS = 300;
const IDLE_MS = 10_000;

const MIB = 2 ** 20;
/** A worker's code, heaps and batches. */
const BYTES_PER_WORKER = 160 * MIB;
const BYTES_FOR_ALL = 8192 * MIB;

export class ThreadPool {
  /** The most workers that a job has asked for since the pool was last closed. */
  size = 0;
  private supervisor?: Worker;
  /** The work that callers have done themselves in that time. */
  private workedMs = 0;
  private idleTimer?: NodeJS.Timeout;
  private failed = false;

  noteWork(milliseconds: number): void {
    this.workedMs += milliseconds;
    this.idleTimer = this.idleTimer?.refresh() ?? setTimeout(() => this.close(), IDLE_MS).unref();
  }

  /** How many workers the work so far and ahead repays. They at most double, as a first estimate can be far too high. */
  workersFor(aheadMs: number): number {
    if (this.failed) return 0;
    return Math.max(this.size, Math.min(2 * this.size + 1, Math.floor((this.workedMs + aheadMs) / START_MS)));
  }

  /** How many workers may each hold this many bytes: one, or as many as 8 GiB hold, within half the free memory. */
  workersWithRoom(bytes: number): number {
    const each = BYTES_PER_WORKER + bytes;
    return Math.floor(Math.min(Math.max(1, BYTES_FOR_ALL / each), Math.max(this.size, freeMemory() / 2 / each)));
  }

  /** Puts the worker of this number on a job. It gives the supervisor's port and the worker's, on which they reply. */
  submit(job: WorkerJob, counters: Int32Array, worker: number): [status: MessagePort, results: MessagePort] {
    const [toWorker, toSupervisor] = [new MessageChannel(), new MessageChannel()];
    const request: Request = { worker, counters, port: toWorker.port2, status: toSupervisor.port2 };
    this.size = Math.max(this.size, worker + 1);
    try {
      this.supervisor ??= this.start();
      toWorker.port1.postMessage(job);
      this.supervisor.postMessage(request, [request.port, request.status]);
    } catch (error) {
      this.fail(String(error));
    }
    return [toSupervisor.port1, toWorker.port1];
  }

  /** The calling thread can do any piece itself, so a worker's failure costs only time. */
  fail(cause: string): void {
    if (!this.failed) process.emitWarning(`A worker thread failed, so socialrec goes on with one thread. ${cause}`);
    this.failed = true;
    this.close();
  }

  /** Ends the workers once they have finished the jobs that they are on. */
  close(): void {
    this.supervisor?.postMessage("close");
    this.supervisor = undefined;
    this.size = 0;
    this.workedMs = 0;
  }

  private start(): Worker {
    // The caller's flags, such as a loader or --eval, are not meant for this file.
    const supervisor = new Worker(new URL("./worker.js", import.meta.url), { execArgv: [], workerData: "supervisor" });
    supervisor.on("error", (error) => this.fail(String(error))).unref();
    return supervisor;
  }
}
