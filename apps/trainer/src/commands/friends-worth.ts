import { backendOptions, count, defineCommand, figure, percent, table, withInterval } from "@socialrec/common";
import { DEFAULT_POLICY, policies } from "@socialrec/crs-policy";
import type { Estimate } from "@socialrec/eval";
import {
  DEFAULT_MODEL,
  type FriendsComparison,
  type FriendsWorth,
  friendsWorth,
  modelNames,
  models,
} from "@socialrec/models";
import { useThreads } from "@socialrec/models/node";
import { z } from "zod";
import { dataOptions, loadData } from "../data-flags";
import { dataArgument } from "../training";

const shown = ({ mean, low, high }: Estimate): string => withInterval(mean, low, high);

function verdictOf({ low, high }: Estimate, [above, below]: readonly [string, string]): string {
  return low > 0 ? `${above} than` : high < 0 ? `${below} than` : "not measurably different from";
}

function everyoneTable({ variants, differences }: FriendsComparison): string {
  const levels = Object.entries(variants).map(([variant, metrics]) => [variant, ...Object.values(metrics).map(shown)]);
  const changes = Object.entries(differences).map(([pair, metrics]) => [
    pair,
    ...Object.values(metrics).map((change) => `${shown(change)} ${percent(change.relative)}`),
  ]);
  return table(["friends", ...Object.keys(variants.real)], [...levels, ...changes]);
}

function historyRows(metric: string, items: string, group?: FriendsComparison): (string | number)[][] {
  if (!group) return [];
  const { users, variants, differences } = group;
  const changes = [differences["real - shuffled"], differences["real - none"]].map((one) => shown(one[metric]));
  return [[metric, items, users, figure(variants.real[metric].mean), ...changes]];
}

function historyTable({ byHistory }: FriendsWorth): string {
  return table(
    ["", "items", "users", "real", "real - shuffled", "real - none"],
    [
      ...byHistory.flatMap((group) => historyRows("ndcg@10", group.items, group)),
      ...byHistory.flatMap(({ items, turns }) => historyRows("sr@15", items, turns)),
      ...byHistory.flatMap(({ items, turns }) => historyRows("averageTurns", items, turns)),
    ],
  );
}

function textOf(worth: FriendsWorth): string {
  const { turns, split } = worth;
  const users = `${count(worth.users)} ${split} users${worth.sampled ? " (a seeded sample)" : ""}`;
  const lists = verdictOf(worth.differences["real - shuffled"]["ndcg@10"], ["better", "worse"]);
  const lines = [
    `${worth.model} on ${users}, with 95% intervals:`,
    everyoneTable(worth),
    `By NDCG@10, lists made with real friends are ${lists} those made with shuffled ones.`,
  ];
  if (turns) {
    const length = verdictOf(turns.differences["real - shuffled"].averageTurns, ["longer", "shorter"]);
    lines.push(
      `\n${worth.policy} in the conversations of ${count(turns.users)} ${split} users:`,
      everyoneTable(turns),
      `Conversations with real friends are ${length} those with shuffled ones.`,
    );
  }
  if (worth.byHistory.length > 0) {
    lines.push("\nTrained again, with some people's histories cut to this many items:", historyTable(worth));
  }
  return lines.join("\n");
}

export default defineCommand({
  arguments: dataArgument,
  options: z.object({
    model: z.enum(modelNames).default(DEFAULT_MODEL).describe("the model to train with real, shuffled and no friends"),
    policy: z
      .enum(Object.keys(policies))
      .optional()
      .describe(`who leads the conversations (default: ${DEFAULT_POLICY}, where items have attributes)`),
    conversations: z.int().min(0).default(5000).describe("the most to play with each model; 0 measures lists alone"),
    byHistory: z
      .boolean()
      .default(true)
      .describe("train three more times, with some histories cut to 0 or to 1-3 items"),
    split: z.enum(["valid", "test"]).default("test").describe("the pairs to measure on"),
    repeats: z.int().min(1).default(1).describe("seeds to average over, each with its own shuffle and cut"),
    ...backendOptions,
    ...dataOptions,
  }),
  registries: { model: { members: models } },
  async run({ args: [path], options, chosen, onProgress, log }) {
    if (!models[options.model].social) log(`${options.model} does not read friends, so they will be worth nothing.`);
    const dataset = await loadData(path, options, log);
    useThreads(options.threads);
    const worth = await friendsWorth(dataset, { ...options, options: chosen.model, onProgress });
    return { json: worth, text: textOf(worth) };
  },
});
