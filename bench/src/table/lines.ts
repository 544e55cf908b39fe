// What the table measures. Each line is a command in a process of its own, so that none warms up another.
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { policyNamed } from "@socialrec/crs-policy";
import { estimateMean } from "@socialrec/eval";
import { modelNames } from "@socialrec/models";
import { openRun } from "@socialrec/models/node";
import { type Figures, megabytes, named } from "../figures";
import { costOf, timeCommand, withTemporaryFolder } from "../process";
import type { Inputs, RunName } from "./inputs";
import { installedBytes } from "./size";

export interface Line {
  readonly name: string;
  /** Measured once, because it repeats itself already or takes minutes. */
  readonly once?: boolean;
  measure(inputs: Inputs): Promise<Figures>;
}

const ONE_THREAD = ["--threads", "1"];

function bench(...args: string[]): Figures {
  return JSON.parse(timeCommand("bench", [...args, "--json"]).stdout);
}

function once(line: Line): Line {
  return { ...line, once: true };
}

/** A benchmark of a trained run. The name starts with its command. */
function onRun(name: string, run: RunName, ...flags: string[]): Line {
  return once({
    name: `${name}/${run.model}/${run.data}`,
    measure: async (inputs) => bench(name.split("/")[0], (await inputs.run(run)).folder, ...flags),
  });
}

const blend = (data: string): RunName => ({ model: "blend", data });
const ials = (data: string): RunName => ({ model: "ials", data });

/** The whole of `trainer train`. */
function train(run: RunName): Line {
  return once({ name: `train/${run.model}/${run.data}`, measure: async (inputs) => (await inputs.run(run)).figures });
}

function epochs(model: string, data: string, count: number, ...flags: string[]): Line {
  const args = ["--model", model, "--epochs", String(count), ...flags, ...ONE_THREAD];
  return {
    name: `training/${model}${flags.includes("bpr") ? "-bpr" : ""}/${data}`,
    once: data === "yelp1" || data === "yelp10",
    measure: async (inputs) => bench("training", await inputs.data(data), ...args),
  };
}

function accuracy(data: string): Line {
  return once({
    name: `accuracy/blend/${data}`,
    async measure(inputs) {
      const ndcgs: number[] = [];
      for (const flags of [[], ["--seed", "2"], ["--seed", "3"]])
        ndcgs.push((await inputs.run({ ...blend(data), flags })).figures["test NDCG@10"]);
      return { "test NDCG@10, mean of three seeds": estimateMean(ndcgs).mean };
    },
  });
}

function record(model: string): Line {
  return once({
    name: `records/${model}/gowalla`,
    async measure(inputs) {
      const test = join(dirname(await inputs.data("gowalla")), "test.tsv.gz");
      return bench("lists", (await inputs.run({ model, data: "gowalla" })).folder, "--against", test);
    },
  });
}

/** @param limit a sample of the test pairs. The time includes building the policy, which weighs more in a small one. */
function conversations(policy: string, model: string, limit?: number): Line {
  const flags = ["--policy", policy, ...(limit ? ["--limit", String(limit)] : []), ...ONE_THREAD, "--json"];
  const trained = policyNamed(policy).fitting === "trained" ? policy : undefined;
  return {
    name: `conversations/${policy}/${limit ?? "all"}/lastfm`,
    once: !limit,
    async measure(inputs) {
      const { folder, figures } = await inputs.run({ model, data: "lastfm", policy: trained });
      const { conversationsPerSecond } = JSON.parse(timeCommand("simulator", ["run", folder, ...flags]).stdout);
      const seconds = figures.seconds + (figures["seconds for the policy"] ?? 0);
      return { "conversations/s": conversationsPerSecond, "seconds to train": seconds };
    },
  };
}

/** A model that the wasm back end refuses, trained and asked for a list on the tensorflow back end. */
async function beyondWasm(inputs: Inputs): Promise<Figures> {
  const flags = ["--width", "256", "--batch", "2048", "--epochs", "1", "--no-refit", "--limit", "100"];
  const data = await inputs.data("sparse");
  const refused = await withTemporaryFolder((out) =>
    timeCommand("trainer", ["train", data, "--model", "socialcrs", ...flags, "--out", out], 2),
  );
  const native = ["--backend", "tensorflow"];
  const { folder, figures } = await inputs.run({ model: "socialcrs", data: "sparse", flags: [...flags, ...native] });
  const listed = timeCommand("trainer", ["recommend", folder, ...native]);
  return { ...figures, ...named("a list", costOf(listed)), "seconds until wasm refuses": refused.seconds };
}

