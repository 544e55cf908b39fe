// The primary's side of a service: it starts, swaps and stops the workers together, and keeps what they must share.
import { setTimeout } from "node:timers/promises";
import { freeMemory } from "@socialrec/graph-data/node/machine";
import PQueue from "p-queue";
import { SummedMetrics } from "../service/metrics";
import type { Shared } from "../service/shared";
import { rateLimiter } from "../service/visitors";
import { type Member, startHere, startProcess } from "./members";
import { HOLD_MS, type Opened, type Primary, type WorkerSettings } from "./worker";

/** The wait before a process is replaced. It doubles for as long as replacements fail. */
const RETRY_MS = { first: 250, most: 60_000 };
/** A process that is busy for longer is counted as it was at the last look. */
const METRICS_MS = 2000;
/** What a worker gains once it serves: the cache of priors, and requests. */
const GROWTH_BYTES = 100 * 2 ** 20;

export interface ServiceSettings extends Omit<WorkerSettings, "alone"> {
  readonly port: number;
  /** The most processes that may answer requests. */
  readonly processes: number;
  /** Whether memory must be left for training. */
  readonly refreshes: boolean;
  log(message: string): void;
}

export interface Started extends Opened {
  readonly url: string;
  readonly processes: number;
}

/**
 * One at least. Each holds two runs during a swap.
 * @param bytes a worker's peak once it has opened the run
 * @param refreshes whether to leave one worker's room for training
 */
function workersThatFit(free: number, bytes: number, refreshes: boolean): number {
  return Math.max(1, Math.floor(free / (2 * bytes + GROWTH_BYTES)) - Number(refreshes));
}

function within(milliseconds: number, calls: readonly Promise<unknown>[]): Promise<unknown> {
  return Promise.race([Promise.allSettled(calls), setTimeout(milliseconds, 0, { ref: false })]);
}

export class Service {
  /** Rejects if no process is left, and no new one starts. */
  readonly failed: Promise<never>;
  private readonly stopper = new AbortController();
  readonly stopping: AbortSignal = this.stopper.signal;
  private fail!: (error: Error) => void;
  private readonly members = new Set<Member>();
  /** Those of them that take requests. */
  private readonly serving = new Set<Member>();
  /** Starting workers and swapping runs, one at a time. */
  private readonly steps = new PQueue({ concurrency: 1 });
  private readonly metrics = new SummedMetrics<Member>();
  private readonly count: Shared["count"];
  private port: number;
  private url = "";
  private fingerprint?: string;
  private size = 1;
  private alone = true;
  private written = 0;
  private reloadWaits = false;
  private lastLogged?: { readonly message: string; readonly from: Primary };

  constructor(private readonly settings: ServiceSettings) {
    this.port = settings.port;
    this.count = rateLimiter(settings.access.visitors?.rateLimit ?? 0);
    this.failed = new Promise((_, reject) => {
      this.fail = reject;
    });
  }

  /** Resolves once every worker takes requests. The first shows how much memory each needs. */
  start(): Promise<Started> {
    const { processes, refreshes } = this.settings;
    const free = freeMemory();
    const fitting = (bytes: number): number => Math.min(processes, workersThatFit(free, bytes, refreshes));
    return this.steps.add(async () => {
      // A worker holds at least the code that this process does.
      this.alone = fitting(process.memoryUsage.rss()) === 1;
      const [opened] = await this.open(1);
      this.size = this.alone ? 1 : fitting(opened.bytes);
      await this.fill();
      return { ...opened, fingerprint: this.fingerprint ?? "", url: this.url, processes: this.size };
    });
  }

  /** Has every worker read the folder again, and logs the outcome. Calls during a reload share one more. */
  reload(): void {
    if (this.reloadWaits) return;
    this.reloadWaits = true;
    const { log } = this.settings;
    void this.steps.add(async () => {
      this.reloadWaits = false;
      if (this.stopping.aborted || this.members.size === 0) return;
      await this.swap().then(
        () => log(`Reloaded: now serving run ${this.fingerprint}.`),
        (error: Error) =>
          this.stopping.aborted || log(`Not reloaded, and the old run goes on serving. ${error.message}`),
      );
    });
  }

  async needsRefresh(): Promise<boolean> {
    const [member] = this.serving;
    return (await member?.worker.needsRefresh()) === true;
  }

