// The study's side of the queue.
import { realpathSync } from "node:fs";
import { hostname } from "node:os";
import { setTimeout } from "node:timers/promises";
import { deserialize, serialize } from "node:v8";
import { InputError } from "@socialrec/graph-data";
import type { Files } from "@socialrec/models";
import { Queue } from "bullmq";
import { VERSION } from "../releases";
import { type Executor, type Outcome, rankOf, type StudyStep, sha256 } from "../tasks";
import {
  type Connection,
  connect,
  inputsOf,
  type JobData,
  KEPT_SECONDS,
  MOST_BYTES,
  outcomesOf,
  PREFIX,
  presenceOf,
  QUEUE,
  TOO_LARGE,
  VERSIONS,
} from "./redis";

const POLL_MS = 250;
const RECONNECTIONS = 30;
/** Workers that are started together with the study get this long to appear. */
const GRACE_MS = 5000;

class Dispatcher implements Executor {
  private readonly queue: Queue<JobData>;
  /** By the step's key. A step leaves when its first outcome arrives, so one that ran twice is counted once. */
  private readonly waiting = new Map<string, (outcome: Outcome) => void>();
  /** The jobs that this command has sent. A failed job that is not among them was left by an earlier command. */
  private readonly sent = new Map<string, { readonly step: StudyStep; input(): Files }>();
  /** How many unfinished steps start from each input. Redis holds it only while there is one. */
  private readonly readers = new Map<string, number>();
  /** Rejects when the queue can no longer be used. */
  private readonly broken: Promise<never>;
  private alone?: { readonly since: number; told: boolean };
  private closed = false;

  constructor(
    private readonly connection: Connection,
    private readonly study: string,
    private readonly log: (message: string) => void,
  ) {
    this.queue = new Queue(QUEUE, { connection: connection.redis, prefix: PREFIX });
    // The same errors reach the commands that they affect.
    this.queue.on("error", () => {});
    this.broken = this.watch();
    this.broken.catch(() => {});
  }

  async run(step: StudyStep, input: () => Files): Promise<Outcome> {
    const outcome = new Promise<Outcome>((resolve) => this.waiting.set(step.key, resolve));
    try {
      await Promise.race([this.send(step, input, this.countReaders(step, 1) === 1), this.broken]);
      return await Promise.race([outcome, this.broken]);
    } catch (error) {
      if (error instanceof InputError) throw error;
      const { shown, describe } = this.connection;
      throw new InputError(
        `Lost Redis at ${shown}: ${describe(error)}\nWhat was finished is saved. Repeat the command.`,
      );
    } finally {
      if (this.countReaders(step, -1) === 0)
        this.connection.redis.hdel(inputsOf(this.study), step.input.key).catch(() => {});
    }
  }

  async close(): Promise<void> {
    const { redis } = this.connection;
    this.closed = true;
    if (redis.status === "ready") {
      // A task that is under way cannot be withdrawn. Its outcome waits in Redis for the study to go on.
      const withdrawn = [...this.waiting.keys()].map((key) => this.queue.remove(this.jobOf(key)));
      const tidied = Promise.allSettled([...withdrawn, redis.del(inputsOf(this.study))]);
      await Promise.race([tidied, setTimeout(GRACE_MS, undefined, { ref: false })]);
    }
    redis.disconnect();
  }

  private jobOf(key: string): string {
    return `${this.study}-${key}`;
  }

  private countReaders({ input }: StudyStep, change: number): number {
    const readers = (this.readers.get(input.key) ?? 0) + change;
    this.readers.set(input.key, readers);
    return readers;
  }

