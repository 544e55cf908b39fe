import { join } from "node:path";
import { defineCommand, type Invocation, plural } from "@socialrec/common";
import { InputError } from "@socialrec/graph-data";
import { useBackend } from "@socialrec/tensor";
import { z } from "zod";
import { dataOptions } from "../data-flags";
import { readConfig, shippedConfigs } from "../experiments/config";
import { configFromFlags, refuseTableFlags, tableFlagIn, tableFlags } from "../experiments/from-flags";
import { layoutsOf, type RowLayout } from "../experiments/layout";
import { checkTable, type Plan, type PlannedTable, planTable, tableResults } from "../experiments/plan";
import { VERSION } from "../experiments/releases";
import { selectionFlags, selectionOf } from "../experiments/selection";
import { asReadBefore, readSources, sourcesOf } from "../experiments/sources";
import type { Store } from "../experiments/store";
import { Study, studyOptions } from "../experiments/study";
import { STAGES, type Trial } from "../experiments/trials";

const compareOptions = z
  .object({
    config: z
      .string()
      .min(1)
      .optional()
      .meta({ placeholder: "file" })
      .describe(`a YAML or JSON file of tables, or a paper to reproduce: ${shippedConfigs().join(", ")}`),
    ...tableFlags.shape,
    ...studyOptions.shape,
    ...selectionFlags.shape,
    reportOnly: z
      .boolean()
      .default(false)
      .describe("run nothing, and report what has finished; with only --out, of the last comparison"),
    redo: z
      .enum(STAGES)
      .optional()
      .describe("do the chosen trials again from this stage on, as after an upgrade or a change to the code"),
    ...dataOptions,
  })
  .refine(({ redo, reportOnly }) => !(redo && reportOnly), "--redo cannot go with --report-only.");

/** The tables that the arguments ask for, and those of their trials that the --only-… flags choose. */
async function planOf(
  { args, options, log }: Invocation<z.output<typeof compareOptions>>,
  store: Store,
): Promise<{ plan: Plan; trials: Trial[] }> {
  const { reportOnly, redo, out } = options;
  if (args[0] === undefined) throw new InputError("Give the data: a folder or a file.");
  if (options.config !== undefined) refuseTableFlags(options);
  const config = options.config === undefined ? configFromFlags(options) : readConfig(options.config);
  const sources = sourcesOf(args[0], config.data, options);
  const layouts = layoutsOf(
    config,
    sources.map(({ name }) => name),
  );
  const selection = selectionOf(options, layouts, options.seed);
  const used = sources.filter(({ name }) => layouts.some(({ data }) => data.includes(name)));
  const datasets = await readSources(used, store, (name) => !reportOnly && selection.data.has(name), log);
  await useBackend(options.backend, { threads: 1 });

  const before = new Map(datasets.map((data) => [data, asReadBefore(data, store)]));
  for (const [{ facts }, earlier] of before) {
    if (earlier && !reportOnly) log(`${out} has work on another reading of ${facts.name}, which cannot be built on.`);
  }
  const tables: PlannedTable[] = [];
  const trials: Trial[] = [];
  for (const table of layouts) {
    for (const data of table.data.flatMap((name) => datasets.find(({ facts }) => facts.name === name) ?? [])) {
      const chosen = (row: RowLayout, seed: number): boolean =>
        selection.chosen({ table, data: data.facts.name, row, seed });
      if (!reportOnly) checkTable(table, data);
      const shown = (reportOnly && before.get(data)) || data;
      const planned = planTable(store, table, shown, options, (row, seed) => (chosen(row, seed) ? redo : undefined));
      tables.push(planned);
      trials.push(...table.rows.flatMap((row, at) => planned.rows[at].trials.filter(({ seed }) => chosen(row, seed))));
    }
  }
  // Every row gets its first seed before any gets a second, so a study that is cut short has whole tables.
  return { plan: { title: config.title, note: config.note, tables }, trials: trials.sort((a, b) => a.seed - b.seed) };
}

function lastPlan(store: Store): { plan: Plan; trials: Trial[] } {
  const plan = store.plan<Plan>();
  if (plan) return { plan, trials: [] };
  throw new InputError(`${store.folder} does not say what was compared. Give the arguments that made it.`);
}

export default defineCommand({
  arguments: { "[data]": "a data folder or file; for a config that names data sets, the folder that holds them" },
  options: compareOptions,
  async run(invocation) {
    const { options, log } = invocation;
    const { out, reportOnly, redo } = options;
    const study = new Study(invocation);
    const { store } = study;
    if (reportOnly && !store.exists) throw new InputError(`${out} holds no study to report on.`);
    const asBefore = reportOnly && options.config === undefined && tableFlagIn(options) === undefined;
    const { plan, trials } = asBefore ? lastPlan(store) : await planOf(invocation, store);
    if (!reportOnly) {
      if (redo) study.forget(trials, redo);
      log(`${plural(trials.length, "trial")}, with ${plural(study.pending(trials).length, "step")} still to do.`);
      await study.during(() => {
        store.savePlan(plan);
        return study.complete(trials, "comparing");
      });
    }

    const tables = plan.tables.map((table) => tableResults(store, table));
    if (reportOnly) {
      if (tables.every(({ rows }) => rows.every((row) => row.trials.length === 0))) {
        const advice = asBefore ? "" : " With only --out and --report-only, it reports its last comparison.";
        throw new InputError(
          `${out} has no finished trial of this comparison, so its report is left as it is.${advice}`,
        );
      }
      store.savePlan(plan);
    }
    const { writeReport } = await import("../report");
    const output = await writeReport({ ...plan, version: VERSION, tables }, join(out, "report"), log);
    if (study.failures.length > 0) {
      log(
        `${study.failures.length} of the steps failed. The others are saved, and repeating the command tries these again.`,
      );
      process.exitCode = study.failures.every(({ badInput }) => badInput) ? 2 : 1;
    }
    return output;
  },
});
