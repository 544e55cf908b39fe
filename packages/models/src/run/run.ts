import {
  definitionOf,
  evaluateEach,
  type Monitoring,
  type Recommender,
  reporter,
  requireCapabilities,
  scorerOf,
  type TopKReport,
} from "@socialrec/algorithms";
import {
  type Conversation,
  DEFAULT_POLICY,
  nextAction,
  type Played,
  type Policy,
  type Protocol,
  policyNamed,
  protocolOf,
  type Scorer,
  type Vectors,
} from "@socialrec/crs-policy";
import {
  type Dataset,
  type Id,
  InputError,
  queryOf,
  Random,
  type SplitName,
  seedOption,
  userOf,
} from "@socialrec/graph-data";
import { exclude } from "@socialrec/tensor";
import { type BackendOptions, startBackend } from "../backend";
import { checkCall, checkSplit, limitOf } from "../calls";
import { type Circle, circleOf } from "../serving/circle";
import { conversationOf, type Likely, moveOf, type Turn, type TurnRequest } from "../serving/converse";
import { type Explanation, explanationOf } from "../serving/explain";
import { indexOf, namedItem, resolve, type Who } from "../serving/people";
import {
  bestOf,
  everyonesLists,
  filteredOut,
  type ItemFilter,
  listLength,
  listsFor,
  type Recommendation,
  type RecommendOptions,
} from "../serving/recommend";
import { type Match, type SearchKind, search } from "../serving/search";
import { cosines } from "../serving/similar";
import { type ConversationExplanation, withAnswers } from "../serving/why";
import { type Bundle, type FileReader, type Files, readerOf, unseal } from "../storage/bundle";
import { decodeDataset } from "../storage/dataset";
import { MANIFEST, type Manifest, manifestSchema } from "../storage/manifest";
import { migrate } from "../storage/migrate";
import { Contents } from "./contents";
import { type AucReport, evaluateAuc } from "./measure";
import { checkPolicy, fitOne, restorePolicy, rulesFor } from "./policies";
import { simulateInPieces } from "./simulation";

export interface PolicySettings extends Partial<Protocol>, Monitoring {
  /** The policy's own options. */
  readonly options?: object;
  /** By default, a policy is trained with the run's seed, and a simulation has the same seed for every run. */
  readonly seed?: number;
}

export interface EvaluationSettings extends Monitoring {
  /** Measures a seeded sample of at most this many users of each split, or for AUC this many conversations. */
  readonly limit?: number;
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
  private readonly contents: Contents;

  /** Use `train` or `loadRun`. */
  constructor(
    bundle: Bundle<Manifest>,
    readonly dataset: Dataset,
    /** Training interactions a second, validation excluded. Null unless this process ran the epochs. */
    readonly samplesPerSecond: number | null = null,
  ) {
    this.contents = new Contents(bundle, dataset);
  }

  /** The model's name and options, the seed, what training did, and the policies. */
  get manifest(): Readonly<Manifest> {
    return this.contents.bundle.body;
  }

  /** Changes with anything that the run holds. */
  get fingerprint(): string {
    return this.contents.bundle.checksum.slice(0, 16);
  }

  /** The model that never saw a held-out pair, over the indices of `dataset`. */
  get heldOutModel(): Recommender {
    return this.contents.heldOut;
  }

  /** The same model, as a policy sees it. */
  get heldOutScorer(): Scorer {
    return scorerOf(this.heldOutModel, this.dataset.training);
  }

  /** The best items that the person does not have yet. An unknown bare id is an error; `{ user: id }` is then a guest. */
  recommend(who: Who = {}, options: RecommendOptions = {}): Recommendation[] {
    return this.recommendMany([who], options)[0];
  }

  /** One list for each person. Faster than one call each. */
  recommendMany(people: readonly Who[], options: RecommendOptions = {}): Recommendation[][] {
    return listsFor(this.contents.serving, this.dataset, people, options);
  }

