import { availableParallelism } from "node:os";
import { setCrew, setThreads } from "@socialrec/algorithms";
import { Pool } from "./pool";
import { SharedJob } from "./shared-job";

const pool = new Pool();

/**
 * Lets evaluation, simulation, lists for many people and the training of `ials` use this many threads, the caller's
 * among them. It holds for the whole process, and changes no result. Workers start only when a job is long enough to
 * repay it, and never keep the process alive.
 */
export function useThreads(threads: number = availableParallelism()): void {
  setThreads(threads);
  if (pool.workers.length >= threads) pool.release();
  setCrew((task, input, own, workers) => new SharedJob(pool, workers, { task: task.name, input }, own).inOrder());
}
