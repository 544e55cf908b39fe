// Carries out what a study's folder lacks, on whichever executor the flags ask for.
import { once } from "node:events";
import { backendOptions, type Invocation } from "@socialrec/common";
import { usableCores, usableMemory } from "@socialrec/graph-data/node/machine";
import { withLock } from "@socialrec/models/node";
import { z } from "zod";
import { ProcessPool } from "./pool";
import { checkAddress } from "./queue/address";
import { Store } from "./store";
import type { Executor, Failure, StudyStep } from "./tasks";
import { type Stage, stepsOf, type Trial } from "./trials";

/** The memory to allow for a worker process: twice what one needs on data of the papers' size. */
const BYTES_PER_PROCESS = 1.5 * 2 ** 30;

export const threadsOption = backendOptions.threads
  .unwrap()
  .optional()
  .describe(
    "trials to run side by side, each in a process of its own on one thread (default: all cores, as far as memory goes)",
  );

export function processCount(threads?: number): number {
  return threads ?? Math.max(1, Math.min(usableCores(), Math.floor(usableMemory() / BYTES_PER_PROCESS)));
}

export const studyOptions = z.object({
  out: z
    .string()
    .min(1)
    .meta({ placeholder: "folder" })
    .describe("the study's folder; what it holds is not done again"),
  threads: threadsOption,
  queue: z
    .string()
    .optional()
    .meta({ placeholder: "redis://…" })
    .describe("hand the trials to `worker` commands, on any machine, through this Redis server"),
  backend: backendOptions.backend,
});

export type StudyInvocation = Invocation<z.output<typeof studyOptions>>;

export class Study {
  readonly store: Store;
  /** The steps that failed in this command. */
  readonly failures: Failure[] = [];
  private executor?: Promise<Executor>;
  private stopped = false;

  constructor(private readonly invocation: StudyInvocation) {
    const { out, queue } = invocation.options;
    if (queue !== undefined) checkAddress(queue);
    this.store = new Store(out);
  }

  /** The steps that these trials still need, each after the one that it builds on. */
  pending(trials: readonly Trial[]): StudyStep[] {
    const pending = new Map<string, StudyStep>();
    const visit = (step: StudyStep["input"], needsFiles: boolean): void => {
      if (!("task" in step)) return;
      const done = needsFiles ? this.store.hasFiles(step) : this.store.result(step) !== undefined;
      visit(step.input, !done);
      if (!done && !pending.has(step.key)) pending.set(step.key, step);
    };
    for (const { measure } of trials) visit(measure, false);
    return [...pending.values()];
  }

  /** Drops what these trials have from that stage on, so that it is done again. */
  forget(trials: readonly Trial[], from: Stage): void {
    for (const step of trials.flatMap((trial) => stepsOf(trial, from))) this.store.forget(step);
  }

  /** Runs `work`, which may call `complete` many times. Ctrl-C stops it at once, and no process outlives it. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    const { interruptibly, log, options } = this.invocation;
    const untilStopped = async (signal: AbortSignal): Promise<T> => {
      const stopped = once(signal, "abort").then(() => {
        log(`Stopped. What was finished is saved in ${options.out}. To go on, repeat the command.`);
        throw signal.reason;
      });
      try {
        return await Promise.race([work(), stopped]);
      } finally {
        this.stopped = true;
        await (await this.executor)?.close();
      }
    };
    this.store.create();
    // The queue knows a study by its folder, so two at once would take each other's outcomes.
    return options.queue === undefined
      ? interruptibly(untilStopped)
      : withLock(options.out, () => interruptibly(untilStopped));
  }

  /** A step that fails is recorded, and costs only the steps that build on it. */
  async complete(trials: readonly Trial[], stage: string): Promise<void> {
    const { onProgress, log } = this.invocation;
    const steps = this.pending(trials);
    if (steps.length === 0 || this.stopped) return;
    this.executor ??= this.start();
    const executor = await this.executor;
    const { store } = this;
    const successes = new Map<string, Promise<boolean>>();
    let done = 0;
    const carryOut = async (step: StudyStep): Promise<boolean> => {
      const { input } = step;
      if (successes.has(input.key) && !(await successes.get(input.key))) {
        done++;
        return false;
      }
      const outcome = await executor.run(step, () => ("task" in input ? store.files(input) : (input.files ?? {})));
      store.save(step, outcome);
      const position = `${++done}/${steps.length}`;
      if ("error" in outcome) {
        this.failures.push(outcome);
        log(`${position} ${step.name} failed: ${outcome.error}`);
        return false;
      }
      const note = `${position} ${step.name}, ${outcome.result.seconds.toFixed(1)} s`;
      onProgress({ stage, done, total: steps.length, note });
      return true;
    };
    onProgress({ stage, done, total: steps.length });
    for (const step of steps) successes.set(step.key, carryOut(step));
    await Promise.all(successes.values());
  }

  private async start(): Promise<Executor> {
    const { options, log } = this.invocation;
    if (options.queue === undefined) return new ProcessPool(processCount(options.threads));
    const { openQueue } = await import("./queue/dispatch");
    return openQueue(options.queue, options.out, log);
  }
}
