import { stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { BackendOptions, Run } from "@socialrec/models";
import { openRun } from "@socialrec/models/node";
import PQueue from "p-queue";
import type { Changes } from "./changes";
import { type Batch, batchOf, commit, groupSize, LIMITS, type Receipt } from "./commit";
import { LogUnavailableError } from "./database";
import { Follower, type Pace, UNSERVED_STEP } from "./follower";
import { type ChangeLog, databaseUrlOf, type LogOptions, openLogOf } from "./log";

/** How often the log is asked for other processes' changes, and the folder for a new run. */
const POLL_MS = 100;
const WATCH_MS = 500;

export interface LiveOptions extends LogOptions, BackendOptions {
  /** Called with a run that has caught up, before it serves. If it throws, the run is not used. */
  readonly prepare?: (run: Run) => void | Promise<void>;
  /** Called in place of swapping, twice a second from when the folder has a new run until `reload` has tried it. */
  readonly onNewRun?: () => void;
  /** Told, in a sentence, of a new run, of an outage and of its end. */
  readonly report?: (message: string) => void;
}

export interface LiveStatus {
  /** The run holds every change up to this position of the log. */
  readonly position: number;
  /** The changes that the log had beyond that when it was last asked. */
  readonly behind: number;
  /** The time since the run was last known to hold the whole log. */
  readonly lagSeconds: number;
  /** False from a failed read or write until the next one of its kind succeeds. */
  readonly available: boolean;
  /** Changes of the log that this run refuses. */
  readonly skipped: number;
  /** Changes that this process has written. */
  readonly written: number;
}

interface Waiting extends Batch {
  settle(outcome: Receipt | Error): void;
}

/** Changes whenever the folder's run does, since a manifest is replaced and never edited. */
async function stampOf(folder: string): Promise<string | undefined> {
  const found = await stat(join(folder, "manifest.json")).catch(() => undefined);
  return found && `${found.ino} ${found.mtimeMs}`;
}

/** A run that takes durable changes, follows those of other processes, and gives way to a newer run in its folder. */
export class LiveRun {
  /** Whatever moves the serving run through the log, one at a time. */
  private readonly steps = new PQueue({ concurrency: 1 });
  private readonly reloads = new PQueue({ concurrency: 1 });
  private readonly closing = new AbortController();
  private readonly waiting: Waiting[] = [];
  private waitingChanges = 0;
  private readonly failing = new Set<"read" | "write">();
  private head = 0;
  private written = 0;
  private caughtUpAt = performance.now();

  /** Use `openLive`. */
  constructor(
    private readonly folder: string,
    private readonly log: ChangeLog,
    private follower: Follower,
    private stamp: string | undefined,
    private readonly options: LiveOptions,
  ) {
    void this.every(POLL_MS, () => this.catchUp());
    void this.every(WATCH_MS, () => this.watch());
  }

  /** The run that serves now. Read it anew after each `await`, since a run that has been replaced is disposed of. */
  get run(): Run {
    return this.follower.run;
  }

  get status(): LiveStatus {
    const { position, skipped } = this.follower;
    const lagSeconds = (performance.now() - this.caughtUpAt) / 1000;
    const available = this.failing.size === 0;
    return {
      position,
      behind: Math.max(0, this.head - position),
      lagSeconds,
      available,
      skipped,
      written: this.written,
    };
  }

  /**
   * Adds a batch to the log, all or none, and resolves once it is durable and `run` reflects it.
   * @param changes what `run.update` takes, and optionally an `id`. A second batch with that id adds nothing.
   * @throws InputError that names the bad row, or LogUnavailableError, after which a retry with the same id is safe
   */
  async write(changes: Changes & { readonly id?: string | number | null }): Promise<Receipt> {
    const batch = batchOf(changes);
    if (this.closing.signal.aborted) throw new LogUnavailableError("The log of changes has been closed.");
    if (this.waitingChanges + batch.count > LIMITS.waiting) {
      throw new LogUnavailableError(`${this.waitingChanges} changes are waiting for the database.`);
    }
    this.waitingChanges += batch.count;
    return new Promise((resolve, reject) => {
      const settle = (outcome: Receipt | Error): void =>
        (outcome instanceof Error ? reject : resolve)(outcome as Receipt);
      if (this.waiting.push({ ...batch, settle }) === 1) this.commitSoon();
    });
  }

  /** Applies what other processes have written. It happens ten times a second anyway. */
  catchUp(): Promise<void> {
    return this.steps.add(() => this.read());
  }

  /**
   * Resolves once `run` reflects a batch that another process wrote, or as soon as the log cannot be read.
   * @param position from that batch's receipt
   */
  async reach(position: number): Promise<void> {
    const isBehind = (): boolean => this.follower.position < position && !this.failing.has("read");
    if (isBehind()) await this.steps.add(async () => isBehind() && this.read().catch(() => undefined));
  }

  /** Whether the log has changes that the run was not trained on, or forgotten users who are yet to be erased. */
  async needsRefresh(): Promise<boolean> {
    const { log: trainedOn } = this.run.manifest;
    const trainedUntil = trainedOn?.id === this.log.id ? trainedOn.position : 0;
    return this.follower.position > trainedUntil || (await this.log.toErase()).length > 0;
  }

  /** Opens the folder's run, brings it up to date and swaps it in. If that fails, the old one goes on. */
  reload(): Promise<Run> {
    return this.reloads.add(async () => {
      const stamp = await stampOf(this.folder);
      let run: Run | undefined;
      try {
        run = await openRun(this.folder, this.options);
        // The first change would otherwise build the model in one step, while requests wait.
        await run.warmUp({ planner: false });
        const next = await follow(run, this.log, this.options, { signal: this.closing.signal });
        // Writes wait only for what arrived while the new run was being prepared.
        await this.steps.add(async () => {
          await next.catchUp(await this.log.head(), { signal: this.closing.signal });
          this.run.dispose();
          this.follower = next;
        });
        this.stamp = stamp;
        return run;
      } catch (error) {
        run?.dispose();
        // A run that is damaged is not tried again, but one that only lacked the log is.
        if (!(error instanceof LogUnavailableError)) this.stamp = stamp;
        throw error;
      }
    });
  }

  /** Finishes the writes that have begun, closes the log and disposes of the run. */
  async close(): Promise<void> {
    if (this.closing.signal.aborted) return;
    this.closing.abort();
    await this.reloads.onIdle();
    await this.steps.onIdle();
    await this.log.close();
    this.run.dispose();
  }

  private read(): Promise<void> {
    return this.noting("read", async () => {
      const asked = performance.now();
      this.head = await this.log.head();
      // Another process has written, and this one may never be sent a batch with which to find that it can.
      if (this.head > this.follower.position) this.succeeded("write");
      await this.follower.catchUp(this.head, { signal: this.closing.signal });
      this.caughtUpAt = asked;
    });
  }

  private commitSoon(): void {
    void this.steps.add(async () => {
      const group = this.waiting.splice(0, groupSize(this.waiting, this.follower));
      if (this.waiting.length > 0) this.commitSoon();
      const outcomes = await this.noting("write", () => commit(this.log, this.follower, group)).catch(
        (error: Error) => {
          // Those behind would each wait for the same time-out.
          if (error instanceof LogUnavailableError) group.push(...this.waiting.splice(0));
          return group.map(() => error);
        },
      );
      for (const [at, { count, settle }] of group.entries()) {
        this.waitingChanges -= count;
        const outcome = outcomes[at];
        if (!(outcome instanceof Error || outcome.duplicate)) this.written += count;
        settle(outcome);
      }
    });
  }

  private async watch(): Promise<void> {
    const stamp = await stampOf(this.folder);
    if (stamp === undefined || stamp === this.stamp || this.reloads.pending > 0 || this.failing.has("read")) return;
    if (this.options.onNewRun) return this.options.onNewRun();
    await this.reload().then(
      ({ fingerprint }) => this.options.report?.(`Reloaded: now serving run ${fingerprint}.`),
      (error: Error) => {
        if (this.closing.signal.aborted) return;
        this.options.report?.(`Not reloaded, and the old run goes on serving. ${error.message}`);
      },
    );
  }

  /** Reports the first failure of an outage, and its end. */
  private async noting<T>(kind: "read" | "write", work: () => Promise<T>): Promise<T> {
    try {
      const result = await work();
      this.succeeded(kind);
      return result;
    } catch (error) {
      if (this.failing.size === 0 && !this.closing.signal.aborted) this.options.report?.((error as Error).message);
      this.failing.add(kind);
      throw error;
    }
  }

  private succeeded(kind: "read" | "write"): void {
    if (this.failing.delete(kind) && this.failing.size === 0) this.options.report?.("The log of changes works again.");
  }

  /** Until closing. The work reports its own failures, and the timer does not keep the process alive. */
  private async every(milliseconds: number, work: () => Promise<void>): Promise<void> {
    for (;;) {
      await setTimeout(milliseconds, undefined, { ref: false });
      if (this.closing.signal.aborted) return;
      await work().catch(() => undefined);
    }
  }
}

async function follow(run: Run, log: ChangeLog, options: LiveOptions, pace: Pace): Promise<Follower> {
  const follower = await Follower.start(run, log, (message) => options.report?.(message));
  await follower.catchUp(await log.head(), pace);
  await options.prepare?.(run);
  await follower.catchUp(await log.head(), pace);
  return follower;
}

/**
 * Opens the run in a folder with its log, which is created if there is none, and applies the log to it.
 * @param folder a saved run
 * @param options where the log is kept, the back end, and who is told of new runs and outages
 * @example
 * const live = await openLive("runs/shop");
 * await live.write({ id: "order-1001", interactions: [{ user: "ann", item: "dune", type: "purchase" }] });
 * live.run.recommend("ann");
 */
export async function openLive(folder: string, options: LiveOptions = {}): Promise<LiveRun> {
  const databaseUrl = databaseUrlOf(options);
  const stamp = await stampOf(folder);
  const run = await openRun(folder, options);
  let log: ChangeLog | undefined;
  try {
    log = await openLogOf(folder, databaseUrl);
    return new LiveRun(folder, log, await follow(run, log, options, { step: UNSERVED_STEP }), stamp, options);
  } catch (error) {
    run.dispose();
    await log?.close();
    throw error;
  }
}
