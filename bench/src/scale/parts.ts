// The parts of `bench scale`. Each runs real commands in processes of their own, and returns its figures.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pairRows, Random } from "@socialrec/graph-data";
import type { ModelName } from "@socialrec/models";
import { openRun } from "@socialrec/models/node";
import { withServiceOn } from "../http/server";
import { converse, type TurnClient, turnClient } from "../http/simulated-user";
import { type Cost, type Timing, timeCommand } from "../process";
import { median } from "../timing";
import { type DataName, dataFolder, FIRST_USER } from "./data";
import type { LifeCycle } from "./life-cycle";

export interface Setup {
  /** A folder for the generated data, which is kept between calls, and for the runs, which are not. */
  readonly workspace: string;
  /** Of the commands that train. All cores if left out. */
  readonly threads?: number;
}

const costOf = ({ seconds, processorSeconds, peakMegabytes }: Timing): Cost => ({
  seconds,
  processorSeconds,
  peakMegabytes,
});

const threadsOf = ({ threads }: Setup): string[] => (threads === undefined ? [] : ["--threads", String(threads)]);

async function withRunFolder<T>({ workspace }: Setup, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = join(workspace, `run-${process.pid}`);
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export interface Serving {
  /** A planner turn over HTTP, on one connection. The first turn of a conversation scores the catalogue for the user. */
  readonly medianTurnMilliseconds: number;
  readonly p99TurnMilliseconds: number;
  readonly processorMillisecondsPerTurn: number;
  readonly peakMegabytes: number;
}

/** Holds conversations about validation pairs with `simulator serve`. The first tenth of them warm it up. */
async function serving(folder: string, conversations: number, choices?: number): Promise<Serving> {
  const run = await openRun(folder);
  run.dispose();
  const { training, valid } = run.dataset;
  const [users, random] = [pairRows(valid.pairs), new Random(1)];
  return withServiceOn(folder, async ({ url, usage }) => {
    const post = turnClient(url);
    const play = async (count: number): Promise<number[]> => {
      const times: number[] = [];
      const ask: TurnClient = async (request) => {
        const started = performance.now();
        const reply = await post({ ...request, choices });
        times.push(performance.now() - started);
        return reply;
      };
      for (let played = 0; played < count; played++) {
        const pair = random.int(users.length);
        await converse(ask, training, { user: users[pair], target: valid.pairs.indices[pair] }, 1);
      }
      return times.sort((a, b) => a - b);
    };
    await play(conversations / 10);
    const before = await usage();
    const times = await play(conversations);
    const after = await usage();
    return {
      medianTurnMilliseconds: median(times),
      p99TurnMilliseconds: times[Math.floor(0.99 * times.length)],
      processorMillisecondsPerTurn: (after.user + after.system - before.user - before.system) / 1000 / times.length,
      peakMegabytes: Math.round(after.maxRSS / 1024),
    };
  });
}

export interface BlendFigures {
  readonly train: Cost;
  readonly "ndcg@10": number;
  readonly serve: Serving;
  /** The same with four options in a question. */
  readonly withOptions: Serving;
}

/** At Yelp*'s size: `trainer train` with its defaults, then the planner's turns. */
export async function blendAtYelpSize(setup: Setup): Promise<BlendFigures> {
  const data = await dataFolder(setup.workspace, "yelp1");
  return withRunFolder(setup, async (out) => {
    const trained = timeCommand("trainer", ["train", data, "--out", out, "--json", ...threadsOf(setup)]);
    const ndcg: number = JSON.parse(trained.stdout).test["ndcg@10"];
    return {
      train: costOf(trained),
      "ndcg@10": ndcg,
      serve: await serving(out, 200),
      withOptions: await serving(out, 200, 4),
    };
  });
}

export type MeasuredLifeCycle = LifeCycle & Cost;

async function lifeOf(
  setup: Setup,
  model: ModelName,
  name: DataName,
  out: string,
  flags: string[] = [],
): Promise<MeasuredLifeCycle> {
  const data = await dataFolder(setup.workspace, name);
  const args = ["life-cycle", data, "--model", model, "--out", out, "--json", ...threadsOf(setup), ...flags];
  const timing = timeCommand("bench", args);
  return { ...(JSON.parse(timing.stdout) as LifeCycle), ...costOf(timing) };
}

export interface Growth {
  readonly model: ModelName;
  readonly yelp1: MeasuredLifeCycle;
  readonly yelp10: MeasuredLifeCycle;
  /** How many times an epoch's processor time and peak memory grow. */
  readonly epochGrowth?: { readonly time: number; readonly memory: number };
  /** At ten times the size. */
  readonly recommend: Cost;
  readonly serve: Serving;
}

export const GROWING_MODELS: readonly ModelName[] = ["ials", "blend", "samn", "socialcrs"];

/** Fixed settings skip the search for them, which would only add epochs. `blend` is otherwise trained in full. */
const FACTORS = ["--regularization", "300", "--confidence", "20"];
const GROWTH_FLAGS: Partial<Record<ModelName, string[]>> = {
  blend: ["--epochs", "6", "--refit", ...FACTORS],
  ials: ["--epochs", "2", ...FACTORS],
};

/** At Yelp*'s size and ten times that: the life cycle with one epoch, then `recommend` and `serve`. */
export async function growthOf(setup: Setup, model: ModelName): Promise<Growth> {
  const flags = GROWTH_FLAGS[model];
  return withRunFolder(setup, async (out) => {
    const yelp1 = await lifeOf(setup, model, "yelp1", out, flags);
    const yelp10 = await lifeOf(setup, model, "yelp10", out, flags);
    const [small, large] = [yelp1.epoch, yelp10.epoch];
    const epochGrowth = small &&
      large && {
        time: large.processorSeconds / small.processorSeconds,
        memory: large.peakMegabytes / small.peakMegabytes,
      };
    const recommend = costOf(timeCommand("trainer", ["recommend", out, "--user", FIRST_USER]));
    return { model, yelp1, yelp10, epochGrowth, recommend, serve: await serving(out, 20) };
  });
}

export interface Skew {
  readonly model: ModelName;
  readonly plain: MeasuredLifeCycle;
  readonly skewed: MeasuredLifeCycle;
}

/** The same life cycle on ordinary data, and on that data with every skew added. */
export async function skewOf(setup: Setup, model: ModelName): Promise<Skew> {
  return withRunFolder(setup, async (out) => ({
    model,
    plain: await lifeOf(setup, model, "plain", out),
    skewed: await lifeOf(setup, model, "skewed", out),
  }));
}

export interface BeyondWasm {
  readonly refusal: Cost & { readonly message: string };
  readonly train: Cost;
  readonly recommend: Cost & { readonly items: number };
}

/** A model that the wasm back end refuses, then trained, saved and asked for a list on the tensorflow back end. */
export async function beyondWasm(setup: Setup): Promise<BeyondWasm> {
  const data = await dataFolder(setup.workspace, "sparse");
  const native = ["--backend", "tensorflow", "--json", ...threadsOf(setup)];
  return withRunFolder(setup, async (out) => {
    const model = ["--model", "socialcrs", "--width", "256", "--batch", "2048"];
    const args = ["train", data, ...model, "--epochs", "1", "--no-refit", "--limit", "100", "--out", out];
    const refused = timeCommand("trainer", args, 2);
    const trained = timeCommand("trainer", [...args, ...native]);
    const listed = timeCommand("trainer", ["recommend", out, "--user", FIRST_USER, ...native]);
    return {
      refusal: { ...costOf(refused), message: refused.stderr.trim().split("\n").at(-1) ?? "" },
      train: costOf(trained),
      recommend: { ...costOf(listed), items: JSON.parse(listed.stdout).items.length },
    };
  });
}
