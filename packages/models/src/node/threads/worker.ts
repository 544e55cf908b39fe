// What each worker thread runs.
import { parentPort } from "node:worker_threads";
import type { OpenTask, Task } from "@socialrec/algorithms";
import { rankingTask, solvingTask, whiteningTask } from "@socialrec/algorithms";
import { useBackend } from "@socialrec/tensor";
import { aucTask } from "../../run/measure";
import { simulationTask } from "../../run/simulation";
import { listsTask } from "../../serving/recommend";
import { type Invitation, moveOutput, NEXT, Output, REPLIES, type Reply } from "./messages";
import { unpack } from "./unpack";

const tasks: Task<never, unknown>[] = [rankingTask, aucTask, listsTask, simulationTask, solvingTask, whiteningTask];

/** The arrays among a result's fields are handed over instead of copied. */
function buffersOf(result: unknown): ArrayBuffer[] {
  return Object.values(result as object).flatMap((field) =>
    ArrayBuffer.isView(field) ? [field.buffer as ArrayBuffer] : [],
  );
}

function runPiece(open: OpenTask<unknown>, piece: number, counters: Int32Array): unknown {
  try {
    return open.run(piece, () => moveOutput(counters, piece, Output.open, Output.beingWritten) === Output.open);
  } finally {
    moveOutput(counters, piece, Output.beingWritten, Output.settled);
  }
}

function takePart({ task, input, pieces, counters, replies }: Invitation): void {
  const reply = (message: Reply, buffers?: ArrayBuffer[]): void => {
    replies.postMessage(message, buffers);
    Atomics.add(counters, REPLIES, 1);
    Atomics.notify(counters, REPLIES);
  };
  try {
    // A job may have ended while this thread was starting.
    if (Atomics.load(counters, NEXT) >= pieces) return;
    const open = (tasks.find(({ name }) => name === task) as Task<unknown, unknown>).open(unpack(input));
    try {
      for (let piece = Atomics.add(counters, NEXT, 1); piece < pieces; piece = Atomics.add(counters, NEXT, 1)) {
        const result = runPiece(open, piece, counters);
        reply({ piece, result }, buffersOf(result));
      }
    } finally {
      open.close?.();
    }
  } catch (error) {
    reply({ failure: String(error) });
  } finally {
    replies.close();
  }
}

await useBackend("wasm");
parentPort?.on("message", takePart);
