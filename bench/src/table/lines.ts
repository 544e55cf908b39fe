// What the table measures. Each line is a command in a process of its own, so that none warms up another.
import { policyNamed } from "@socialrec/crs-policy";
import { openRun } from "@socialrec/models/node";
import type { FitTime } from "../ials";
import type { ListSpeed } from "../lists";
import { timeCommand } from "../process";
import { blendAtYelpSize } from "../scale/parts";
import type { Speedup } from "../threads";
import type { Inputs } from "./inputs";

/** A line's figures by their units, such as `seconds`. */
export type Figures = Record<string, number>;

export interface Line {
  readonly name: string;
  /** Measured once, because it repeats itself already or takes minutes. */
  readonly once?: boolean;
  measure(inputs: Inputs): Promise<Figures>;
}

const ONE_THREAD = ["--threads", "1"];

function jsonOf<Json>(program: "bench" | "simulator", args: readonly string[]): Json {
  return JSON.parse(timeCommand(program, [...args, "--json"]).stdout);
}

function training(model: string, data: string, epochs: number, loss?: string): Line {
  const flags = ["--model", model, "--epochs", String(epochs), ...(loss ? ["--loss", loss] : []), ...ONE_THREAD];
  return {
    name: `training/${loss ? `${model}-${loss}` : model}/${data}`,
    async measure(inputs) {
      const json = jsonOf<{ samplesPerSecond: number }>("bench", ["epochs", await inputs.data(data), ...flags]);
      return { "samples/s": json.samplesPerSecond };
    },
  };
}

function ialsFit(data: string, epochs: number): Line {
  return {
    name: `fit/ials/${data}`,
    once: true,
    async measure(inputs) {
      const json = jsonOf<FitTime>("bench", ["ials", await inputs.data(data), "--epochs", String(epochs)]);
      return { seconds: json.seconds, "valid NDCG@10": json.validNdcg, "test NDCG@10": json.testNdcg };
    },
  };
}

function lists(data: string): Line {
  return {
    name: `lists/ials/${data}`,
    once: true,
    async measure(inputs) {
      const json = jsonOf<ListSpeed>("bench", ["lists", await inputs.run(data, "ials"), ...ONE_THREAD]);
      return {
        "users/s": json.usersPerSecond,
        "users/s in the first pass": json.usersPerSecondAtFirst,
        "users/s by recommend --all": json.commandUsersPerSecond,
      };
    },
  };
}

function conversations(policy: string, model: string, limit: number): Line {
  const flags = ["--policy", policy, "--limit", String(limit), ...ONE_THREAD];
  return {
    name: `conversations/${policy}/lastfm`,
    async measure(inputs) {
      const run = await inputs.run("lastfm", model, policyNamed(policy).fitting === "trained" ? policy : undefined);
      const json = jsonOf<{ conversationsPerSecond: number }>("simulator", ["run", run, ...flags]);
      return { "conversations/s": json.conversationsPerSecond };
    },
  };
}

function threads(job: string, data: string, model: string, flags: readonly string[] = []): Line {
  return {
    name: `threads/${job}/${model}/${data}`,
    once: true,
    async measure(inputs) {
      const args = ["threads", await inputs.run(data, model), "--jobs", job, ...flags];
      const { seconds, fromCold, warm, identical } = jsonOf<Record<string, Speedup>>("bench", args)[job];
      if (!identical) throw new Error(`${job} gave another result on two threads than on one.`);
      return { "seconds on one": seconds, "times as fast on two": fromCold, "with workers running": warm };
    },
  };
}

export const LINES: readonly Line[] = [
  training("socialcrs", "lastfm", 4),
  training("socialcrs", "yelp-small", 2),
  { ...training("socialcrs", "yelp1", 1), once: true },
  ...[undefined, "bpr"].flatMap((loss) => [
    training("samn", "ciao", 6, loss),
    training("samn", "epinions", 2, loss),
    training("samn", "yelp1", 1, loss),
  ]),
  ialsFit("ciao", 7),
  ialsFit("epinions", 6),
  lists("ciao"),
  lists("epinions"),
  conversations("reinforce", "socialcrs", 5000),
  conversations("max-entropy", "fm", 5000),
  conversations("abs-greedy", "fm", 1000),
  ...["crm", "ear", "scpr"].map((policy) => conversations(policy, "fm", 3000)),
  conversations("unicorn", "transe", 1000),
  conversations("planner", "blend", 1000),
  threads("evaluation", "epinions", "blend"),
  threads("simulation", "lastfm", "blend", ["--limit", "2500"]),
  threads("ials-epochs", "epinions", "ials"),
  threads("ials-training", "ciao", "ials"),
  {
    name: "start/recommend/lastfm",
    async measure(inputs) {
      const run = await inputs.run("lastfm", "blend");
      const [user] = (await openRun(run)).dataset.training.users.ids;
      return { seconds: timeCommand("trainer", ["recommend", run, "--user", user]).seconds };
    },
  },
  { name: "start/help", measure: async () => ({ seconds: timeCommand("trainer", ["--help"]).seconds }) },
  {
    name: "scale/blend/yelp1",
    once: true,
    async measure({ workspace }) {
      const { train, serve, withOptions } = await blendAtYelpSize({ workspace });
      return {
        "seconds to train": train.seconds,
        "peak MB": train.peakMegabytes,
        "ms a planner turn, median": serve.medianTurnMilliseconds,
        "ms a planner turn, p99": serve.p99TurnMilliseconds,
        "ms a turn with options, median": withOptions.medianTurnMilliseconds,
      };
    },
  },
];
