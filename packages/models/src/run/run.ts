import {
  DEFAULT_POLICY,
  nextAction,
  type Played,
  type Policy,
  type Protocol,
  policyNamed,
  protocolOf,
  type Scorer,
  simulate,
  type Vectors,
} from "@socialrec/crs-policy";
import {
  type Dataset,
  type Id,
  InputError,
  mergeSplits,
  Random,
  type SplitName,
  type TrainingData,
} from "@socialrec/graph-data";
import { type BackendOptions, startBackend } from "../backend";
import type { Model } from "../model";
import { type Monitoring, reporter } from "../progress";
import { hideItems } from "../ranking/batches";
import { evaluateTopK, type TopKReport } from "../ranking/evaluate";
import { definitionOf, requireCapabilities } from "../registry";
import { conversationOf, moveOf, type Turn, type TurnRequest } from "../serving/converse";
import { type Explanation, explanationOf } from "../serving/explain";
import { indexOf, namedItem, resolve, type Who } from "../serving/people";
import {
  bestOf,
  filteredOut,
  type ItemFilter,
  listLength,
  lists,
  type Recommendation,
  type RecommendOptions,
} from "../serving/recommend";
import { cosines } from "../serving/similar";
import { type ServedModel, withStandIn } from "../serving/stand-in";
import { type Bundle, type FileReader, type Files, readerOf, seal, unseal } from "../storage/bundle";
import { decodeDataset } from "../storage/dataset";
import { MANIFEST, type Manifest, manifestSchema, REFIT_WEIGHTS, WEIGHTS } from "../storage/manifest";
import { type AucReport, evaluateAuc } from "./measure";
import { addPolicy, checkPolicy, restorePolicy, rulesFor } from "./policies";
import { restoreModel } from "./weights";

export interface PolicySettings extends Partial<Protocol>, Monitoring {
  /** The policy's own options. */
  readonly options?: object;
  /** The run's seed for training a policy, and 0 for a simulation, if not given. */
  readonly seed?: number;
}

export interface SimulationSettings extends PolicySettings {
  /** "planner" by default. */
  readonly policy?: string;
  /** "test" by default. */
  readonly split?: SplitName;
  /** Plays a seeded sample of this many pairs. */
  readonly limit?: number;
}

/**
 * A trained model with its data and policies, by the caller's own ids.
 * Lists and live conversations use the refitted model if there is one. Measurements never do.
 */
export class Run {
  private readonly models = new Map<string, Model>();
  private readonly livePolicies = new Map<unknown, Policy>();
  private serving?: { readonly data: TrainingData; readonly scorer: ServedModel };
  private disposed = false;

  /** Use `train` or `loadRun`. */
  constructor(
    private bundle: Bundle<Manifest>,
    readonly dataset: Dataset,
    /** Training interactions a second, validation excluded. Null unless this process ran the epochs. */
    readonly samplesPerSecond: number | null = null,
  ) {}

  /** The model's name and options, the seed, what training did, and the policies. */
  get manifest(): Readonly<Manifest> {
    return this.bundle.body;
  }

  /** Changes with anything that the run holds. */
  get fingerprint(): string {
    return this.bundle.checksum.slice(0, 16);
  }

  /** The model that never saw a held-out pair, over the indices of `dataset`. */
  get heldOutScorer(): Scorer {
    return this.model(WEIGHTS, this.dataset.training);
  }

  /** The best items that the person does not have yet. An unknown bare id is an error; `{ user: id }` is then a guest. */
  recommend(who: Who = {}, options: RecommendOptions = {}): Recommendation[] {
    return this.recommendMany([who], options)[0];
  }

  /** One list for each person. Faster than one call each. */
  recommendMany(people: readonly Who[], options: RecommendOptions = {}): Recommendation[][] {
    const each = lists(this.served().scorer, this.dataset, people, (who) => resolve(this.dataset, who), options);
    return Array.from(each, ([, list]) => list);
  }

  /** Every user's id and list, computed as they are read. */
  recommendAll(options: RecommendOptions = {}): Iterable<[user: string, items: Recommendation[]]> {
    const { dataset } = this;
    return lists(this.served().scorer, dataset, dataset.training.users.ids, (id) => resolve(dataset, id), options);
  }

  explain(who: Who, item: Id): Explanation {
    requireCapabilities(this.manifest.model, ["explanations"], "explain its recommendations");
    const index = indexOf(this.dataset.training.items, item);
    const reasons = this.served().scorer.explain?.(resolve(this.dataset, who).person, index);
    return explanationOf(this.dataset, index, reasons ?? {});
  }

  /** The available items whose vectors are nearest by cosine. */
  similarItems(item: Id, options: ItemFilter & { readonly k?: number } = {}): Recommendation[] {
    const { training } = this.dataset;
    const scores = cosines(this.vectors("itemVectors"), indexOf(training.items, item));
    hideItems(scores, filteredOut(training, options));
    return bestOf(scores, listLength(options.k)).map((at) => ({ ...namedItem(this.dataset, at), score: scores[at] }));
  }

  similarUsers(user: Id, options: { readonly k?: number } = {}): { id: string; score: number }[] {
    const { users } = this.dataset.training;
    const scores = cosines(this.vectors("userVectors"), indexOf(users, user));
    return bestOf(scores, listLength(options.k)).map((at) => ({ id: users.ids[at], score: scores[at] }));
  }