  /** Commands on one connection keep their order, so an input is there before any task that reads it. */
  private async send(step: StudyStep, input: () => Files, withInput: boolean): Promise<void> {
    const { study, queue } = this;
    const { redis } = this.connection;
    const { key, task, name } = step;
    const bytes = withInput ? serialize(input()) : undefined;
    if (bytes && bytes.length > MOST_BYTES) throw new InputError(`${name} cannot be queued: ${TOO_LARGE}`);
    // An earlier run of this study may have left the outcome, or the job: waiting, failed, or under way and so kept.
    await Promise.all([
      bytes && redis.hset(inputsOf(study), step.input.key, bytes),
      redis.expire(inputsOf(study), KEPT_SECONDS),
      queue.remove(this.jobOf(key)),
    ]);
    if (!(await redis.hexists(outcomesOf(study), key)) && this.waiting.has(key) && !this.closed) {
      await queue.add(
        name,
        { study, key, input: step.input.key, task },
        { jobId: this.jobOf(key), priority: rankOf(step), removeOnComplete: true, removeOnFail: { age: KEPT_SECONDS } },
      );
    }
    if (this.waiting.has(key)) this.sent.set(key, { step, input });
  }

  /** Polling cannot miss an outcome across a lost connection, as an event can. */
  private async watch(): Promise<never> {
    const { redis } = this.connection;
    while (!this.closed) {
      await redis.expire(inputsOf(this.study), KEPT_SECONDS);
      await setTimeout(POLL_MS);
      await this.collect();
      await this.resendLost();
      await this.checkWorkers();
    }
    throw new Error("the study has ended.");
  }

  private async collect(): Promise<void> {
    const { redis } = this.connection;
    const outcomes = outcomesOf(this.study);
    for (const key of await redis.hkeys(outcomes)) {
      const bytes = this.waiting.has(key) ? await redis.hgetBuffer(outcomes, key) : null;
      if (bytes === null) continue;
      this.settle(key, deserialize(bytes));
      await redis.hdel(outcomes, key);
    }
    const sent = new Set(this.sent.keys());
    for (const job of await this.queue.getFailed()) {
      if (job?.data.study !== this.study || !sent.has(job.data.key)) continue;
      this.settle(job.data.key, { error: `The queue gave it up: ${job.failedReason}` });
      await job.remove();
    }
  }

  /** Redis restarts from its last snapshot, without what came after. A worker saves an outcome before its job goes. */
  private async resendLost(): Promise<void> {
    const { redis } = this.connection;
    const sent = [...this.sent.values()];
    const queued = await Promise.all(sent.map(({ step }) => redis.exists(this.queue.toKey(this.jobOf(step.key)))));
    for (const { step, input } of sent.filter((_, at) => !queued[at])) {
      await this.send(step, input, !(await redis.hexists(inputsOf(this.study), step.input.key)));
    }
  }

  private settle(key: string, outcome: Outcome): void {
    this.waiting.get(key)?.(outcome);
    this.waiting.delete(key);
    this.sent.delete(key);
  }

  private async checkWorkers(): Promise<void> {
    const { redis, shown } = this.connection;
    if (await redis.exists(presenceOf(VERSION))) {
      this.alone = undefined;
      return;
    }
    this.alone ??= { since: performance.now(), told: false };
    if (performance.now() - this.alone.since < GRACE_MS) return;
    for (const version of await redis.smembers(VERSIONS)) {
      if (version === VERSION || !(await redis.exists(presenceOf(version)))) continue;
      throw new InputError(
        `The workers at ${shown} are of another version (${version}) than this study (${VERSION}). Install the same one everywhere.`,
      );
    }
    if (!this.alone.told) this.log(`Waiting for a worker. Start one with: socialrec-trainer worker --queue ${shown}`);
    this.alone.told = true;
  }
}

/** The study is known by its folder, so a repeated command finds what workers have finished since it was killed. */
export async function openQueue(address: string, folder: string, log: (message: string) => void): Promise<Executor> {
  const study = sha256(`${hostname()} ${realpathSync(folder)}`).slice(0, 16);
  return new Dispatcher(await connect(address, RECONNECTIONS), study, log);
}
