import { join } from "node:path";
import { defineCommand } from "@socialrec/common";
import { flagOf, InputError } from "@socialrec/graph-data";
import { modelNames, models } from "@socialrec/models";
import { useBackend } from "@socialrec/tensor";
import { z } from "zod";
import { dataOptions } from "../data-flags";
import { parseConfig } from "../experiments/config";
import { layoutsOf, metricsOf, modelOptions } from "../experiments/layout";
import { type PlannedTable, planTable, tableResults } from "../experiments/plan";
import type { Options } from "../experiments/results";
import { measureOf, type Setting, search } from "../experiments/search";
import { readSource, sourcesOf } from "../experiments/sources";
import { candidatesOf, MOST_CANDIDATES, spaceOf } from "../experiments/space";
import { Study, studyOptions } from "../experiments/study";
import { dataArgument } from "../training";

function asFlags(options: Options): string {
  const flags = Object.entries(options).flatMap(([key, value]) => {
    // A flag cannot take an empty list, so the printed command leaves it out.
    if (Array.isArray(value) && value.length === 0) return [];
    if (typeof value !== "boolean") return `${flagOf(key)} ${value}`;
    return value ? flagOf(key) : `--no${flagOf(key).slice(1)}`;
  });
  return flags.join(" ");
}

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
        label: asFlags(searched),
        searched,
        options: modelOptions(model, { ...chosen.model, ...searched }),
      }),
    );
    const study = new Study(invocation);
    const data = await readSource(sourcesOf(args[0], undefined, options)[0], log);
    await useBackend(options.backend, { threads: 1 });
    const tableOn = (split: string, shown: readonly Setting[]): PlannedTable => {
      const rows = shown.map(({ label, options }) => ({ label: `${model} ${label}`, model, options }));
      const tables = [{ id: split, title: "The winner", measure: measureOf(metric), split, comparisons: [], rows }];
      return planTable(layoutsOf(parseConfig({ tables }, "This"), [data.facts.name])[0], data, options);
    };
    // Planning refuses whatever would stop a trial, or the winner's test, before any training.
    tableOn("valid", settings);
    if (!options.validOnly) tableOn("test", settings.slice(0, 1));

    const found = await study.during(async () => {
      const { candidates, best } = await search(study, data, settings, options);
      if (options.validOnly) return { candidates, best };
      const winner = tableOn("test", [settings[best]]);
      await study.complete(winner.rows[0].trials, "testing the winner");
      return { candidates, best, test: tableResults(study.store, winner) };
    });
    const { reportSearch } = await import("../report");
    const title = `Tuning ${model}`;
    const output = await reportSearch({ title, data: data.facts, measure: metric, ...found }, join(out, "tuning"));
    // A trial that diverges is a normal result of a search, so only other errors fail the command.
    if (study.failures.some(({ badInput }) => !badInput)) process.exitCode = 1;
    const flags = asFlags({ model, ...chosen.model, ...settings[found.best].searched });
    return { ...output, text: `${output.text}\nTo train the winner, give train: ${flags}` };
  },
});
