import type { Model } from "@socialrec/algorithms";
import { createModel, definitionOf, type Recommender, scorerOf, withColdStart, withSpec } from "@socialrec/algorithms";
import type { Policy } from "@socialrec/crs-policy";
import { type Dataset, InputError, mergeSplits, parseOptions, Random, type TrainingData } from "@socialrec/graph-data";
import { withRecentScores } from "../serving/recent-scores";
import { type Bundle, readerOf, seal, unseal } from "../storage/bundle";
import { MANIFEST, type Manifest, manifestSchema, type PolicyEntry, REFIT_WEIGHTS, WEIGHTS } from "../storage/manifest";
import { decodeWeights } from "../storage/safetensors";
import { type FittedPolicy, restorePolicy, withPolicy } from "./policies";

export interface Serving {
  /** What the serving model was trained on. */
  readonly data: TrainingData;
  /** It answers any query. */
  readonly model: Recommender;
}

/**
 * A run's files, and what has been built from them so far. A fresh run is built from its files just as a loaded one is,
 * so the two cannot differ. Models are built on first use, since most uses need only one of the two.
 */
export class Contents {
  private readonly models = new Map<string, Model>();
  private readonly livePolicies = new Map<PolicyEntry | string, Policy>();
  private built?: Serving;
  private disposed = false;

  constructor(
    public bundle: Bundle<Manifest>,
    readonly dataset: Dataset,
  ) {}

  get heldOut(): Model {
    return this.model(WEIGHTS, this.dataset.training);
  }

  get serving(): Serving {
    if (this.built) return this.built;
    const { refitted, model: name } = this.bundle.body;
    const data = refitted ? mergeSplits(this.dataset) : this.dataset.training;
    const model = this.model(refitted ? REFIT_WEIGHTS : WEIGHTS, data);
    const definition = definitionOf(name);
    const served = withSpec(withColdStart(model, definition, data), { kind: "cold-start", model, definition, data });
    this.built = { data, model: served };
    return this.built;
  }

  livePolicy(name: string, entry?: PolicyEntry): Policy {
    const { data, model } = this.serving;
    const policy =
      this.livePolicies.get(entry ?? name) ??
      restorePolicy(this.bundle, name, entry, { data, scorer: withRecentScores(scorerOf(model, data), data) });
    this.livePolicies.set(entry ?? name, policy);
    return policy;
  }

  async addPolicy(fitted: FittedPolicy): Promise<void> {
    const before = this.bundle;
    const { policies, parts } = withPolicy({ policies: before.body.policies, parts: before.parts }, fitted);
    const files = await seal(MANIFEST, { ...before.body, policies }, parts);
    const after = await unseal(MANIFEST, manifestSchema, readerOf(files));
    // Another policy was added meanwhile, and must not be lost.
    if (this.bundle !== before) return this.addPolicy(fitted);
    this.bundle = after;
    this.livePolicies.clear();
  }

  dispose(): void {
    for (const model of this.models.values()) model.dispose();
    this.models.clear();
    this.livePolicies.clear();
    this.built = undefined;
    this.disposed = true;
  }

  private model(part: string, data: TrainingData): Model {
    if (this.disposed) throw new InputError("This run has been disposed of.");
    const model = this.models.get(part) ?? this.restore(part, data);
    this.models.set(part, model);
    return model;
  }

  /** An option that is newer than the run takes its default. */
  private restore(part: string, data: TrainingData): Model {
    const { model: name, settledOptions, seed } = this.bundle.body;
    const definition = definitionOf(name);
    const options = parseOptions(name, definition.options, settledOptions);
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
