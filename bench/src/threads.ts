import { isDeepStrictEqual } from "node:util";
import { defineCommand, runArgument } from "@socialrec/common";
import { DEFAULT_POLICY, policies } from "@socialrec/crs-policy";
import { models, train } from "@socialrec/models";
import { openRun, useThreads } from "@socialrec/models/node";
import { z } from "zod";
import { type Figures, median, named, outputOf, ROUNDS, timed } from "./figures";
import { settledOptions, withFitted } from "./fitting";

async function speedupOf(work: () => unknown, threads: number): Promise<Figures> {
  const seconds: number[][] = [[], [], []];
  let first: unknown;
  for (let round = 0; round < ROUNDS; round++) {
    // Going back to one thread ends the workers.
    for (const [kind, count] of [1, threads, threads].entries()) {
      useThreads(count);
      const { seconds: taken, result } = await timed(work);
      seconds[kind].push(taken);
      first ??= result;
      if (!isDeepStrictEqual(result, first)) throw new Error(`The result on ${count} threads is not that on one.`);
    }
  }
  useThreads(1);
  const [one, cold, warm] = seconds.map(median);
  return { "seconds on one": one, "times as fast": one / cold, "with the workers running": one / warm };
}

const JOBS = ["evaluation", "lists", "simulation", "ials-epochs", "ials-training"] as const;

export default defineCommand({
  arguments: runArgument,
  options: z.object({
    jobs: z.array(z.enum(JOBS)).default(["evaluation"]).describe("what to time; ials is trained on the run's data"),
    threads: z.int().min(2).default(2).describe("the threads to compare with one"),
    policy: z.enum(Object.keys(policies)).default(DEFAULT_POLICY).describe("the policy to simulate"),
    limit: z.int().min(1).optional().describe("conversations to simulate, instead of all"),
  }),
  async run({ args: [folder], options: { jobs, threads, policy, limit } }) {
    const run = await openRun(folder);
    const { dataset } = run;
    const weigh = (sum: number, { score }: { score: number }): number => sum / 2 + score;
    const ialsOptions = jobs.includes("ials-epochs")
      ? await settledOptions(models.ials, dataset)
      : models.ials.options.parse({});
    const work: Record<(typeof JOBS)[number], () => unknown> = {
      evaluation: () => run.evaluateEach(["valid", "test"]),
      lists: () => Array.from(run.recommendAll(), ([, list]) => `${list.at(-1)?.id} ${list.reduce(weigh, 0)}`),
      simulation: () => run.simulate({ policy, limit }),
      "ials-epochs": () => withFitted(models.ials, dataset, ialsOptions, (model) => model.parameters.snapshot()),
      // The search for settings, the epochs and their validation.
      async "ials-training"() {
        const trained = await train(dataset, { model: "ials", refit: false, calibrate: false });
        trained.dispose();
        return trained.fingerprint;
      },
    };
    const figures: Figures = {};
    for (const job of jobs) Object.assign(figures, named(job, await speedupOf(work[job], threads)));
    return outputOf(figures);
  },
});
