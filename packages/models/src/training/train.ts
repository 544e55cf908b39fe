import type { LoopOptions, ModelDefinition, Settled } from "@socialrec/algorithms";
import {
  checkSize,
  DEFAULT_MODEL,
  DivergenceError,
  definitionOf,
  fitted,
  type ModelName,
  type ModelOptions,
  type Monitoring,
  type Report,
  reporter,
  scorerOf,
  settle,
} from "@socialrec/algorithms";
import { type AskingOptions, askingOptions, checkedQuestions } from "@socialrec/crs-policy";
import { type Dataset, InputError, mergeSplits, parseOptions, Random, seedOption } from "@socialrec/graph-data";
import { type BackendOptions, startBackend } from "../backend";
import { calibrateAll, withAsking } from "../run/policies";
import { Run } from "../run/run";
import { checkCall } from "../settings";
import { type Files, readerOf, seal, unseal } from "../storage/bundle";
import { encodeDataset, fingerprintsOf } from "../storage/dataset";
import {
  MANIFEST,
  manifestSchema,
  REFIT_WEIGHTS,
  SETTLED_WEIGHTS,
  type TrainingRequest,
  WEIGHTS,
} from "../storage/manifest";
import { decodeWeights, encodeArrays } from "../storage/safetensors";
import { type CheckpointStore, TrainingState } from "./checkpoints";

export interface TrainOptions<Name extends ModelName = typeof DEFAULT_MODEL>
  extends Monitoring,
    BackendOptions,
    AskingOptions {
  readonly model?: Name;
  readonly options?: ModelOptions<Name>;
  readonly seed?: number;
  /** Whether to train again on every pair, for serving. By default yes, unless the data came with its own split. */
  readonly refit?: boolean;
  /** Whether to calibrate the planner, where items have attributes. By default yes, and always with `neverAsk` or `alwaysAsk`, which are saved with it. */
  readonly calibrate?: boolean;
  /** For `@socialrec/live`: the log of changes that the data includes, and up to which position. */
  readonly log?: TrainingRequest["log"];
}

/** A training job whose input has been checked. */
export interface Job {
  readonly dataset: Dataset;
  readonly encoded: Files;
  readonly request: TrainingRequest;
  readonly calibrate: boolean;
  readonly asking: AskingOptions;
  readonly progress: Report;
}

/** The models that need no interactions. */
export const CATALOGUE_MODELS: readonly ModelName[] = ["blend", "popular"];

function checkCatalogueOnly(model: ModelName, options: object): void {
  const adds = "add" in options && Array.isArray(options.add) && options.add.length > 0;
  if (CATALOGUE_MODELS.includes(model) && !adds) return;
  throw new InputError(
    "The data has no interaction to train on. Only blend, with no added model, works from a catalogue alone.",
  );
}

/** Refuses whatever can be refused before any work. */
export async function prepare(dataset: Dataset, settings: TrainOptions<ModelName>): Promise<Job> {
  if (dataset?.training === undefined) {
    throw new InputError("train takes a data set. Make one with datasetFromRows, or await readDataset.");
  }
  checkCall("train", settings);
  const model = settings.model ?? DEFAULT_MODEL;
  const definition = definitionOf(model);
  const options = parseOptions(model, definition.options, settings.options ?? {});
  const seed = seedOption.parse(settings.seed);
  const { refit = dataset.splitBy !== "given", calibrate = true } = settings;
  if (dataset.training.train.indices.length === 0) checkCatalogueOnly(model, options);
  const asking = askingOptions.parse(settings);
  const overrules = asking.neverAsk !== undefined || asking.alwaysAsk !== undefined;
  if (overrules) checkedQuestions(dataset.training, asking);
  const backend = await startBackend(settings);
  checkSize(definition, refit ? mergeSplits(dataset) : dataset.training, options);
  const encoded = encodeDataset(dataset);
  const request = {
    model,
    options: { ...options },
    seed,
    backend,
    refit,
    log: settings.log,
    ...(await fingerprintsOf(encoded)),
  };
  return { dataset, encoded, request, calibrate: calibrate || overrules, asking, progress: reporter(settings) };
}

