import { fileURLToPath } from "node:url";
import type { Files } from "@socialrec/models";
import PQueue from "p-queue";
import workerpool from "workerpool";
import { type Executor, type Outcome, rankOf, type StudyStep, type Task } from "./tasks";

/** The build puts this module and trial-process.js in one folder. */
const PROGRAM = fileURLToPath(new URL("./trial-process.js", import.meta.url));
const ATTEMPTS = 2;

/** Worker processes on this machine. Each is started when it is first needed, and serves many tasks. */
export class ProcessPool implements Executor {
  private readonly processes: ReturnType<typeof workerpool.pool>;
  private readonly waiting: PQueue;
  private closed = false;

  constructor(size: number) {
    this.waiting = new PQueue({ concurrency: size });
    this.processes = workerpool.pool(PROGRAM, {
      workerType: "process",
      maxWorkers: size,
      forkOpts: { serialization: "advanced" },
    });
  }

  run(step: StudyStep, input: () => Files): Promise<Outcome> {
    return this.waiting.add(() => this.perform(step.task, input()), { priority: -rankOf(step) });
  }

  /** A task reports its own errors, so a rejection means that its process died. It then gets a fresh one. */
  async perform(task: Task, input: Files, attempt = 1): Promise<Outcome> {
    try {
      if (this.closed) throw new Error("The pool is closed.");
      return await this.processes.exec("perform", [task, input]);
    } catch (error) {
      if (this.closed) throw error;
      if (attempt < ATTEMPTS) return this.perform(task, input, attempt + 1);
      return { error: `Its process died ${ATTEMPTS} times. If memory ran out, lower --threads.` };
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    this.waiting.clear();
    await this.processes.terminate(true);
  }
}