/** Fixed settings skip the search for them, which is not timed. */
const FIXED_FACTORS = ["--regularization", "300", "--confidence", "20"];
const ONE_CONNECTION = ["--connections", "1", "--requests", "1500"];

export const LINES: readonly Line[] = [
  epochs("socialcrs", "lastfm", 4),
  epochs("socialcrs", "yelp-small", 2),
  ...[[], ["--loss", "bpr"]].flatMap((loss) => [
    epochs("samn", "ciao", 6, ...loss),
    epochs("samn", "epinions", 2, ...loss),
    epochs("samn", "yelp1", 1, ...loss),
  ]),
  epochs("socialcrs", "yelp1", 1),
  epochs("ials", "yelp1", 2, ...FIXED_FACTORS),
  once(epochs("ials", "ciao", 7, "--rounds", "3", "--accuracy")),
  once(epochs("ials", "epinions", 6, "--rounds", "3", "--accuracy")),

  ...["blend", "ials"].flatMap((model) => [train({ model, data: "gowalla" }), record(model)]),
  ...["delicious", "ciao", "epinions"].map(accuracy),
  ...[ials("ciao"), ials("epinions"), ials("gowalla"), blend("gowalla")].map((run) =>
    onRun("lists", run, ...ONE_THREAD),
  ),
  ...["gowalla", "epinions", "ciao", "delicious", "lastfm", "yelp-small", "beauty", "online-retail", "yelp1"].map(
    (data) => onRun("lists/cut", blend(data), "--parts", "cut"),
  ),

  conversations("planner", "blend"),
  conversations("planner", "blend", 1000),
  conversations("reinforce", "socialcrs", 5000),
  conversations("max-entropy", "fm", 5000),
  conversations("abs-greedy", "fm", 1000),
  ...["crm", "ear", "scpr"].map((policy) => conversations(policy, "fm", 3000)),
  conversations("unicorn", "transe", 1000),
  { ...onRun("service/one-process", blend("lastfm")), once: false },
  { ...onRun("service/all-cores", blend("lastfm"), "--processes", String(availableParallelism())), once: false },
  {
    name: "start/blend/lastfm",
    async measure(inputs) {
      const { folder } = await inputs.run(blend("lastfm"));
      const [user] = (await openRun(folder)).dataset.training.users.ids;
      const { seconds } = timeCommand("trainer", ["recommend", folder, "--user", user]);
      return { "seconds of recommend": seconds, "seconds of --help": timeCommand("trainer", ["--help"]).seconds };
    },
  },

  onRun("threads/simulation", blend("lastfm"), "--jobs", "simulation", "--limit", "2500"),
  onRun("threads/evaluation", blend("epinions"), "--jobs", "evaluation"),
  onRun("threads/epochs", ials("epinions"), "--jobs", "ials-epochs"),
  onRun("threads/train", ials("ciao"), "--jobs", "ials-training"),

  ...["yelp1", "yelp10"].flatMap((data) => [
    train(blend(data)),
    onRun("requests/list", blend(data), "--only", "^list$", "--calls", "1000"),
    onRun("service/yes-no", blend(data), ...ONE_CONNECTION),
    onRun("service/options", blend(data), ...ONE_CONNECTION, "--choices", "4"),
  ]),
  onRun("requests/all", blend("shop")),
  onRun("live/sqlite", blend("yelp1"), "--parts", "throughput", "lists", "million"),
  onRun("live/postgres", blend("yelp1"), "--parts", "lag", "--postgres"),
  onRun("live/dated", blend("shop"), "--parts", "throughput", "lists"),

  ...["pairs1m", "pairs10m", "log10m", "online-retail"].map((data) =>
    once({ name: `reading/${data}`, measure: async (inputs) => bench("reading", await inputs.data(data)) }),
  ),
  once({ name: "kernels", measure: async () => bench("kernels") }),
  once({
    name: "size",
    measure: async () =>
      Object.fromEntries(
        ["eval", "graph-data", "models"].map((name) => [`MB of ${name}`, megabytes(installedBytes(name))]),
      ),
  }),

  ...modelNames.map((model) =>
    onRun(
      "requests/skew",
      { model, data: "skewed", flags: ["--epochs", "1", "--limit", "200"] },
      "--only",
      "^list$",
      "everything",
    ),
  ),
  epochs("ials", "yelp10", 2, ...FIXED_FACTORS),
  epochs("samn", "yelp10", 1),
  epochs("socialcrs", "yelp10", 1),
  once({ name: "train/socialcrs-tensorflow/sparse", measure: beyondWasm }),
  train({ model: "socialcrs", data: "yelp10" }),
];
