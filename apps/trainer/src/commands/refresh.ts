import { backendOptions, defineCommand, plural, runArgument } from "@socialrec/common";
import { DATABASE_VARIABLE, refresh } from "@socialrec/live";
import { z } from "zod";
import { limitOption, trainingReport } from "../reports";

export default defineCommand({
  arguments: runArgument,
  options: z.object({ limit: limitOption, ...backendOptions }),
  async run({ args: [folder], options: { limit, ...backend }, onProgress, log }) {
    const { run, changes } = await refresh(folder, { ...backend, onProgress, report: log });
    log(
      changes === undefined
        ? `Saved the run in ${folder}, with no changes: the folder has no log, and ${DATABASE_VARIABLE} is not set.`
        : `Saved the run in ${folder}, with ${plural(changes, "new change")}.`,
    );
    const { json, text } = await trainingReport(run, ["valid", "test"], { limit, onProgress });
    return { json: { ...json, changes: changes ?? 0, position: run.manifest.log?.position }, text };
  },
});
