// workerpool starts the workers, queues their jobs and notices their deaths. It needs an event loop for that, which a
// synchronous call such as `recommendAll` blocks, so it runs on this thread, which does nothing else.
import { parentPort } from "node:worker_threads";
import workerpool from "workerpool";
import { type Request, reply } from "./messages";

export function supervise(workerFile: string): void {
  // A pool for each worker, so that a model too large for all of them is always sent to the same few.
  const pools: ReturnType<typeof workerpool.pool>[] = [];
  let closing = false;

  async function execute({ worker, counters, port, status }: Request): Promise<void> {
    pools[worker] ??= workerpool.pool(workerFile, { workerType: "thread", maxWorkers: 1 });
    try {
      await pools[worker].exec("runPieces", [port, counters], { transfer: [port] });
      reply(status, counters, {});
    } catch (error) {
      // Closing a pool rejects the jobs in its queue.
      reply(status, counters, { failure: closing ? undefined : String(error) });
    }
  }

  parentPort?.on("message", async (message: Request | "close") => {
    if (message !== "close") return execute(message);
    closing = true;
    await Promise.all(pools.map((pool) => pool.terminate()));
    parentPort?.close();
  });
}
