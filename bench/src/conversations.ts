import { backendOptions, count, defineCommand, figure, seedOption } from "@socialrec/common";
import { DEFAULT_POLICY, eventById, type Played, policies, policyNamed, rulesSchema } from "@socialrec/crs-policy";
import { estimateMean } from "@socialrec/eval";
import { Random, type TrainingData } from "@socialrec/graph-data";
import { readDataset } from "@socialrec/graph-data/node";
import { DEFAULT_MODEL, modelNames, type TurnRequest, train } from "@socialrec/models";
import { openRun } from "@socialrec/models/node";
import { z } from "zod";

const WARM_UP_SHARE = 0.1;

/** The request for each turn of a conversation, by ids, as a service would get them. */
function requestsOf(data: TrainingData, { user, events, success }: Played): TurnRequest[] {
  const byId = events.map((event) => eventById(data, event));
  const lengths = Array.from({ length: events.length - Number(!success) }, (_, turn) => turn + 1);
  return lengths.map((length) => ({ user: data.users.ids[user], events: byId.slice(0, length) }));
}

export default defineCommand({
  arguments: { "<folder>": "a data folder, or with --trained a run" },
  options: z.object({
    trained: z.boolean().default(false).describe("the folder is a run that has the policy, so train nothing"),
    model: z.enum(modelNames).default(DEFAULT_MODEL).describe("the model to train"),
    policy: z.enum(Object.keys(policies)).default(DEFAULT_POLICY).describe("the policy to time"),
    onNo: rulesSchema.shape.onNo,
    limit: z.int().min(1).default(5000).describe("validation conversations to simulate"),
    seed: seedOption,
    ...backendOptions,
  }),
  async run({ args: [folder], options, onProgress }) {
    const { model, policy, onNo, limit, seed, backend, threads } = options;
    const run = options.trained
      ? await openRun(folder, options)
      : await train(await readDataset(folder), { model, seed, backend, threads, refit: false, onProgress });
    if (!options.trained && policyNamed(policy).fitting === "trained")
      await run.trainPolicy(policy, { onNo, onProgress });

    const started = performance.now();
    const played = await run.simulate({ policy, onNo, split: "valid", limit, seed, onProgress });
    const conversationsPerSecond = played.length / ((performance.now() - started) / 1000);

    // One conversation for each user, so that every conversation's first turn pays for the user's scores.
    const ownUser = new Random(seed).shuffle([...new Map(played.map((one) => [one.user, one])).values()]);
    const timed = (request: TurnRequest): number => {
      const start = performance.now();
      run.next({ ...request, policy, onNo });
      return performance.now() - start;
    };
    const byConversation = ownUser
      .map((one) => requestsOf(run.dataset.training, one).map(timed))
      .slice(Math.floor(WARM_UP_SHARE * ownUser.length));
    const times = Float64Array.from(byConversation.flat()).sort();
    const turnMilliseconds = {
      mean: estimateMean(times).mean,
      median: times[Math.floor(0.5 * times.length)],
      p99: times[Math.floor(0.99 * times.length)],
      first: estimateMean(byConversation.flatMap((turns) => turns.slice(0, 1))).mean,
    };
    const json = { model: run.manifest.model, policy, conversationsPerSecond, turnMilliseconds };
    run.dispose();
    const turn = Object.entries(turnMilliseconds).map(([name, time]) => `${name} ${figure(time, 2)} ms`);
    const text = [
      `${policy} on ${json.model}: ${count(conversationsPerSecond)} simulated conversations/s.`,
      `A live turn: ${turn.join(", ")}. A conversation's first turn includes the user's scores.`,
    ];
    return { json, text: text.join("\n") };
  },
});
