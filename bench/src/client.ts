import { conversationFigures, defineCommand, seedOption, table } from "@socialrec/common";
import { protocolOf } from "@socialrec/crs-policy";
import type { Outcome } from "@socialrec/eval";
import { emptyRelation } from "@socialrec/graph-data";
import { readDataset } from "@socialrec/graph-data/node";
import { train } from "@socialrec/models";
import { saveRun } from "@socialrec/models/node";
import { z } from "zod";
import { type Service, withService } from "./http/server";
import { converse, inParallel, turnClient } from "./http/simulated-user";
import { withTemporaryFolder } from "./process";

const CONNECTIONS = 8;

export default defineCommand({
  arguments: { "<data>": "a data folder" },
  options: z.object({
    limit: z.int().min(1).optional().describe("play a seeded sample of this many test pairs, instead of all"),
    repeat: z
      .boolean()
      .default(false)
      .describe("play once more with the user's own items left as candidates, as the simulator leaves them"),
    seed: seedOption,
  }),
  async run({ args: [folder], options: { limit, repeat: alsoRepeat, seed }, onProgress }) {
    const dataset = await readDataset(folder, { seed });
    const settings = { seed, refit: false, onProgress };
    const played = await (await train(dataset, settings)).simulate({ limit, seed, onProgress });
    const outcomes: Record<string, readonly Outcome[]> = { simulator: played };

    // The service gets a run of its own, from data in which the test pairs do not exist.
    const nothing = emptyRelation(dataset.training.users.size, dataset.training.items.size);
    const blind = await train(
      { ...dataset, test: { split: "test", pairs: nothing }, heldOutDisliked: nothing },
      settings,
    );
    const playAll = async ({ url }: Service): Promise<void> => {
      const ask = turnClient(url);
      for (const repeat of alsoRepeat ? [false, true] : [false]) {
        const stage = repeat ? "httpWithRepeat" : "http";
        const over: (Outcome & { user: number })[] = [];
        const goals = played.values();
        await inParallel(CONNECTIONS, async () => {
          for (const { user, target } of goals) {
            const outcome = await converse(
              (turn) => ask({ ...turn, repeat }),
              dataset.training,
              { user, target },
              seed,
            );
            over.push({ ...outcome, user });
            onProgress({ stage, done: over.length, total: played.length });
          }
        });
        outcomes[stage] = over;
      }
    };
    await withTemporaryFolder(async (saved) => {
      await saveRun(blind, saved);
      await withService(saved, playAll);
    });

    const { maxTurns } = protocolOf();
    const figures = Object.entries(outcomes).map(([by, all]) => ({ by, ...conversationFigures(all, maxTurns) }));
    const rows = figures.map(({ by, cells }) => [by, ...cells]);
    return {
      json: Object.fromEntries(figures.map(({ by, json }) => [by, json])),
      text: table(["played by", ...figures[0].head], rows),
    };
  },
});
