import { count, defineCommand, figure } from "@socialrec/common";
import { readDataset } from "@socialrec/graph-data/node";
import { train } from "@socialrec/models";
import { anyModel } from "./any-model";

const SINGLE_CALLS = 1000;

function secondsOf(work: () => void): number {
  const started = performance.now();
  work();
  return (performance.now() - started) / 1000;
}

export default defineCommand({
  ...anyModel,
  async run({ args: [folder], options, chosen, onProgress }) {
    const dataset = await readDataset(folder, { allRatings: true });
    const run = await train(dataset, { ...options, options: chosen.model, refit: false, calibrate: false, onProgress });
    const { ids } = dataset.training.users;
    const some = ids.filter((_, user) => user % Math.ceil(ids.length / SINGLE_CALLS) === 0);
    const json = {
      model: options.model,
      usersPerSecond: ids.length / secondsOf(() => Array.from(run.recommendAll())),
      millisecondsForOne: (1000 * secondsOf(() => some.map((id) => run.recommend(id)))) / some.length,
    };
    run.dispose();
    const text = `${json.model}: top 10 for ${count(json.usersPerSecond)} users/s in bulk, and in ${figure(json.millisecondsForOne, 2)} ms for one.`;
    return { json, text };
  },
});