/** Trains on the training pairs, stops and calibrates on the validation pairs, and never sees the test pairs. */
async function trainHeldOut(
  definition: ModelDefinition,
  { training: data, valid }: Pick<Dataset, "training" | "valid">,
  { request, progress, calibrate }: Pick<Job, "request" | "progress" | "calibrate">,
  state: TrainingState,
): Promise<number | null> {
  const context = { data, valid, progress, random: new Random(request.seed) };
  if (state.draft.settledOptions === undefined) {
    await state.finish({});
    const options = parseOptions(request.model, definition.options, request.options);
    const { options: chosen, weights } = await settle(definition, options, {
      ...context,
      remember: (trial) => state.remember(trial),
    });
    await state.finish({ settledOptions: { ...chosen } }, weights && { [SETTLED_WEIGHTS]: encodeArrays(weights) });
  }
  const checkpoints = state.loopCheckpoints();
  const { model, result } = await fitted(definition, settledOf(state), { ...context, checkpoints });
  try {
    const { samplesPerSecond, ...training } = result;
    const { policies, parts } = calibrate
      ? await calibrateAll({ data, valid, progress, scorer: scorerOf(model, data) }, request)
      : { policies: [], parts: {} };
    await state.finish({ training, policies }, { ...parts, [WEIGHTS]: encodeArrays(model.parameters.peek()) });
    return samplesPerSecond;
  } finally {
    model.dispose();
  }
}

function settledOf({ draft, parts }: TrainingState): Settled<LoopOptions> {
  const options = parseOptions(draft.model, definitionOf(draft.model).options, draft.settledOptions ?? {});
  return { options, weights: parts[SETTLED_WEIGHTS] && decodeWeights(parts[SETTLED_WEIGHTS]) };
}

/** Trains again on every pair, for as many epochs as validation chose. If that diverges, the held-out model serves. */
async function refit(definition: ModelDefinition, job: Job, state: TrainingState): Promise<Files> {
  const settled = settledOf(state);
  const options = { ...settled.options, epochs: Math.max(1, state.draft.training?.bestEpoch ?? 1) };
  try {
    const { model } = await fitted(
      definition,
      { ...settled, options },
      {
        data: mergeSplits(job.dataset),
        random: new Random(job.request.seed),
        progress: job.progress,
        stage: "refitting on all the data",
        checkpoints: state.loopCheckpoints(),
      },
    );
    const weights = encodeArrays(model.parameters.peek());
    model.dispose();
    return { [REFIT_WEIGHTS]: weights };
  } catch (error) {
    if (error instanceof DivergenceError) return {};
    throw error;
  }
}

export async function carryOut(job: Job, store?: CheckpointStore): Promise<Run> {
  const definition = definitionOf(job.request.model);
  const state = new TrainingState(job.request, store);
  const samplesPerSecond = state.draft.training ? null : await trainHeldOut(definition, job.dataset, job, state);
  const served = job.request.refit ? await refit(definition, job, state) : {};
  const policies = withAsking(state.draft.policies ?? [], job.asking);
  const manifest = manifestSchema.parse({ ...state.draft, policies, refitted: REFIT_WEIGHTS in served });
  const { [SETTLED_WEIGHTS]: _, ...trained } = state.parts;
  const files = await seal(MANIFEST, manifest, { ...job.encoded, ...trained, ...served });
  return new Run(await unseal(MANIFEST, manifestSchema, readerOf(files)), job.dataset, samplesPerSecond);
}

/**
 * Trains a model. The same data, options and seed give the same run.
 * @param dataset from `datasetFromRows` or `readDataset`
 * @param settings the `model` and its `options`, the `seed`, and how to watch or abort the work
 * @example const run = await train(dataset, { model: "samn", options: { width: 64 } })
 */
export async function train<Name extends ModelName = typeof DEFAULT_MODEL>(
  dataset: Dataset,
  settings: TrainOptions<Name> = {},
): Promise<Run> {
  return carryOut(await prepare(dataset, settings));
}
