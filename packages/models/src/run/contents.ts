import { createModel, definitionOf, type Model } from "@socialrec/algorithms";
import { type Dataset, InputError, parseOptions, Random, type TrainingData } from "@socialrec/graph-data";
import { type Bundle, readerOf, seal, unseal } from "../storage/bundle";
import { MANIFEST, type Manifest, manifestSchema } from "../storage/manifest";
import { decodeWeights } from "../storage/safetensors";
import { type FittedPolicy, withPolicy } from "./policies";

/**
 * A run's files, and the models that have been built from them. A fresh run is built from its files just as a loaded one is,
 * so the two cannot differ. Models are built on first use, since most uses need only one of the two.
 */
export class Contents {
  private readonly models = new Map<string, Model>();
  private disposed = false;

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

  /** A new model, which the caller disposes of. An option that is newer than the run takes its default. */
  restore(part: string, data: TrainingData, serving = false): Model {
    this.assertOpen();
    const { model: name, settledOptions, seed } = this.bundle.body;
    const definition = definitionOf(name);
    const options = { ...parseOptions(name, definition.options, settledOptions), serving };
    const model = createModel(definition, { data, options, random: new Random(seed).derive("create"), trained: true });
    try {
      this.bundle.read(part, (bytes) => model.parameters.restore(decodeWeights(bytes)));
      model.refresh();
      return model;
    } catch (error) {
      model.dispose();
      throw error;
    }
  }
}
