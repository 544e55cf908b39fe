import { join } from "node:path";
import { defineCommand } from "@socialrec/common";
import { flagOf, InputError } from "@socialrec/graph-data";
import { modelNames, models } from "@socialrec/models";
import { useBackend } from "@socialrec/tensor";
import { z } from "zod";
import { dataOptions } from "../data-flags";
import { flagsOf, trainCommand } from "../experiments/command-lines";
import { parseConfig } from "../experiments/config";
import { layoutsOf, metricsOf, modelOptions, type TableLayout } from "../experiments/layout";
import { checkTable, planTable, tableResults } from "../experiments/plan";
import { measureOf, type Setting, search } from "../experiments/search";
import { readSource, sourcesOf } from "../experiments/sources";
import { candidatesOf, MOST_CANDIDATES, spaceOf } from "../experiments/space";
import { Study, studyOptions } from "../experiments/study";
import { dataArgument } from "../training";

export default defineCommand({
  arguments: dataArgument,
  options: z.object({
    model: z.enum(modelNames).describe("the model to tune; its own flags fix options for every trial"),
    search: z
      .array(z.string())
      .meta({ placeholder: "name=values" })
      .describe("options to try, each with a list, as width=32,64, or a range, as rate=0.01..0.5"),
    trials: z
      .int()
      .min(1)
      .max(MOST_CANDIDATES)
      .optional()
      .describe("draw this many settings at random (default: the whole grid, or 20 if there is a range)"),
    metric: z
      .enum([...metricsOf("lists"), ...metricsOf("auc")])
      .default("ndcg@10")
      .describe("the validation figure to choose by"),
    limit: z.int().min(1).default(5000).describe("the most validation users whose lists judge a setting"),
    drop: z.boolean().default(true).describe("drop the poorer settings after a part of their epochs"),
    validOnly: z.boolean().default(false).describe("leave test unread, even for the winner"),
    ...studyOptions.shape,
    ...dataOptions,
  }),
  registries: { model: { members: models } },
  async run(invocation) {
    const { args, options, chosen, log } = invocation;
    const { model, metric, seed, out } = options;
    const space = spaceOf(options.search);
    const fixed = [...space.keys()].find((key) => Object.hasOwn(chosen.model, key));
    if (fixed) throw new InputError(`${flagOf(fixed)} fixes an option that --search varies.`);
    const settings = candidatesOf(space, options.trials, seed).map(
      (searched): Setting => ({
        label: flagsOf(searched).join(" "),
        searched,
        options: { ...chosen.model, ...searched },
      }),
    );
    for (const setting of settings) modelOptions(model, setting.options);
    const study = new Study(invocation);
    const data = await readSource(sourcesOf(args[0], undefined, options)[0], study.store, log);
    await useBackend(options.backend, { threads: 1 });
    const tableOn = (split: string, shown: readonly Setting[]): TableLayout => {
      const rows = shown.map(({ label, options }) => ({ label: `${model} ${label}`, model, options }));
      const tables = [{ id: split, title: "The winner", measure: measureOf(metric), split, comparisons: [], rows }];
      return layoutsOf(parseConfig({ tables }, "This"), [data.facts.name])[0];
    };
    // Whatever would stop a trial, or the winner's test, is refused before any training.
    checkTable(tableOn("valid", settings), data);
    if (!options.validOnly) checkTable(tableOn("test", settings.slice(0, 1)), data);

    const found = await study.during(async () => {
      const { candidates, best } = await search(study, data, settings, options);
      if (options.validOnly) return { candidates, best };
      const winner = planTable(study.store, tableOn("test", [settings[best]]), data, options);
      await study.complete(winner.rows[0].trials, "testing the winner");
      return { candidates, best, test: tableResults(study.store, winner) };
    });
    const { reportSearch } = await import("../report");
    const title = `Tuning ${model}`;
    const command = trainCommand(data.source, { model, ...settings[found.best].options, out: "run" }, options.backend);
    // A trial that diverges is a normal result of a search, so only other errors fail the command.
    if (study.failures.some(({ badInput }) => !badInput)) process.exitCode = 1;
    return reportSearch({ title, data: data.facts, measure: metric, command, ...found }, join(out, "tuning"), log);
  },
});