  /** Resolves once the requests that had begun are answered, and every process has ended. */
  async stop(): Promise<void> {
    this.stopper.abort();
    await Promise.all([...this.members].map((member) => member.stop()));
  }

  private primary(): Primary {
    const primary: Primary = {
      count: this.count,
      lastWritten: async () => this.written,
      wrote: async (position) => {
        this.written = Math.max(this.written, position);
      },
      metrics: async () => {
        const note = async (member: Member): Promise<void> => this.metrics.note(member, await member.worker.metrics());
        await within(METRICS_MS, [...this.serving].map(note));
        return this.metrics.text();
      },
      // A worker goes on telling of the run until it has tried it, so this is dropped while that may be under way.
      foundNewRun: () => {
        if (this.steps.pending === 0) this.reload();
      },
      // Every worker meets the same outage, and one of them telling of it is enough.
      log: (message) => {
        if (message === this.lastLogged?.message && primary !== this.lastLogged.from) return;
        this.lastLogged = { message, from: primary };
        this.settings.log(message);
      },
    };
    return primary;
  }

  /** Starts workers, which open the folder's run. If that is newer than the serving one, all move to it. */
  private async open(count: number): Promise<Opened[]> {
    const { alone } = this;
    const { folder, options, access } = this.settings;
    const settings = { folder, access, alone, options: alone ? options : { ...options, threads: 1 } };
    const opened = await Promise.all(
      Array.from({ length: count }, () => {
        const member = alone
          ? startHere(this.primary())
          : startProcess(this.primary(), (how) => this.ended(member, how));
        this.members.add(member);
        return member.worker.open(settings);
      }),
    );
    if (this.members.size === count) this.fingerprint = opened[0]?.fingerprint;
    if (opened.some(({ fingerprint }) => fingerprint !== this.fingerprint)) {
      await this.swap();
      this.settings.log(`Reloaded: now serving run ${this.fingerprint}.`);
    }
    return opened;
  }

  private async fill(): Promise<void> {
    await this.open(this.size - this.members.size);
    // Workers that ask for port 0 share one port only for as long as one of them listens.
    if (this.serving.size === 0 && this.url) this.port = Number(new URL(this.url).port || 80);
    // One at a time, since node:cluster crashes when a port is refused to two workers at once.
    for (const member of this.joining()) {
      if (this.stopping.aborted) return;
      this.url = await member.worker.listen(this.port);
      this.serving.add(member);
    }
  }

  private joining(): Member[] {
    return [...this.members].filter((member) => !this.serving.has(member));
  }

  /** All the workers take the folder's run, or none does. */
  private async swap(): Promise<void> {
    const workers = [...this.members].map(({ worker }) => worker);
    const staged = workers.map((worker) => worker.stage());
    await Promise.allSettled(staged);
    let fingerprints: Set<string>;
    try {
      fingerprints = new Set(await Promise.all(staged));
      if (fingerprints.size > 1) throw new Error("The run was replaced while it was being read.");
    } catch (error) {
      await Promise.allSettled(workers.map((worker) => worker.finishSwap(false)));
      throw error;
    }
    const held = workers.map((worker) => worker.hold());
    await within(HOLD_MS / 2, held);
    const swapped = await Promise.allSettled(workers.map((worker) => worker.finishSwap(true)));
    // One that fails this late has ended or has lost its log, and follows once it is replaced or has the log again.
    if (swapped.every((one) => one.status === "rejected")) throw swapped[0].reason;
    [this.fingerprint] = fingerprints;
  }

  private ended(member: Member, how: string): void {
    this.members.delete(member);
    this.metrics.retire(member);
    if (!this.serving.delete(member) || this.stopping.aborted) return;
    this.settings.log(`A process of the service ended with ${how}, so another is started.`);
    void this.replace(RETRY_MS.first);
  }

  private async replace(wait: number): Promise<void> {
    await setTimeout(wait, 0, { ref: this.serving.size === 0 });
    await this.steps.add(async () => {
      try {
        if (!this.stopping.aborted && this.members.size < this.size) await this.fill();
      } catch (error) {
        await Promise.allSettled(this.joining().map((member) => member.stop()));
        if (this.stopping.aborted) return;
        if (this.serving.size === 0) return this.fail(error as Error);
        this.settings.log(`The new process did not start, and will be tried again. ${(error as Error).message}`);
        void this.replace(Math.min(2 * wait, RETRY_MS.most));
      }
    });
  }
}
