// A table on one data set: the trials that fill it, and its results as far as they are finished.
import { policies } from "@socialrec/crs-policy";
import { InputError } from "@socialrec/graph-data";
import { checkPolicy, checkSize, type LoopOptions, type ModelDefinition, models } from "@socialrec/models";
import { assignmentsOf, rowCommand } from "./command-lines";
import type { LoadedData, StudyData } from "./data";
import { modelOptions, type RowLayout, type TableLayout, within } from "./layout";
import { THIS_RELEASE } from "./releases";
import type {
  Measure,
  MissingTrial,
  ModelResult,
  PolicyResult,
  Row,
  StudyResults,
  Table,
  TrialResult,
} from "./results";
import type { Store } from "./store";
import type { Backend } from "./tasks";
import { type Stage, stepsOf, type Trial, trialOf } from "./trials";

export interface PlannedTable extends Omit<Table, "rows"> {
  readonly rows: readonly (Omit<Row, "trials" | "missing"> & { readonly trials: readonly Trial[] })[];
}

/** It is saved in the folder, and every later release must make a report from it, without the data. */
export interface Plan extends Pick<StudyResults, "title" | "note"> {
  readonly tables: readonly PlannedTable[];
}

function checkMeasure({ dataset, facts }: LoadedData, measure: Measure, split: Table["split"]): void {
  if (facts.pairs.train === 0) throw new InputError("The data has no interaction to train on.");
  if (measure === "attention" && facts.links === 0)
    throw new InputError("Attention is over friends, and there are none.");
  if (measure !== "attention" && facts.pairs[split] === 0) throw new InputError(`The data has no ${split} pairs.`);
  if (measure === "auc" && dataset.training.itemAttributes.indices.length === 0) {
    throw new InputError("AUC is measured in conversations, and no item has an attribute.");
  }
}

function checkRow({ dataset, facts }: LoadedData, { model, options, policy }: RowLayout): void {
  checkSize(models[model] as ModelDefinition, dataset.training, modelOptions(model, options) as unknown as LoopOptions);
  if (policy === undefined) return;
  checkPolicy(policy, model, dataset.training);
  if (policies[policy].fitting === "trained" && facts.pairs.valid < 2) {
    throw new InputError(`${policy} learns from validation pairs, and there are ${facts.pairs.valid}.`);
  }
}

/** Refuses what this data cannot carry. The back end must have been started, since sizes are checked against it. */
export function checkTable({ id, measure, split, rows }: TableLayout, data: LoadedData): void {
  within(`table ${id} on ${data.facts.name}`, () => {
    checkMeasure(data, measure, split);
    for (const row of rows) within(`row ${JSON.stringify(row.label)}`, () => checkRow(data, row));
  });
}

/** @param redo the stage from which a trial is to be done again */
export function planTable(
  store: Store,
  layout: TableLayout,
  { facts, packed, source }: StudyData,
  { seed: studySeed, backend }: { seed: number; backend: Backend },
  redo?: (row: RowLayout, seed: number) => Stage | undefined,
): PlannedTable {
  const { measure, id, title, note, split, rules, plots, sweep, comparisons, reference } = layout;
  const shared = { data: packed, backend, studySeed, measure, split, limit: layout.limitOn(facts.name) };
  const seeds = Array.from({ length: layout.seedsOn(facts.name) }, (_, offset) => studySeed + offset);
  const published = new Map(Object.entries(reference[facts.name] ?? {}));
  const rows = layout.rows.map((row) => {
    const { label, model, options, point } = row;
    const policy = row.policy === undefined ? undefined : { policy: row.policy, options: row.policyOptions, rules };
    return {
      ...{ label, model, policy: row.policy, point, reference: published.get(label) ?? {} },
      set: row.labelled ? [] : assignmentsOf(row),
      // Flags cannot give the split another seed than the training.
      command: source?.read.seed === studySeed ? rowCommand(source, layout, row, backend) : undefined,
      trials: seeds.map((seed) =>
        trialOf(store, { ...shared, label, model: { model, options, seed }, policy, redo: redo?.(row, seed) }),
      ),
    };
  });
  return { measure, id, title, note, data: facts, split, rules, plots, sweep: sweep?.option, comparisons, rows };
}

export function trialResult(store: Store, trial: Trial): TrialResult | MissingTrial {
  const { seed, model, policy, measure } = trial;
  const unfinished = stepsOf(trial).find((step) => store.result(step) === undefined);
  // A fault's stack has been logged, and would put this machine's paths into the report.
  if (unfinished) return { seed, error: store.failure(unfinished)?.error.split("\n")[0] };
  const [trainedBy, measuredBy] = [model, measure].map(({ release }) =>
    release === THIS_RELEASE.name ? undefined : release,
  );
  return {
    ...{ seed, trainedBy, measuredBy },
    model: store.result(model) as ModelResult,
    policy: policy && store.result<PolicyResult>(policy),
    result: store.result(measure) as TrialResult["result"],
  };
}

export function tableResults(store: Store, table: PlannedTable): Table {
  const rows = table.rows.map((row) => {
    const results = row.trials.map((trial) => trialResult(store, trial));
    return {
      ...row,
      trials: results.filter((one) => "result" in one),
      missing: results.filter((one) => !("result" in one)),
    };
  });
  return { ...table, rows } as Table;
}
