// A worker as the primary holds it: in a process of its own, or in the primary's if it is the only one.
import cluster from "node:cluster";
import { fileURLToPath } from "node:url";
import { DRAIN_MS } from "../service/server";
import { connect } from "./channel";
import { type Primary, Worker, type WorkerCalls } from "./worker";

export interface Member {
  readonly worker: WorkerCalls;
  /** Resolves once the worker has stopped, and its process has ended. */
  stop(): Promise<void>;
}

export function startHere(primary: Primary): Member {
  const worker = new Worker(primary);
  return { worker, stop: () => worker.stop() };
}

/** @param onEnd told the exit code or the signal, however the process ends */
export function startProcess(primary: Primary, onEnd: (how: string) => void): Member {
  cluster.setupPrimary({ exec: fileURLToPath(new URL("worker-process.js", import.meta.url)), args: [] });
  const { process: child } = cluster.fork().on("error", () => undefined);
  const worker = connect<WorkerCalls>(child, () => primary);
  const ended = new Promise<void>((resolve) => {
    const end = (how: string): void => {
      worker.$close(new Error(`A process of the service ended with ${how}.`));
      onEnd(how);
      resolve();
    };
    child.once("exit", (code, signal) => end(String(code ?? signal)));
    // A process that could not be started has no exit.
    child.once("error", (error) => child.pid === undefined && end(error.message));
  });
  return {
    worker,
    async stop() {
      const deadline = setTimeout(() => child.kill("SIGKILL"), DRAIN_MS + 1000);
      await worker.stop().catch(() => undefined);
      // A worker of a cluster ends when its channel closes, also if the primary was killed.
      if (child.connected) child.disconnect();
      await ended;
      clearTimeout(deadline);
    },
  };
}