  /** Every user's id and list, computed as they are read. */
  recommendAll(options: RecommendOptions = {}): Iterable<[user: string, items: Recommendation[]]> {
    return everyonesLists(this.contents.serving, this.dataset, options);
  }

  explain(who: Who, item: Id): Explanation {
    requireCapabilities(this.manifest.model, ["explanations"], "explain its recommendations");
    const index = indexOf(this.dataset.training.items, item);
    const { data, model } = this.contents.serving;
    const reasons = model.explain?.(queryOf(data, resolve(this.dataset, data, who).person), index);
    return explanationOf(this.dataset, index, reasons ?? {});
  }

  /** The available items whose vectors are nearest by cosine. */
  similarItems(item: Id, options: ItemFilter & { readonly k?: number } = {}): Recommendation[] {
    checkCall("similarItems", options);
    const { training } = this.dataset;
    const scores = cosines(this.vectors("itemVectors"), indexOf(training.items, item));
    exclude(scores, { forAll: filteredOut(training, options) });
    return bestOf(scores, listLength(options.k)).map((at) => ({ ...namedItem(this.dataset, at), score: scores[at] }));
  }

  similarUsers(user: Id, options: { readonly k?: number } = {}): { id: string; score: number }[] {
    checkCall("similarUsers", options);
    const { users } = this.dataset.training;
    const scores = cosines(this.vectors("userVectors"), indexOf(users, user));
    return bestOf(scores, listLength(options.k)).map((at) => ({ id: users.ids[at], score: scores[at] }));
  }

  /** What to do next in a live conversation: ask, recommend or stop. */
  next(request: TurnRequest = {}): Turn {
    const { policy, conversation } = this.live(request);
    const guest = userOf(conversation.person) === undefined;
    return { ...moveOf(this.dataset, nextAction(policy, conversation)), guest, fingerprint: this.fingerprint };
  }

  /** The items that the person most likely wants after the events so far, as the planner sees it under any policy. */
  likeliest(request: TurnRequest = {}, count = 10): Likely[] {
    const { policy, conversation } = this.live({ ...request, policy: "planner" });
    const likeliest = conversation.offerable.size > 0 ? policy.likeliest?.(conversation, listLength(count)) : [];
    return (likeliest ?? []).map(({ item, probability }) => ({ ...namedItem(this.dataset, item), probability }));
  }

  /** Like `explain`, with how the item fits what the person has said. It works with every model. */
  why(request: TurnRequest, item: Id): ConversationExplanation {
    const { data, model } = this.contents.serving;
    const index = indexOf(data.items, item);
    const conversation = conversationOf(this.dataset, data, request, protocolOf());
    const reasons = model.explain?.(queryOf(data, conversation.person), index) ?? {};
    return withAnswers(this.dataset, conversation, index, explanationOf(this.dataset, index, reasons));
  }

  /** The person's `k` most influential friends: on one item if it is given, and otherwise on their list. */
  friends(who: Who, { item, k }: { readonly item?: Id; readonly k?: number } = {}): Circle {
    const { data } = this.contents.serving;
    const about =
      item === undefined ? this.recommend(who).map(({ id }) => indexOf(data.items, id)) : indexOf(data.items, item);
    return circleOf(this.dataset, this.contents.serving, resolve(this.dataset, data, who).person, about, listLength(k));
  }

  /** Finds names that hold the text, whatever their case and accents. Without text, the commonest. */
  search(kind: SearchKind, text = "", { k }: { readonly k?: number } = {}): Match[] {
    return search(this.contents.serving.data, kind, String(text), listLength(k));
  }

  /** Recall and NDCG at 10, 20 and 50. */
  async evaluate(split: SplitName, settings: EvaluationSettings = {}): Promise<TopKReport> {
    return (await this.evaluateEach([split], settings))[0];
  }

  /** One report for each split. Each user is scored once, so both splits take little longer than one. */
  async evaluateEach(splits: readonly SplitName[], settings: EvaluationSettings = {}): Promise<TopKReport[]> {
    const context = { data: this.dataset.training, random: new Random(0), progress: reporter(settings) };
    const heldOut = splits.map((split) => this.dataset[checkSplit(split)]);
    return evaluateEach(this.heldOutModel, heldOut, context, limitOf(settings));
  }

