import { createHistogram } from "node:perf_hooks";
import { count, defineCommand, figure, seedOption, table } from "@socialrec/common";
import { InputError, pairRows, Random } from "@socialrec/graph-data";
import { readDataset } from "@socialrec/graph-data/node";
import { train } from "@socialrec/models";
import { openRun } from "@socialrec/models/node";
import { z } from "zod";
import { withService } from "./http/server";
import { converse, inParallel, type TurnClient, turnClient } from "./http/simulated-user";

/** Memory is read this many times, evenly spaced. */
const STAGES = 10;
const WARM_UP = 1000;

const megabytes = (bytes: number): number => Number((bytes / 2 ** 20).toFixed(1));

export default defineCommand({
  arguments: { "<data>": "a data folder, on which the default model is trained; with --trained, a run" },
  options: z.object({
    trained: z.boolean().default(false).describe("the folder is a run"),
    requests: z.int().min(STAGES).max(10_000_000).default(200_000).describe("turns to ask for"),
    connections: z.int().min(1).max(256).default(16).describe("conversations held at once"),
    seed: seedOption,
  }),
  async run({ args: [folder], options: { trained, requests, connections, seed }, onProgress }) {
    const run = trained ? await openRun(folder) : await train(await readDataset(folder), { onProgress });
    const { training, valid } = run.dataset;
    const users = pairRows(valid.pairs);
    if (users.length === 0) throw new InputError("The data has no validation pairs to play.");
    const random = new Random(seed, "load");

    return withService(run, async ({ url, usage }) => {
      const post = turnClient(url);
      const microseconds = createHistogram();
      let answered = 0;
      const ask: TurnClient = async (request) => {
        const start = performance.now();
        const reply = await post(request);
        microseconds.record(Math.ceil(1000 * (performance.now() - start)));
        answered++;
        return reply;
      };
      /** Whole conversations, each about a random validation pair. */
      const playUntil = (total: number): Promise<void> =>
        inParallel(connections, async () => {
          while (answered < total) {
            const pair = random.int(users.length);
            await converse(ask, training, { user: users[pair], target: valid.pairs.indices[pair] }, seed);
          }
        });

      await playUntil(Math.min(WARM_UP, requests));
      answered = 0;
      microseconds.reset();
      const before = await usage();
      let after = before;
      let seconds = 0;
      const memory = [];
      for (let stage = 1; stage <= STAGES; stage++) {
        const start = performance.now();
        await playUntil((requests * stage) / STAGES);
        seconds += (performance.now() - start) / 1000;
        after = await usage();
        memory.push({ requests: answered, residentMb: megabytes(after.rss), heapMb: megabytes(after.heapUsed) });
        onProgress({ stage: "requests", done: Math.min(answered, requests), total: requests });
      }

      const turnsPerSecond = answered / seconds;
      const [p50Ms, p99Ms] = [50, 99].map((percentile) => microseconds.percentile(percentile) / 1000);
      const cpuMsPerTurn = (after.user + after.system - before.user - before.system) / 1000 / answered;
      const rows = memory.map((row) => [row.requests, figure(row.residentMb, 1), figure(row.heapMb, 1)]);
      return {
        json: { model: run.manifest.model, connections, turnsPerSecond, p50Ms, p99Ms, cpuMsPerTurn, memory },
        text: [
          `${run.manifest.model} with planner, ${connections} connections: ${count(turnsPerSecond)} turns a second`,
          `median ${figure(p50Ms, 1)} ms, p99 ${figure(p99Ms, 1)} ms, ${figure(cpuMsPerTurn, 2)} ms of the service's CPU a turn`,
          table(["requests", "resident MB", "heap MB"], rows),
        ].join("\n"),
      };
    });
  },
});
