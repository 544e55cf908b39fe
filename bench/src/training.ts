import { count, defineCommand } from "@socialrec/common";
import { readDataset } from "@socialrec/graph-data/node";
import { type Progress, train } from "@socialrec/models";
import { anyModel } from "./any-model";

const megabytes = (bytes: number): number => Math.round(bytes / 2 ** 20);

export default defineCommand({
  ...anyModel,
  async run({ args: [folder], options, chosen, onProgress }) {
    const dataset = await readDataset(folder, { allRatings: true });
    const residentByEpoch: number[] = [];
    const watch = (progress: Progress): void => {
      if (progress.stage === "training" && progress.done >= residentByEpoch.length + 1) {
        residentByEpoch.push(megabytes(process.memoryUsage.rss()));
      }
      onProgress(progress);
    };
    const started = performance.now();
    const run = await train(dataset, {
      ...options,
      options: chosen.model,
      refit: false,
      calibrate: false,
      onProgress: watch,
    });
    const json = {
      model: options.model,
      samplesPerSecond: run.samplesPerSecond,
      seconds: (performance.now() - started) / 1000,
      residentMegabytesByEpoch: residentByEpoch,
      peakMegabytes: megabytes(process.resourceUsage().maxRSS * 1024),
    };
    run.dispose();
    const speed = json.samplesPerSecond === null ? "" : `${count(Math.round(json.samplesPerSecond))} samples/s, `;
    const text = [
      `${json.model}: ${speed}${json.seconds.toFixed(1)} s in all, ${json.peakMegabytes} MB at the peak.`,
      `MB after each epoch: ${residentByEpoch.join(", ")}`,
    ];
    return { json, text: text.join("\n") };
  },
});
