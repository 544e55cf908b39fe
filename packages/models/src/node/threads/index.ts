import { setExecutor, setThreads } from "@socialrec/algorithms";
import { usableCores } from "@socialrec/graph-data/node/machine";
import { runOnThreads } from "./job";
import { ThreadPool } from "./pool";

const pool = new ThreadPool();

/**
 * Lets evaluation, simulation, lists for many people and the training of `ials` use several threads. It holds for the
 * whole process, and changes no result. Workers start only when a job is long enough to repay it, and never keep the
 * process alive.
 * @param threads the most to use, the caller's among them; one for each core by default
 */
export function useThreads(threads: number = usableCores()): void {
  setThreads(threads);
  if (pool.size >= threads) pool.close();
  setExecutor((job, own, workers) => runOnThreads(pool, job, own, workers));
}
