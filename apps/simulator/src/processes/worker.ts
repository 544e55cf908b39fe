// What answers requests: one run behind one HTTP server. A service has one in each of its processes.
import { setImmediate, setTimeout } from "node:timers/promises";
import type { Run } from "@socialrec/models";
import { canConverse, type LiveOptions, rulesOf } from "../live";
import type { Access } from "../service/access";
import { createApp } from "../service/app";
import { Metrics, type MetricValues } from "../service/metrics";
import { type PageFile, readPage } from "../service/page";
import { type Listening, listen } from "../service/server";
import type { Shared } from "../service/shared";
import { openSource, type Source } from "../service/source";

/** The longest that requests wait for a swap. Only a process that hangs, or a log that does, makes one this long. */
export const HOLD_MS = 1000;

/** What a worker may ask of the primary. */
export interface Primary extends Shared {
  /** The last position of the log that any worker has acknowledged. */
  lastWritten(): Promise<number>;
  foundNewRun(): void;
}

export interface WorkerSettings {
  readonly folder: string;
  readonly options: LiveOptions & { readonly live: boolean };
  readonly access: Access & { readonly address: string };
  /** Whether the service has no other process. */
  readonly alone: boolean;
}

export interface Opened {
  readonly fingerprint: string;
  readonly model: string;
  readonly converses: boolean;
  readonly hasPage: boolean;
  /** The most memory that the process has held so far. */
  readonly bytes: number;
}

/** A new run that is ready, and waits to be swapped in or dropped. */
interface Staged {
  decide(swap: boolean): void;
  readonly swapped: Promise<unknown>;
}

/** The primary calls its public methods, so they take and give only what JSON can hold. */
export class Worker {
  private opened!: { settings: WorkerSettings; source: Source; metrics: Metrics; page: Map<string, PageFile> };
  private server?: Listening;
  private beforeSwap?: (run: Run) => Promise<void>;
  private staged?: Staged;
  private held?: Promise<unknown>;
  private asking?: Promise<void>;
  private stopping?: Promise<void>;

  constructor(private readonly primary: Primary) {}

  async open(settings: WorkerSettings): Promise<Opened> {
    const [source, page] = await Promise.all([
      openSource(settings.folder, settings.options, {
        report: (message) => this.primary.log(message),
        onNewRun: () => this.primary.foundNewRun(),
        beforeSwap: async (run) => this.beforeSwap?.(run),
      }),
      readPage(),
    ]);
    this.opened = { settings, source, page, metrics: new Metrics(source) };
    const { run } = source;
    return {
      fingerprint: run.fingerprint,
      model: run.manifest.model,
      converses: canConverse(run),
      hasPage: page.size > 0,
      bytes: 1024 * process.resourceUsage().maxRSS,
    };
  }

  /** @returns the service's address */
  async listen(port: number): Promise<string> {
    const { settings, ...parts } = this.opened;
    const { options, access, alone } = settings;
    const app = createApp({
      ...parts,
      rules: rulesOf(options),
      synonyms: options.synonyms,
      access,
      shared: this.primary,
    });
    this.server = await listen(app, access.address, port, alone ? undefined : () => this.inStep());
    return this.server.url;
  }

  /** Opens and tries the folder's run, and gives its fingerprint. The old one serves until `finishSwap`. */
  stage(): Promise<string> {
    return new Promise((ready, failed) => {
      this.beforeSwap = (run) =>
        new Promise((swap, drop) => {
          this.staged = { swapped, decide: (agreed) => (agreed ? swap() : drop(new Error("Another process failed."))) };
          ready(run.fingerprint);
        });
      const swapped = this.opened.source.reload();
      swapped.catch(failed);
    });
  }

  /** Makes new requests wait for the staged run, so that no one who has seen it elsewhere gets the old one here. */
  async hold(): Promise<void> {
    const held = Promise.race([this.staged?.swapped.catch(() => undefined), setTimeout(HOLD_MS, 0, { ref: false })]);
    this.held = held;
    void held.then(() => {
      if (this.held === held) this.held = undefined;
    });
  }

  /** @param swap false drops the staged run */
  async finishSwap(swap: boolean): Promise<void> {
    const { staged } = this;
    this.staged = undefined;
    staged?.decide(swap);
    await (swap ? staged?.swapped : staged?.swapped.catch(() => undefined));
  }

  metrics(): Promise<MetricValues> {
    return this.opened.metrics.registry.getMetricsAsJSON();
  }

  async needsRefresh(): Promise<boolean> {
    return (await this.opened.source.live?.needsRefresh()) === true;
  }

  /** Answers the requests that have begun, and closes the log. */
  stop(): Promise<void> {
    this.stopping ??= Promise.resolve(this.server?.drain()).finally(() => this.opened?.source.close());
    return this.stopping;
  }

  /** What a request must wait for, to see all that any process had answered before it came. */
  private inStep(): Promise<unknown> | undefined {
    const { live } = this.opened.source;
    if (!live) return this.held;
    // The requests that arrive together share one question. A later one must ask again.
    this.asking ??= setImmediate().then(async () => {
      this.asking = undefined;
      await live.reach(await this.primary.lastWritten());
    });
    return Promise.all([this.held, this.asking]);
  }
}

export type WorkerCalls = Pick<Worker, keyof Worker>;
