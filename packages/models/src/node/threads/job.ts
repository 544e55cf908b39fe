// The calling thread's side of a job. It takes pieces from the same counter as the workers, and reads their results
// without its event loop. This is ours because pool libraries answer with promises and leave the caller idle, while
// `recommendAll` must be synchronous and a short job must not wait for a worker to start.
import { type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import type { OpenTask } from "@socialrec/algorithms";
import { NEXT_PIECE, REPLIES, type Reply, type WorkerJob } from "./messages";
import type { ThreadPool } from "./pool";
import { bytesPerWorker, serialize } from "./serialize";

export function* runOnThreads<Result>(
  pool: ThreadPool,
  { task, input }: Pick<WorkerJob, "task" | "input">,
  own: OpenTask<Result>,
  maxWorkers: number,
): Generator<Result> {
  const { pieces } = own;
  const counters = new Int32Array(new SharedArrayBuffer(8));
  const results = new Map<number, Result>();
  const ports: MessagePort[] = [];
  let workers = 0;
  let finished = 0;
  let failure: string | undefined;
  let pieceMs = 0;
  let room: number | undefined;
  let job: WorkerJob | undefined;

  function receive(port: MessagePort): void {
    for (let received = receiveMessageOnPort(port); received; received = receiveMessageOnPort(port)) {
      const reply = received.message as Reply;
      if ("piece" in reply) results.set(reply.piece, reply.result as Result);
      else {
        finished++;
        failure ??= reply.failure;
      }
    }
  }

  function addWorkers(): void {
    const left = pieces - Atomics.load(counters, NEXT_PIECE);
    const wanted = Math.min(pool.workersFor(left * pieceMs), maxWorkers, left - 1);
    if (wanted <= workers || failure !== undefined) return;
    if (room === undefined) {
      const bytes = bytesPerWorker(input);
      room = Number.isFinite(bytes) ? pool.workersWithRoom(bytes) : 0;
    }
    while (workers < Math.min(wanted, room)) {
      job ??= { task, input: serialize(input), pieces };
      ports.push(...pool.submit(job, counters, workers++));
    }
  }

  function runHere(piece: number): void {
    const started = performance.now();
    results.set(piece, own.run(piece));
    pieceMs = performance.now() - started;
    pool.noteWork(pieceMs);
  }

  function resultOf(piece: number): Result {
    for (;;) {
      const replies = Atomics.load(counters, REPLIES);
      // A status is read before the same worker's results, so that none of a finished worker is missed.
      ports.forEach(receive);
      if (results.has(piece)) return results.get(piece) as Result;
      addWorkers();
      const next = Atomics.add(counters, NEXT_PIECE, 1);
      if (next < pieces) runHere(next);
      else if (finished < workers) Atomics.wait(counters, REPLIES, replies);
      // No worker is left, so the one that took this piece has failed.
      else runHere(piece);
    }
  }

  try {
    for (let piece = 0; piece < pieces; piece++) {
      yield resultOf(piece);
      results.delete(piece);
    }
    // A fault of the job itself has been thrown by now, since this thread did the failed piece again.
    if (failure !== undefined) pool.fail(failure);
  } finally {
    Atomics.store(counters, NEXT_PIECE, pieces);
    for (const port of ports) port.close();
  }
}
