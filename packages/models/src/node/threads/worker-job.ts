// A worker's side of a job.
import { rankingTask, solvingTask, type Task, whiteningTask } from "@socialrec/algorithms";
import { useBackend } from "@socialrec/tensor";
import workerpool from "workerpool";
import { aucTask } from "../../measuring/auc";
import { simulationTask } from "../../measuring/simulation";
import { listsTask } from "../../serving/lists";
import { buffersOf, NEXT_PIECE, type WorkerJob } from "./messages";
import { deserialize } from "./serialize";

const tasks: Task<never, unknown>[] = [rankingTask, aucTask, listsTask, simulationTask, solvingTask, whiteningTask];

function runPieces({ task, input, pieces, counters }: WorkerJob): void {
  // The job may have ended while this thread was starting.
  if (Atomics.load(counters, NEXT_PIECE) >= pieces) return;
  const open = (tasks.find(({ name }) => name === task) as Task<unknown, unknown>).open(deserialize(input));
  const take = (): number => Atomics.add(counters, NEXT_PIECE, 1);
  try {
    for (let piece = take(); piece < pieces; piece = take()) {
      const done = { piece, result: open.run(piece) };
      workerpool.workerEmit(new workerpool.Transfer(done, buffersOf(done)));
    }
  } finally {
    open.close?.();
  }
}

export async function serve(): Promise<void> {
  await useBackend("wasm");
  workerpool.worker({ runPieces });
}
