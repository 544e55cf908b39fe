import { backendOptions, count, defineCommand, figure, seedOption } from "@socialrec/common";
import { DEFAULT_POLICY, type Played, policies, policyNamed, rulesSchema } from "@socialrec/crs-policy";
import { Random, type TrainingData } from "@socialrec/graph-data";
import { readDataset } from "@socialrec/graph-data/node";
import { DEFAULT_MODEL, modelNames, type TurnRequest, train } from "@socialrec/models";
import { openRun } from "@socialrec/models/node";
import { z } from "zod";

const WARM_UP_TURNS = 200;
const TIMED_TURNS = 5000;

/** The request for each turn of a conversation, by ids, as a service would get them. */
function requestsOf({ users, items, attributes }: TrainingData, { user, events, success }: Played): TurnRequest[] {
  const byId = events.map((event) =>
    event.type === "reject"
      ? { ...event, items: event.items.map((item) => items.ids[item]) }
      : { ...event, attribute: attributes.ids[event.attribute] },
  );
  const lengths = Array.from({ length: events.length - Number(!success) }, (_, turn) => turn + 1);
  return lengths.map((length) => ({ user: users.ids[user], events: byId.slice(0, length) }));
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

    // Shuffled and one at a time, so that every turn pays for its user's scores and for replaying its events.
    const requests = new Random(seed).shuffle(played.flatMap((one) => requestsOf(run.dataset.training, one)));
    const timed = (request: TurnRequest): number => {
      const start = performance.now();
      run.next({ ...request, policy, onNo });
      return performance.now() - start;
    };
    requests.slice(-WARM_UP_TURNS).forEach(timed);
    const times = Float64Array.from(requests.slice(0, TIMED_TURNS), timed).sort();
    const turnMilliseconds = {
      mean: times.reduce((sum, time) => sum + time, 0) / times.length,
      median: times[Math.floor(0.5 * times.length)],
      p99: times[Math.floor(0.99 * times.length)],
    };
    const json = { model: run.manifest.model, policy, conversationsPerSecond, turnMilliseconds };
    run.dispose();
    const turn = Object.entries(turnMilliseconds).map(([name, time]) => `${name} ${figure(time, 2)} ms`);
    const text = [
      `${policy} on ${json.model}: ${count(conversationsPerSecond)} simulated conversations/s.`,
      `A live turn, the user's scores included: ${turn.join(", ")}.`,
    ];
    return { json, text: text.join("\n") };
  },
});
