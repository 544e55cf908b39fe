import { defineCommand, runArgument, seedOption } from "@socialrec/common";
import { rulesSchema } from "@socialrec/crs-policy";
import { InputError, pairRows, Random } from "@socialrec/graph-data";
import { openRun } from "@socialrec/models/node";
import { z } from "zod";
import { latencies, median, megabytes, outputOf, peakMegabytes, timed } from "./figures";
import { withService } from "./http/server";
import { converse, inParallel, type TurnClient, turnClient } from "./http/simulated-user";

const WARM_UP = 1000;

export default defineCommand({
  arguments: runArgument,
  options: z.object({
    requests: z.int().min(10).max(10_000_000).default(40_000).describe("turns to ask for"),
    connections: z.int().min(1).max(256).default(16).describe("conversations held at once"),
    processes: z.int().min(1).default(1).describe("processes that serve; memory and CPU are given only for one"),
    choices: rulesSchema.shape.choices,
    seed: seedOption,
  }),
  async run({ args: [folder], options: { requests, connections, processes, choices, seed } }) {
    const { training, valid } = (await openRun(folder)).dataset;
    const users = pairRows(valid.pairs);
    if (users.length === 0) throw new InputError("The data has no validation pairs to play.");
    const random = new Random(seed, "load");
    const flags = ["--threads", String(processes)];

    return withService(
      folder,
      async ({ url, usage }) => {
        const post = turnClient(url);
        const seen = new Set<unknown>();
        /** Whole conversations, each about a random validation pair. Nothing is cached of a user at their first turn. */
        const play = async (total: number): Promise<Record<"turns" | "firstTurns", number[]>> => {
          const [turns, firstTurns]: number[][] = [[], []];
          const ask: TurnClient = async (request) => {
            const isFirst = !seen.has(request.user);
            seen.add(request.user);
            const { seconds, result } = await timed(() => post({ ...request, choices }));
            turns.push(1000 * seconds);
            if (isFirst) firstTurns.push(1000 * seconds);
            return result;
          };
          await inParallel(connections, async () => {
            while (turns.length < total) {
              const pair = random.int(users.length);
              await converse(ask, training, { user: users[pair], target: valid.pairs.indices[pair] }, seed);
            }
          });
          return { turns, firstTurns };
        };

        await play(Math.min(WARM_UP, requests / 4));
        const before = await usage();
        const { seconds, result } = await timed(() => play(requests));
        const after = await usage();
        const { turns, firstTurns } = result;
        return outputOf({
          "turns/s": turns.length / seconds,
          ...latencies(turns),
          ...(firstTurns.length > 0 && { "ms a user's first turn, median": median(firstTurns) }),
          ...(processes === 1 && {
            "ms of CPU a turn": (after.user + after.system - before.user - before.system) / 1000 / turns.length,
            "MB of heap, warmed up": megabytes(before.heapUsed),
            "MB of heap at the end": megabytes(after.heapUsed),
            "peak MB": peakMegabytes(after),
          }),
        });
      },
      { flags },
    );
  },
});
