import { createModel, definitionOf, type Model } from "@socialrec/algorithms";
import { type Dataset, InputError, mergeSplits, parseOptions, Random, type TrainingData } from "@socialrec/graph-data";
import { type Bundle, readerOf, seal, unseal } from "../storage/bundle";
import { MANIFEST, type Manifest, manifestSchema, REFIT_WEIGHTS, WEIGHTS } from "../storage/manifest";
import { ArrayFile } from "../storage/safetensors";
import { type FittedPolicy, withPolicy } from "./policies";

/** The weights that answer requests, and what they were trained on. */
interface ServedWeights {
  readonly part: string;
  readonly data: TrainingData;
}

/** Lets other work run, such as requests. */
export function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/**
 * A run's files, and the models that have been built from them. A fresh run is built from its files just as a loaded one is,
 * so the two cannot differ. Models are built on first use, since most uses need only one of the two.
 */
export class Contents {
  private readonly models = new Map<string, Model>();
  private disposed = false;
  #served?: ServedWeights;

  constructor(
    public bundle: Bundle<Manifest>,
    readonly dataset: Dataset,
  ) {}

  get manifest(): Manifest {
    return this.bundle.body;
  }

  get fingerprint(): string {
    return this.bundle.checksum.slice(0, 16);
  }

  get served(): ServedWeights {
    const { dataset, manifest } = this;
    this.#served ??= manifest.refitted
      ? { part: REFIT_WEIGHTS, data: mergeSplits(dataset) }
      : { part: WEIGHTS, data: dataset.training };
    return this.#served;
  }

  async addPolicy(fitted: FittedPolicy): Promise<void> {
    const before = this.bundle;
    const { policies, parts } = withPolicy({ policies: before.body.policies, parts: before.parts }, fitted);
    const files = await seal(MANIFEST, { ...before.body, policies }, parts);
    const after = await unseal(MANIFEST, manifestSchema, readerOf(files));
    // Another policy was added meanwhile, and must not be lost.
    if (this.bundle !== before) return this.addPolicy(fitted);
    this.bundle = after;
  }

  /** A call that pauses checks this whenever it goes on, since its model may have been freed meanwhile. */
  assertOpen(): void {
    if (this.disposed) throw new InputError("This run has been disposed of.");
  }

  dispose(): void {
    for (const model of this.models.values()) model.dispose();
    this.models.clear();
    this.disposed = true;
  }

  /**
   * The model whose weights are in this part of the bundle.
   * @param use serving has a model of its own, since live changes must never reach a measurement
   */
  model(part: string, data: TrainingData, use: "measuring" | "serving" = "measuring"): Model {
    const model = this.models.get(use) ?? this.restore(part, data, use === "serving");
    this.models.set(use, model);
    return model;
  }

  /** Builds the serving model ahead of its first use, and lets other work run between its creation and its weights. */
  async loadServing(): Promise<void> {
    const { part, data } = this.served;
    await pause();
    if (this.models.has("serving")) return;
    const model = this.create(data, true);
    await pause();
    if (this.disposed || this.models.has("serving")) model.dispose();
    else this.models.set("serving", this.withWeights(model, part));
    await pause();
    this.assertOpen();
  }

  /** A new model, which the caller disposes of. */
  restore(part: string, data: TrainingData, serving = false): Model {
    return this.withWeights(this.create(data, serving), part);
  }

  /** An option that is newer than the run takes its default. */
  private create(data: TrainingData, serving: boolean): Model {
    this.assertOpen();
    const { model: name, settledOptions, seed } = this.bundle.body;
    const definition = definitionOf(name);
    const options = { ...parseOptions(name, definition.options, settledOptions), serving };
    return createModel(definition, { data, options, random: new Random(seed).derive("create"), trained: true });
  }

  private withWeights(model: Model, part: string): Model {
    try {
      this.bundle.read(part, (bytes) => model.parameters.restore(new ArrayFile(bytes, false).all("F32")));
      model.refresh();
      return model;
    } catch (error) {
      model.dispose();
      throw error;
    }
  }
}
