// Changes and lists over HTTP: how many, how fast, and at what cost in memory.
import { createHistogram, type RecordableHistogram } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import type { InteractionRow, Random } from "@socialrec/graph-data";
import { type Figures, megabytes } from "../figures";
import { post } from "../http/client";
import { type Service, withService } from "../http/server";
import { inParallel } from "../http/simulated-user";

export interface Load {
  /** A copy of the run, without a log. */
  readonly folder: string;
  readonly users: readonly string[];
  readonly items: readonly string[];
  readonly random: Random;
  /** How long each timed load lasts. */
  readonly seconds: number;
  readonly databaseUrl?: string;
}

/** One interaction in fifty is by a new user. */
const NEW_USERS = 0.02;
const TYPES = ["view", "view", "cart", "purchase"] as const;

function withLive<T>({ folder, databaseUrl }: Load, work: (service: Service) => Promise<T>): Promise<T> {
  return withService(folder, work, { flags: ["--live"], databaseUrl });
}

function anyOf<T>(list: readonly T[], random: Random): T {
  return list[random.int(list.length)];
}

function send({ url }: Service, { users, items, random }: Load, size: number): Promise<unknown> {
  const interactions = Array.from(
    { length: size },
    (): InteractionRow => ({
      user: random.float() < NEW_USERS ? `new-${random.int(1e9)}` : anyOf(users, random),
      item: anyOf(items, random),
      type: anyOf(TYPES, random),
      time: new Date().toISOString(),
    }),
  );
  return post(`${url}/v1/changes`, { id: crypto.randomUUID(), interactions });
}

function list({ url }: Service, user: string): Promise<{ guest: boolean }> {
  return post(`${url}/v1/recommendations`, { user });
}

/** Starts calls on schedule, whether or not the earlier ones are done, and times each from when it was due. */
async function atRate(perSecond: number, seconds: number, call: () => Promise<unknown>): Promise<RecordableHistogram> {
  const microseconds = createHistogram();
  const started = performance.now();
  const calls: Promise<void>[] = [];
  for (let at = 0; at < perSecond * seconds; at++) {
    const due = started + (1000 * at) / perSecond;
    if (due > performance.now()) await setTimeout(due - performance.now());
    calls.push(call().then(() => microseconds.record(Math.max(1, Math.ceil(1000 * (performance.now() - due))))));
  }
  await Promise.all(calls);
  return microseconds;
}

function percentiles(name: string, microseconds: RecordableHistogram): Figures {
  const [median, p99, longest] = [50, 99, 100].map((share) => microseconds.percentile(share) / 1000);
  return { [`${name}MedianMs`]: median, [`${name}P99Ms`]: p99, [`${name}LongestMs`]: longest };
}

async function processorSeconds(service: Service): Promise<number> {
  const { user, system } = await service.usage();
  return (user + system) / 1e6;
}

/** Durable interactions a second: in batches of 100 over one connection, and one by one over 64. */
export function throughput(load: Load): Promise<Figures> {
  return withLive(load, async (service) => {
    const figures: Figures = {};
    for (const [name, size, connections] of [["batched", 100, 1] as const, ["single", 1, 64] as const]) {
      const before = await processorSeconds(service);
      const started = performance.now();
      let sent = 0;
      await inParallel(connections, async () => {
        for (; performance.now() - started < 1000 * load.seconds; sent += size) await send(service, load, size);
      });
      figures[`${name}PerSecond`] = (1000 * sent) / (performance.now() - started);
      figures[`${name}PerProcessorSecond`] = sent / ((await processorSeconds(service)) - before);
    }
    return figures;
  });
}

const LISTS_PER_SECOND = 20;

/** Lists for random users: alone, then beside 1,000 changes a second in batches of ten, then while a run is swapped in. */
export function listsMeanwhile(load: Load): Promise<Figures> {
  return withLive(load, async (service) => {
    const lists = (seconds: number): Promise<RecordableHistogram> =>
      atRate(LISTS_PER_SECOND, seconds, () => list(service, anyOf(load.users, load.random)));
    const beside = async (): Promise<RecordableHistogram> =>
      (await Promise.all([lists(load.seconds), atRate(100, load.seconds, () => send(service, load, 10))]))[0];
    await lists(2);
    const alone = await lists(load.seconds);
    const before = await processorSeconds(service);
    const meanwhile = await beside();
    const processorShare = ((await processorSeconds(service)) - before) / load.seconds;
    service.signal("SIGHUP");
    const swapping = await beside();
    return {
      ...percentiles("alone", alone),
      ...percentiles("meanwhile", meanwhile),
      processorShare,
      ...percentiles("swapping", swapping),
    };
  });
}

/** From sending a new user's first click to one process until another's list knows them, beside 1,000 changes a second. */
export function lag(load: Load): Promise<Figures> {
  return withLive(load, (writer) =>
    withLive(load, async (reader) => {
      const seen = async (): Promise<void> => {
        const user = crypto.randomUUID();
        await post(`${writer.url}/v1/changes`, { interactions: [{ user, item: anyOf(load.items, load.random) }] });
        while ((await list(reader, user)).guest) await setTimeout(20);
      };
      // A rate that is no multiple of the followers' own, so that changes fall at every moment between two looks.
      const [lags] = await Promise.all([
        atRate(7, load.seconds, seen),
        atRate(100, load.seconds, () => send(writer, load, 10)),
      ]);
      return percentiles("lag", lags);
    }),
  );
}

const MILLION = 1_000_000;
const STAGES = 4;

/** Memory after each quarter of a million changes, and the time to start with and without them. */
export async function million(load: Load, batch: number): Promise<Figures> {
  const figures: Figures = {};
  const memory = async (name: string, service: Service): Promise<void> => {
    const { rss, heapUsed, arrayBuffers } = await service.usage();
    figures[`${name}ResidentMb`] = megabytes(rss);
    figures[`${name}HeldMb`] = megabytes(heapUsed + arrayBuffers);
  };
  const timed = async (name: string, work: (service: Service) => Promise<void>): Promise<void> => {
    const started = performance.now();
    await withLive(load, async (service) => {
      figures[`${name}Seconds`] = (performance.now() - started) / 1000;
      figures[`${name}ProcessorSeconds`] = await processorSeconds(service);
      await memory(name, service);
      await work(service);
    });
  };
  await timed("start", async (service) => {
    let sent = 0;
    for (let stage = 1; stage <= STAGES; stage++) {
      const until = (MILLION * stage) / STAGES;
      await inParallel(64, async () => {
        while (sent < until) {
          sent += batch;
          await send(service, load, batch);
        }
      });
      await memory(`after${until}`, service);
    }
  });
  await timed("restart", async () => undefined);
  return figures;
}
