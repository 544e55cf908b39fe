// Reads data, then trains, evaluates and serves one model, in a process of its own so that peak memory can be measured.
import { defineCommand, figure, table } from "@socialrec/common";
import { degreeOf, mergeSplits, type Random, type Relation } from "@socialrec/graph-data";
import { readDataset } from "@socialrec/graph-data/node";
import { type Model, type ModelDefinition, models, type OptimizerStep, type Run } from "@socialrec/models";
import { trainInto } from "@socialrec/models/node";
import { tf } from "@socialrec/tensor";
import { z } from "zod";
import { anyModel } from "../any-model";

export interface LifeCycle {
  /** Processor seconds, by step. */
  readonly steps: Record<string, number>;
  /** The last epoch, and the process's peak memory when it ended. Absent if the model has no epochs. */
  readonly epoch?: { readonly processorSeconds: number; readonly peakMegabytes: number };
  /** The estimate of the model's `footprint`, and the size that the wasm heap had reached after training. */
  readonly estimateMegabytes: number;
  readonly heapMegabytes?: number;
}

const megabytes = (bytes: number): number => Math.round(bytes / 2 ** 20);

function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** From now on, reports each epoch of the definition's models, without the validation and saving around it. */
function watchEpochs(definition: ModelDefinition, report: (epoch: LifeCycle["epoch"]) => void): void {
  const { create } = definition;
  definition.create = (...call): Model => {
    const model = create(...call);
    const makeLearner = model.learner?.bind(model);
    if (makeLearner === undefined) return model;
    model.learner = () => {
      const learner = makeLearner();
      const epoch = learner.epoch.bind(learner);
      learner.epoch = function* (random: Random): Iterable<OptimizerStep> {
        const started = processorSeconds();
        yield* epoch(random);
        const peakMegabytes = megabytes(1024 * process.resourceUsage().maxRSS);
        report({ processorSeconds: processorSeconds() - started, peakMegabytes });
      };
      return learner;
    };
    return model;
  };
}

function longestRow(relation: Relation): number {
  let longest = 0;
  for (let row = 0; row < relation.rows; row++)
    if (degreeOf(relation, row) > degreeOf(relation, longest)) longest = row;
  return longest;
}

/** Everything that the service can be asked about a user. */
function serve(run: Run, user: string): void {
  const [{ id: item }] = run.recommend(user);
  run.why({ user }, item);
  run.friends(user);
  if (run.dataset.training.attributes.size > 0) run.next({ user });
}

export default defineCommand({
  ...anyModel,
  options: anyModel.options.extend({
    out: z.string().describe("the folder to save the run in, in place of any that is there"),
    sample: z.int().min(1).default(200).describe("users to evaluate on"),
    conversations: z.int().min(1).default(20).describe("conversations to simulate"),
    refit: z.boolean().default(false).describe("train again on every pair"),
  }),
  async run({ args: [folder], options: { out, sample, conversations, ...settings }, chosen, onProgress }) {
    const steps: LifeCycle["steps"] = {};
    const timed = async <T>(name: string, work: () => T): Promise<Awaited<T>> => {
      const started = processorSeconds();
      const result = await work();
      steps[name] = processorSeconds() - started;
      return result;
    };
    const definition: ModelDefinition = models[settings.model];
    let epoch: LifeCycle["epoch"];
    watchEpochs(definition, (finished) => {
      epoch = finished;
    });

    const dataset = await timed("read", () => readDataset(folder));
    const options = { epochs: 1, ...chosen.model };
    const run = await timed("train", () => trainInto(out, dataset, { ...settings, options, force: true, onProgress }));
    const heap = (tf.backend() as { wasm?: { HEAPU8: Uint8Array } }).wasm?.HEAPU8.length;
    const { users, friends, train, attributes } = dataset.training;
    await timed("evaluate", () => run.evaluate("test", { limit: sample, onProgress }));
    if (attributes.size > 0) await timed("simulate", () => run.simulate({ limit: conversations, onProgress }));
    await timed("first request", () => serve(run, users.ids[users.size >> 1]));
    await timed("most friends", () => serve(run, users.ids[longestRow(friends)]));
    await timed("most items", () => serve(run, users.ids[longestRow(train)]));
    await timed("guest", () => run.recommend({ friends: [users.ids[longestRow(friends)]] }));

    const data = settings.refit ? mergeSplits(dataset) : dataset.training;
    const estimateMegabytes = megabytes(4 * definition.footprint(data, definition.options.parse(options)));
    const json: LifeCycle = { steps, epoch, estimateMegabytes, heapMegabytes: heap && megabytes(heap) };
    const rows = Object.entries({ ...steps, ...(epoch && { "one epoch of train": epoch.processorSeconds }) });
    const text = table(
      ["step", "processor seconds"],
      rows.map(([name, seconds]) => [name, figure(seconds, 2)]),
    );
    return { json, text };
  },
});
