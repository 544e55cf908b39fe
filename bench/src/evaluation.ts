import { backendOptions, count, defineCommand, figure } from "@socialrec/common";
import { openRun } from "@socialrec/models/node";
import { z } from "zod";

export default defineCommand({
  arguments: { "<run>": "a folder that `trainer train` wrote, for any data and model" },
  options: z.object(backendOptions),
  async run({ args: [folder], options, onProgress }) {
    const started = performance.now();
    const run = await openRun(folder, options);
    const report = await run.evaluate("test", { onProgress });
    const { user, system } = process.cpuUsage();
    const json = {
      model: run.manifest.model,
      users: report.users,
      items: run.dataset.training.items.size,
      "ndcg@10": report["ndcg@10"],
      seconds: (performance.now() - started) / 1000,
      processorSeconds: (user + system) / 1e6,
      peakMegabytes: Math.round(process.resourceUsage().maxRSS / 1024),
    };
    run.dispose();
    const text =
      `${json.model}: ${count(json.users)} test users × ${count(json.items)} items in ${json.seconds.toFixed(1)} s, ` +
      `${json.peakMegabytes} MB at the peak. NDCG@10 ${figure(json["ndcg@10"])}.`;
    return { json, text };
  },
});
