import { backendOptions, count, defineCommand, table, withInterval } from "@socialrec/common";
import { DEFAULT_MODEL, modelNames, models, type ReplayScores, replay } from "@socialrec/models";
import { useThreads } from "@socialrec/models/node";
import { z } from "zod";
import { dataOptions, loadData } from "../data-flags";
import { dataArgument } from "../training";

const date = z.string().min(1).meta({ placeholder: "date" });

function rowOf(name: string, { orders, ...scores }: ReplayScores): string[] {
  return [name, count(orders), ...Object.values(scores).map(({ mean, low, high }) => withInterval(mean, low, high))];
}

export default defineCommand({
  arguments: dataArgument,
  options: z.object({
    from: date.describe("train on what happened before this date, such as 2024-03-01, and replay the rest"),
    until: date.optional().describe("stop before this date"),
    model: z.enum(modelNames).default(DEFAULT_MODEL).describe("the model to train"),
    ...backendOptions,
    ...dataOptions,
  }),
  registries: { model: { members: models } },
  async run({ args: [path], options, chosen, onProgress, log }) {
    const { from, until, model, seed, backend, threads, splitBy, validShare, testShare } = options;
    const dataset = await loadData(path, { ...options, keepLineOrder: true }, log);
    useThreads(threads);
    const split = { splitBy, validShare, testShare };
    const report = await replay(dataset, {
      from,
      until,
      split,
      model,
      options: chosen.model,
      seed,
      backend,
      threads,
      onProgress,
    });
    const rows = [
      rowOf("customers", report.customers),
      rowOf("carts", report.carts),
      rowOf("carts, by together", report.together),
    ];
    const heading = ["NDCG@10, with 95% intervals", "orders", model, "best sellers, 2 days", "best sellers, 10 days"];
    return { json: { model, from, ...report }, text: table(heading, rows) };
  },
});
