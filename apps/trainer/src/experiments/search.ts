// Successive halving (Jamieson and Talwalkar, 2016): every setting gets a few epochs, and the best third go on to three
// times as many. A round ends before the next begins, so no choice depends on which worker was faster.
import { estimateMean, type TopKMetric } from "@socialrec/eval";
import { InputError, Random } from "@socialrec/graph-data";
import { type LoopOptions, type ModelDefinition, type ModelName, models, reporter } from "@socialrec/models";
import type { Candidate } from "../report";
import type { StudyData } from "./data";
import { trialResult } from "./plan";
import type { AucResult, ListsResult, Options } from "./results";
import type { Study } from "./study";
import { type Backend, trialOf } from "./tasks";

const FACTOR = 3;
/** The first round has a ninth of the epochs. Fewer would tell little about the last. */
const MOST_CUTS = 2;

export interface Setting {
  readonly label: string;
  /** The searched options, and all of them with defaults filled in. */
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

/** The options with a share of their epochs. A model that has no fixed default takes it from the data's size. */
async function shortened(model: ModelName, options: Options, share: number, { dataset }: StudyData): Promise<Options> {
  if (share === 1) return options;
  const definition: ModelDefinition = models[model];
  const given = options as unknown as LoopOptions;
  const context = { data: dataset.training, valid: dataset.valid, random: new Random(0), progress: reporter({}) };
  const epochs = given.epochs ?? (await definition.settle?.(given, context))?.options.epochs;
  return { ...options, epochs: Math.ceil(epochs * share) };
}

/** It asks for no figure but those of validation. The earlier setting wins a tie. */
export async function search(
  study: Study,
  data: StudyData,
  settings: readonly Setting[],
  { model, metric, seed, backend, limit, drop }: SearchSettings,
): Promise<{ candidates: Candidate[]; best: number }> {
  const candidates = settings.map(({ searched }): Candidate => ({ options: searched, valid: null, dropped: false }));
  const shared = {
    data: data.step,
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
        const options = await shortened(model, settings[at].options, FACTOR ** (round - cuts), data);
        return trialOf({ ...shared, label: settings[at].label, model: { model, options, seed } });
      }),
    );
    await study.complete(trials, `round ${round + 1} of ${cuts + 1}`);
    for (const [position, at] of alive.entries()) {
      const found = trialResult(study.store, trials[position]);
      const measured =
        "result" in found
          ? { valid: figureOf(found.result as ListsResult | AucResult, metric), training: found.model }
          : { valid: null };
      candidates[at] = { ...candidates[at], ...measured };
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
