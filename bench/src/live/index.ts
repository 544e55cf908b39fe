import { defineCommand, runArgument, seedOption } from "@socialrec/common";
import { Random } from "@socialrec/graph-data";
import { openRun, saveRun } from "@socialrec/models/node";
import { z } from "zod";
import { Postgres } from "../../../packages/live/test/postgres";
import { type Figures, named, outputOf } from "../figures";
import { withTemporaryFolder } from "../process";
import { kills } from "./kills";
import { type Load, lag, listsMeanwhile, million, throughput } from "./load";

const PARTS = ["throughput", "lists", "lag", "kills", "million"] as const;

export default defineCommand({
  arguments: runArgument,
  options: z.object({
    parts: z
      .array(z.enum(PARTS))
      .default(["throughput", "lists"])
      .describe("what to measure, each on a copy of the run"),
    postgres: z.boolean().default(false).describe("keep the log in a temporary PostgreSQL, and not in SQLite"),
    seconds: z.int().min(1).max(120).default(10).describe("how long each timed load lasts"),
    kills: z.int().min(2).max(1000).default(100).describe("how often to kill the service"),
    batch: z.int().min(1).max(1000).default(100).describe("the size of the batches that make up the million"),
    seed: seedOption,
  }),
  async run({ args: [source], options }) {
    // The benchmark must never write to a database that the shell happens to name.
    delete process.env.SOCIALREC_DATABASE_URL;
    const run = await openRun(source);
    const { users, items } = run.dataset.training;
    const postgres = options.postgres ? await Postgres.create(true) : undefined;
    const parts: Record<(typeof PARTS)[number], (load: Load) => Promise<Figures>> = {
      throughput,
      lists: listsMeanwhile,
      lag,
      kills: (load) => kills(load, options.kills, postgres),
      million: (load) => million(load, options.batch),
    };
    const figures: Figures = {};
    try {
      for (const part of options.parts) {
        const measured = await withTemporaryFolder(async (folder) => {
          await saveRun(run, folder);
          return parts[part]({
            ...{ folder, users: users.ids, items: items.ids, seconds: options.seconds },
            random: new Random(options.seed, part),
            databaseUrl: await postgres?.newDatabase(),
          });
        });
        Object.assign(figures, named(part, measured));
      }
    } finally {
      await postgres?.remove();
    }
    return outputOf(figures);
  },
});