  /** What to do next in a live conversation: ask, recommend or stop. */
  next(request: TurnRequest = {}): Turn {
    const { policy: name = DEFAULT_POLICY, k, maxTurns, onNo } = request;
    const { rules, entry } = rulesFor(this.manifest, name, { k, maxTurns, onNo });
    const served = this.served();
    const policy = this.livePolicies.get(entry ?? name) ?? restorePolicy(this.bundle, name, entry, served);
    this.livePolicies.set(entry ?? name, policy);
    const conversation = conversationOf(this.dataset, served.data, request, rules);
    const guest = typeof conversation.person !== "number";
    return { ...moveOf(this.dataset, nextAction(policy, conversation)), guest, fingerprint: this.fingerprint };
  }

  /** Recall and NDCG at 10, 20 and 50. */
  evaluate(split: SplitName, monitoring: Monitoring = {}): Promise<TopKReport> {
    const context = { data: this.dataset.training, random: new Random(0), progress: reporter(monitoring) };
    return evaluateTopK(this.heldOutScorer, this.dataset[split], context);
  }

  /** Item and attribute AUC, for a model that scores attributes. */
  async evaluateAuc(split: SplitName, monitoring: Monitoring = {}): Promise<AucReport> {
    requireCapabilities(this.manifest.model, ["attributeScores"], "score attributes");
    return evaluateAuc(this.heldOutScorer, this.dataset.training, this.dataset[split], reporter(monitoring));
  }

  /** The rules that `simulate` plays under with these settings, and those that the policy was fitted under. */
  rulesOf({ policy = DEFAULT_POLICY, ...given }: SimulationSettings = {}): { rules: Protocol; fittedUnder?: Protocol } {
    const { rules, entry } = rulesFor(this.manifest, policy, given);
    return { rules, fittedUnder: entry?.protocol };
  }

  /** Plays one conversation with a simulated user for each held-out pair. */
  async simulate(settings: SimulationSettings = {}): Promise<Played[]> {
    const { policy: name = DEFAULT_POLICY, split = "test", options, seed, limit } = settings;
    const { rules, entry } = rulesFor(this.manifest, name, settings);
    const data = this.dataset.training;
    const policy = restorePolicy(this.bundle, name, entry, { data, scorer: this.heldOutScorer }, options);
    return simulate(data, policy, this.dataset[split], { ...rules, seed, limit, progress: reporter(settings) });
  }

  /** Trains a policy on validation conversations and adds it, in place of one with the same name and rules. */
  async trainPolicy(name: string, settings: PolicySettings = {}): Promise<void> {
    const { training: data, valid } = this.dataset;
    checkPolicy(name, this.manifest.model, data);
    if (policyNamed(name).fitting === "none") return;
    const { options = {}, seed = this.manifest.seed } = settings;
    const { policies, parts } = await addPolicy(
      { policies: this.manifest.policies, parts: this.bundle.parts },
      { name, options: { ...options }, seed, protocol: protocolOf(settings) },
      { data, valid, scorer: this.heldOutScorer, progress: reporter(settings) },
    );
    const files = await seal(MANIFEST, { ...this.manifest, policies }, parts);
    this.bundle = await unseal(MANIFEST, manifestSchema, readerOf(files));
    this.livePolicies.clear();
  }

  /** File names and their bytes: all that `loadRun` needs. Do not change the bytes. */
  toFiles(): Files {
    return { ...this.bundle.files };
  }

  /** Frees the models' memory in the back end. */
  dispose(): void {
    for (const model of this.models.values()) model.dispose();
    this.models.clear();
    this.serving = undefined;
    this.disposed = true;
  }

  /** A model is built when it is first needed, since most uses need only one of the two. */
  private model(part: string, data: TrainingData): Model {
    if (this.disposed) throw new InputError("This run has been disposed of.");
    const model = this.models.get(part) ?? restoreModel(this.bundle, part, data);
    this.models.set(part, model);
    return model;
  }

  private served(): NonNullable<Run["serving"]> {
    if (this.serving) return this.serving;
    const { refitted, model: name } = this.manifest;
    const data = refitted ? mergeSplits(this.dataset) : this.dataset.training;
    const model = this.model(refitted ? REFIT_WEIGHTS : WEIGHTS, data);
    this.serving = { data, scorer: withStandIn(model, definitionOf(name), data) };
    return this.serving;
  }

  private vectors(kind: "itemVectors" | "userVectors"): Vectors {
    requireCapabilities(this.manifest.model, ["vectors"], "find what is similar, as it has no vectors");
    const vectors = this.served().scorer[kind]?.();
    if (vectors === undefined) throw new InputError(`${this.manifest.model} has no ${kind}.`);
    return vectors;
  }
}

/** Opens a run from its files, or from a function that fetches one by name. Every file is checked, and no code is run. */
export async function loadRun(source: Readonly<Files> | FileReader, options: BackendOptions = {}): Promise<Run> {
  const bundle = await unseal(MANIFEST, manifestSchema, typeof source === "function" ? source : readerOf(source));
  definitionOf(bundle.body.model);
  await startBackend(options);
  return new Run(bundle, decodeDataset(bundle));
}
