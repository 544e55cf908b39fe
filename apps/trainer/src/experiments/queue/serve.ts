// A worker's side of the queue. Tasks run in child processes, so this one is always free to renew its leases.
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { deserialize, serialize } from "node:v8";
import { type Job, WaitingError, Worker } from "bullmq";
import { ProcessPool } from "../pool";
import { VERSION } from "../releases";
import {
  connect,
  inputsOf,
  type JobData,
  KEPT_SECONDS,
  MOST_BYTES,
  outcomesOf,
  PREFIX,
  presenceOf,
  QUEUE,
  TOO_LARGE,
  VERSIONS,
} from "./redis";

export interface WorkerSettings {
  readonly address: string;
  readonly processes: number;
  /** A task goes to another worker once its own has been silent for this long. */
  readonly leaseMs: number;
  readonly signal: AbortSignal;
  log(message: string): void;
}

/** A task is given up after this many workers have died on it, since it probably makes them crash. */
const MOST_RETRIES = 3;
const HAND_BACK_MS = 5000;

/** Serves until the signal is aborted, and then hands unfinished tasks back. */
export async function serve({ address, processes, leaseMs, signal, log }: WorkerSettings): Promise<void> {
  const { redis, shown, describe } = await connect(address, Number.POSITIVE_INFINITY);
  const pool = new ProcessPool(processes);

  const carryOut = async (job: Job<JobData>, token?: string): Promise<void> => {
    const { study, key, input, task } = job.data;
    const files = await redis.hgetBuffer(inputsOf(study), input);
    // Its study has ended, or Redis has lost the input. A study that still waits sends both again.
    if (files === null) return;
    log(`Started ${job.name}`);
    const outcome = await pool.perform(task, deserialize(files)).catch(async () => {
      await job.moveToWait(token);
      throw new WaitingError();
    });
    const bytes = serialize(outcome);
    if (bytes.length > MOST_BYTES) throw new Error(TOO_LARGE);
    await redis.multi().hset(outcomesOf(study), key, bytes).expire(outcomesOf(study), KEPT_SECONDS).exec();
    log("error" in outcome ? `Failed ${job.name}: ${outcome.error}` : `Finished ${job.name}`);
  };

  let lastProblem = "";
  const complain = (error: unknown): void => {
    if (describe(error) !== lastProblem && !signal.aborted) log(`Redis at ${shown}: ${describe(error)}`);
    lastProblem = describe(error);
  };
  const announce = (): void => {
    if (redis.status !== "ready") return;
    redis.multi().sadd(VERSIONS, VERSION).set(presenceOf(VERSION), "", "PX", leaseMs).exec().catch(complain);
  };
  announce();
  const heartbeat = setInterval(announce, leaseMs / 4);
  const worker = new Worker(QUEUE, carryOut, {
    connection: redis,
    prefix: PREFIX,
    concurrency: processes,
    lockDuration: leaseMs,
    stalledInterval: leaseMs / 2,
    maxStalledCount: MOST_RETRIES,
  }).on("error", complain);
  log(`Ready for ${processes} at a time from ${shown} (${VERSION}).`);

  if (!signal.aborted) await once(signal, "abort");
  clearInterval(heartbeat);
  const closed = worker.close(redis.status !== "ready");
  await pool.close();
  await Promise.race([closed, setTimeout(HAND_BACK_MS, undefined, { ref: false })]);
  redis.disconnect();
}
