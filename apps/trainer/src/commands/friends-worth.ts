import { backendOptions, count, defineCommand, percent, table, withInterval } from "@socialrec/common";
import { DEFAULT_MODEL, type FriendsWorth, friendsWorth, modelNames, models } from "@socialrec/models";
import { useThreads } from "@socialrec/models/node";
import { z } from "zod";
import { dataOptions, loadData } from "../data-flags";
import { dataArgument } from "../training";

function verdictOf({ differences }: FriendsWorth): string {
  const { low, high } = differences["real - shuffled"]["ndcg@10"];
  const better = low > 0 ? "better than" : high < 0 ? "worse than" : "not measurably different from";
  return `By NDCG@10, lists made with real friends are ${better} those made with shuffled ones.`;
}

function textOf(worth: FriendsWorth): string {
  const levels = Object.entries(worth.variants).map(([variant, metrics]) => [
    variant,
    ...Object.values(metrics).map(({ mean, low, high }) => withInterval(mean, low, high)),
  ]);
  const changes = Object.entries(worth.differences).map(([pair, metrics]) => [
    pair,
    ...Object.values(metrics).map(({ mean, low, high, relative }) => {
      return `${withInterval(mean, low, high)} ${percent(relative)}`;
    }),
  ]);
  const users = `${count(worth.users)} ${worth.split} users${worth.sampled ? " (a seeded sample)" : ""}`;
  return [
    `${worth.model} on ${users}, with 95% intervals:`,
    table(["friends", ...Object.keys(worth.variants.real)], [...levels, ...changes]),
    verdictOf(worth),
  ].join("\n");
}

export default defineCommand({
  arguments: dataArgument,
  options: z.object({
    model: z.enum(modelNames).default(DEFAULT_MODEL).describe("the model to train three times"),
    split: z.enum(["valid", "test"]).default("test").describe("the pairs to measure on"),
    repeats: z.int().min(1).default(1).describe("seeds to average over, each with its own shuffle"),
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
