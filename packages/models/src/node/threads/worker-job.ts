// A worker's side of a job.
import { type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import { rankingTask, solvingTask, type Task, whiteningTask } from "@socialrec/algorithms";
import { useBackend } from "@socialrec/tensor";
import workerpool from "workerpool";
import { aucTask } from "../../measuring/auc";
import { simulationTask } from "../../measuring/simulation";
import { listsTask } from "../../serving/lists";
import { NEXT_PIECE, reply, type WorkerJob } from "./messages";
import { deserialize } from "./serialize";

const tasks: Task<never, unknown>[] = [rankingTask, aucTask, listsTask, simulationTask, solvingTask, whiteningTask];

/** The arrays among a result's fields, which are transferred instead of copied. */
function buffersOf(result: unknown): ArrayBuffer[] {
  return Object.values(result as object).flatMap((field) =>
    ArrayBuffer.isView(field) ? [field.buffer as ArrayBuffer] : [],
  );
}

function runPieces(port: MessagePort, counters: Int32Array): void {
  const job: WorkerJob | undefined = receiveMessageOnPort(port)?.message;
  // The job may have ended while this thread was starting.
  if (job === undefined || Atomics.load(counters, NEXT_PIECE) >= job.pieces) return;
  const { task, input, pieces } = job;
  const open = (tasks.find(({ name }) => name === task) as Task<unknown, unknown>).open(deserialize(input));
  const take = (): number => Atomics.add(counters, NEXT_PIECE, 1);
  try {
    for (let piece = take(); piece < pieces; piece = take()) {
      const result = open.run(piece);
      reply(port, counters, { piece, result }, buffersOf(result));
    }
  } finally {
    open.close?.();
  }
}

export async function serve(): Promise<void> {
  await useBackend("wasm");
  workerpool.worker({ runPieces });
}
