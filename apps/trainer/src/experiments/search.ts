// Successive halving (Jamieson and Talwalkar, 2016): every setting gets a few epochs, and the best third go on to three
// times as many. A round ends before the next begins, so no choice depends on which worker was faster.
import { estimateMean, type TopKMetric } from "@socialrec/eval";
import { InputError, Random } from "@socialrec/graph-data";
import { type LoopOptions, type ModelDefinition, type ModelName, models, reporter } from "@socialrec/models";
import type { Candidate } from "../report";
import { trainCommand } from "./command-lines";
import type { LoadedData } from "./data";
import { modelOptions } from "./layout";
import { trialResult } from "./plan";
import type { AucResult, ListsResult, Options } from "./results";
import type { Study } from "./study";
import type { Backend, Tasks } from "./tasks";
import { trialOf } from "./trials";

const FACTOR = 3;
/** The first round has a ninth of the epochs. Fewer would tell little about the last. */
const MOST_CUTS = 2;

export interface Setting {
  readonly label: string;
  /** The searched options, and those with the fixed ones. */
  readonly searched: Options;
  readonly options: Options;
}

export interface SearchSettings {
  readonly model: ModelName;
  readonly metric: string;
  readonly seed: number;
  readonly backend: Backend;
  readonly limit?: number;
  readonly drop: boolean;
}

export function measureOf(metric: string): "lists" | "auc" {
  return metric.endsWith("Auc") ? "auc" : "lists";
}

function figureOf(result: ListsResult | AucResult, metric: string): number | null {
  const values =
    "metrics" in result
      ? result.metrics[metric as TopKMetric]
      : metric === "itemAuc"
        ? result.items
        : result.attributes;
  return values.length > 0 ? estimateMean(values).mean : null;
}

/** Leaves options a share of their epochs. A model that has no fixed default takes it from the data's size. */
async function shortening(
  model: ModelName,
  options: Options,
  share: number,
  { dataset }: LoadedData,
): Promise<((filled: Options) => Options) | undefined> {
  if (share === 1) return undefined;
  const definition: ModelDefinition = models[model];
  const given = modelOptions(model, options) as unknown as LoopOptions;
  const context = { data: dataset.training, valid: dataset.valid, random: new Random(0), progress: reporter({}) };
  const epochs = given.epochs ?? (await definition.settle?.(given, context))?.options.epochs;
  return (filled) => ({ ...filled, epochs: Math.ceil(Number(filled.epochs ?? epochs) * share) });
}

/** It asks for no figure but those of validation. The earlier setting wins a tie. */
export async function search(
  study: Study,
  data: LoadedData,
  settings: readonly Setting[],
  { model, metric, seed, backend, limit, drop }: SearchSettings,
): Promise<{ candidates: Candidate[]; best: number }> {
  const candidates = settings.map(({ searched }): Candidate => ({ options: searched, valid: null, dropped: false }));
  const shared = {
    data: data.packed,
    backend,
    studySeed: seed,
    measure: measureOf(metric),
    split: "valid",
    limit,
  } as const;
  let cuts = 0;
  // At least two settings reach the last round, so the winner is chosen among fully trained models.
  while (drop && cuts < MOST_CUTS && FACTOR ** (cuts + 1) < settings.length) cuts++;
  let alive = [...settings.keys()];
  for (let round = 0; round <= cuts; round++) {
    const trials = await Promise.all(
      alive.map(async (at) => {
        const { label, options } = settings[at];
        const adjust = await shortening(model, options, FACTOR ** (round - cuts), data);
        return trialOf(study.store, { ...shared, label, model: { model, options, seed }, adjust });
      }),
    );
    await study.complete(trials, `round ${round + 1} of ${cuts + 1}`);
    for (const [position, at] of alive.entries()) {
      const found = trialResult(study.store, trials[position]);
      const measured =
        "result" in found
          ? {
              valid: figureOf(found.result as ListsResult | AucResult, metric),
              training: found.model,
              trainedBy: found.trainedBy,
            }
          : { valid: null };
      const { options } = trials[position].model.task as Tasks["model"];
      const epochs = round < cuts ? { epochs: options.epochs } : {};
      const flags = { model, ...settings[at].options, ...epochs, validOnly: true, limit };
      candidates[at] = { ...candidates[at], ...measured, command: trainCommand(data.source, flags, backend) };
    }
    const ranked = alive
      .filter((at) => candidates[at].valid !== null)
      .sort((a, b) => Number(candidates[b].valid) - Number(candidates[a].valid) || a - b);
    if (ranked.length === 0) throw new InputError(`No setting gave a validation ${metric} in round ${round + 1}.`);
    alive = round < cuts ? ranked.slice(0, Math.ceil(alive.length / FACTOR)) : ranked;
    for (const at of ranked.slice(alive.length)) candidates[at] = { ...candidates[at], dropped: true };
  }
  return { candidates, best: alive[0] };
}