  /** Item and attribute AUC, for a model that scores attributes. */
  async evaluateAuc(split: SplitName, settings: EvaluationSettings = {}): Promise<AucReport> {
    requireCapabilities(this.manifest.model, ["attributeScores"], "score attributes");
    const [data, heldOut] = [this.dataset.training, this.dataset[checkSplit(split)]];
    return evaluateAuc(this.heldOutScorer, data, heldOut, reporter(settings), limitOf(settings));
  }

  /** The rules that `simulate` plays under with these settings, and those that the policy was fitted under. */
  rulesOf({ policy = DEFAULT_POLICY, ...given }: SimulationSettings = {}): { rules: Protocol; fittedUnder?: Protocol } {
    const { rules, entry } = rulesFor(this.manifest, policy, given);
    return { rules, fittedUnder: entry?.protocol };
  }

  /** Plays one conversation with a simulated user for each held-out pair. */
  async simulate(settings: SimulationSettings = {}): Promise<Played[]> {
    checkCall("simulate", settings);
    const { policy: name = DEFAULT_POLICY, split = "test", options, limit } = settings;
    const { rules, entry } = rulesFor(this.manifest, name, settings);
    const seed = settings.seed ?? seedOption.parse(undefined);
    const data = this.dataset.training;
    const policy = restorePolicy(this.contents.bundle, name, entry, { data, scorer: this.heldOutScorer }, options);
    const heldOut = this.dataset[checkSplit(split)];
    return simulateInPieces({ data, policy, heldOut, options: { ...rules, seed, limit } }, reporter(settings));
  }

  /** Trains a policy on validation conversations and adds it, in place of one with the same name and rules. */
  async trainPolicy(name: string, settings: PolicySettings = {}): Promise<void> {
    checkCall("trainPolicy", settings);
    const { training: data, valid } = this.dataset;
    checkPolicy(name, this.manifest.model, data);
    if (policyNamed(name).fitting === "none") return;
    const { options = {}, seed = this.manifest.seed } = settings;
    const fitted = await fitOne(
      { name, options: { ...options }, seed, protocol: protocolOf(settings) },
      { data, valid, scorer: this.heldOutScorer, progress: reporter(settings) },
    );
    await this.contents.addPolicy(fitted);
  }

  /** File names and their bytes: all that `loadRun` needs. Do not change the bytes. */
  toFiles(): Files {
    return { ...this.contents.bundle.files };
  }

  /** Frees the models' memory in the back end. */
  dispose(): void {
    this.contents.dispose();
  }

  private live(request: TurnRequest): { policy: Policy; conversation: Conversation } {
    const { policy: name = DEFAULT_POLICY, k, maxTurns, onNo } = request;
    const { rules, entry } = rulesFor(this.manifest, name, { k, maxTurns, onNo });
    const policy = this.contents.livePolicy(name, entry);
    const conversation = conversationOf(this.dataset, this.contents.serving.data, request, rules);
    return { policy, conversation };
  }

  private vectors(kind: "itemVectors" | "userVectors"): Vectors {
    requireCapabilities(this.manifest.model, ["vectors"], "find what is similar, as it has no vectors");
    const vectors = this.contents.serving.model[kind]?.();
    if (vectors === undefined) throw new InputError(`${this.manifest.model} has no ${kind}.`);
    return vectors;
  }
}

/** Opens a run from its files, or from a function that fetches one by name. Every file is checked, and no code is run. */
export async function loadRun(source: Readonly<Files> | FileReader, options: BackendOptions = {}): Promise<Run> {
  const bundle = migrate(
    await unseal(MANIFEST, manifestSchema, typeof source === "function" ? source : readerOf(source)),
  );
  definitionOf(bundle.body.model);
  await startBackend(options);
  return new Run(bundle, decodeDataset(bundle));
}
