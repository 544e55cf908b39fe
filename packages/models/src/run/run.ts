import { definitionOf, type Recommender, type TopKReport } from "@socialrec/algorithms";
import type { Played, Protocol, Scorer } from "@socialrec/crs-policy";
import type { Dataset, Id, Snapshot, SplitName } from "@socialrec/graph-data";
import { type BackendOptions, startBackend } from "../backend";
import type { AucReport } from "../measuring/auc";
import {
  type EvaluationSettings,
  Measuring,
  type PolicyTrainingSettings,
  type SimulationSettings,
} from "../measuring/measuring";
import type {
  LoggedConversation,
  RecommendOptions,
  RunChanges,
  SearchKind,
  SimilarOptions,
  TurnRequest,
  UnderstandOptions,
  Who,
  WhyOptions,
} from "../requests";
import { snapshotChanges } from "../serving/changes";
import type { Likely } from "../serving/conversation";
import type { ConversationExplanation, Explanation } from "../serving/explain";
import type { Friends } from "../serving/friends";
import { Lists } from "../serving/lists";
import type { Recommendation } from "../serving/order";
import type { Match } from "../serving/search";
import { type ServedAs, Serving, type Turn, type Understanding } from "../serving/serving";
import { type SimilarUser, similarUsers } from "../serving/similar";
import { type Bundle, type FileReader, type Files, readerOf, unseal } from "../storage/bundle";
import { decodeDataset } from "../storage/dataset";
import { fromJson } from "../storage/json";
import { logsPart, MANIFEST, type Manifest, manifestSchema } from "../storage/manifest";
import { migrate } from "../storage/migrate";
import { Contents } from "./contents";

/**
 * A trained model with its data and policies, by the caller's own ids. Bad input is always an `InputError`.
 * Lists and live conversations use the refitted model if there is one. Measurements never do.
 */
export class Run {
  private readonly contents: Contents;
  private readonly measuring: Measuring;
  private built?: Serving;

  /** Use `train` or `loadRun`. */
  constructor(
    bundle: Bundle<Manifest>,
    /** The data that it was trained and measured on. */
    readonly dataset: Dataset,
    /** Training interactions a second, validation excluded. Null unless this process ran the epochs. */
    readonly samplesPerSecond: number | null = null,
  ) {
    this.contents = new Contents(bundle, dataset);
    this.measuring = new Measuring(this.contents);
  }

  /** The model's name and options, the seed, what training did, and the policies. */
  get manifest(): Readonly<Manifest> {
    return this.contents.manifest;
  }

  /** Changes with anything that the run's files hold. */
  get fingerprint(): string {
    return this.contents.fingerprint;
  }

  /** The users, interactions, catalogue and links that replies are made from. Read it, and do not change it. */
  get snapshot(): Snapshot {
    return this.built?.snapshot ?? this.dataset.snapshot;
  }

  /** The model that never saw a held-out pair, over the indices of `dataset`. */
  get heldOutModel(): Recommender {
    return this.measuring.model;
  }

  /** The same model, as a policy sees it. */
  get heldOutScorer(): Scorer {
    return this.measuring.scorer;
  }

  /**
   * The best items that the person does not have yet.
   * @param who a known user's id, or `{ user, history, friends }`, in which an unknown user is a guest
   * @param options the list's length, and what may be in it
   * @example run.recommend({ user: "ann", history: ["dune"] }, { k: 5, where: { price: { $lt: 30 } } })
   */
  recommend(who: Who = {}, options: RecommendOptions = {}): Recommendation[] {
    return this.recommendMany([who], options)[0];
  }

  /**
   * One list for each person. Faster than one call each.
   * @param people each as for `recommend`
   * @param options as for `recommend`, and the same for everyone
   */
  recommendMany(people: readonly Who[], options: RecommendOptions = {}): Recommendation[][] {
    return new Lists(this.serving.served, options).of(people);
  }

  /**
   * Every user's id and list, computed as they are read.
   * @param options as for `recommend`. They are checked at once.
   */
  recommendAll(options: RecommendOptions = {}): Iterable<[user: string, items: Recommendation[]]> {
    return this.whileOpen(new Lists(this.serving.served, options).ofEveryone());
  }

  /**
   * The friends, own items and attributes that speak for an item, for a model that can tell.
   * @param who as for `recommend`
   * @param item any item of the run, listed or not
   */
  explain(who: Who, item: Id): Explanation {
    return this.serving.explain(who, item);
  }

  /**
   * The items most like one: by the cosine of the model's vectors or, if nobody has it yet, by its fields.
   * @param item an item's or a product's id
   * @param options the list's length, and what may be in it
   */
  similarItems(item: Id, options: SimilarOptions = {}): Recommendation[] {
    return this.serving.similarItems(item, options);
  }

  /**
   * What goes with a cart, or with the item on a page: the likeliest items for a visitor who holds these, with some variety.
   * @param items items' or products' ids
   * @param options as for `similarItems`
   * @example run.together(["teapot", "cups"], { k: 4 })
   */
  together(items: readonly Id[], options: SimilarOptions = {}): Recommendation[] {
    return this.serving.together(items, options);
  }

  /**
   * What is rising now: the items whose recent interactions most exceed their usual share. "Now" is the data's latest time.
   * Where the data has no dates, the most popular items.
   * @param options as for `similarItems`
   */
  trending(options: SimilarOptions = {}): Recommendation[] {
    return this.serving.trending(options);
  }

  /**
   * The users whose vectors are nearest by cosine.
   * @param user a known user
   * @param options `k`, how many: 10 by default
   */
  similarUsers(user: Id, options: { readonly k?: number } = {}): SimilarUser[] {
    return similarUsers(this.serving.served, user, options);
  }

  /**
   * What to do next in a live conversation: ask, offer a choice, recommend or stop.
   * @param request the person, their `events` so far, and the rules
   * @example run.next({ user: "ann", events: [{ type: "want", attribute: "jazz" }] })
   */
  next(request: TurnRequest = {}): Turn {
    return this.serving.next(request);
  }

  /**
   * Reads typed English as events for `next`, and reports the words that meant nothing.
   * @param text at most 1,000 characters
   * @param options a shop's `synonyms`, and whether to add `labels`
   * @example run.understand("a comedy from the 90s, no horror, like Toy Story")
   */
  understand(text: string, options: UnderstandOptions = {}): Understanding {
    return this.serving.understand(text, options);
  }

  /**
   * The items that the person most likely wants after the events so far, as the planner sees it under any policy.
   * @param request as for `next`
   * @param count how many, 10 by default
   */
  likeliest(request: TurnRequest = {}, count?: number): Likely[] {
    return this.serving.likeliest(request, count);
  }

  /**
   * For each option, the chance that the catalogue lists it for the item that the person wants.
   * @param request as for `next`
   * @param options ids of attributes or ranges, as a question has them
   */
  chances(request: TurnRequest, options: readonly Id[]): number[] {
    return this.serving.chances(request, options);
  }

  /**
   * Like `explain`, with how the item fits what the person has said. It works with every model.
   * @param request as for `next`
   * @param item any item of the run
   * @param options `friends: false` leaves out every friend, from the sentences too
   */
  why(request: TurnRequest, item: Id, options: WhyOptions = {}): ConversationExplanation {
    return this.serving.why(request, item, options);
  }

  /**
   * The person's most influential friends.
   * @param who as for `recommend`
   * @param options `k` friends, weighed for one `item` or, without one, for the person's list
   */
  friends(who: Who, options: { readonly item?: Id; readonly k?: number } = {}): Friends {
    return this.serving.friends(who, options);
  }

  /**
   * Finds names, whatever their case and accents.
   * @param kind "items", "attributes" or "users"
   * @param text part of a name. Without it, the commonest are found.
   * @param options `k`, how many: 10 by default
   */
  search(kind: SearchKind, text = "", options: { readonly k?: number } = {}): Match[] {
    return this.serving.search(kind, text, options);
  }

  /**
   * What a turn says of its request, for any other call: whether the person is a guest, and which items are skipped.
   * @param request its `user`, `history`, `allow`, `deny` and `events`
   */
  servedAs(request: Parameters<Serving["servedAs"]>[0] = {}): ServedAs {
    return this.serving.servedAs(request);
  }

  /**
   * Does most of the work of the first list and turn in advance, in steps that let other work run. It changes no result.
   * @param options with `planner: false`, only the model is built
   */
  async warmUp({ planner = true }: { readonly planner?: boolean } = {}): Promise<void> {
    await this.contents.loadServing();
    if (planner) await this.serving.warmUp();
  }

  /**
   * Applies changes in memory, all or none. The next list, turn, search and explanation reflect them. The weights,
   * `dataset`, `toFiles()` and measurements stay as they are: `@socialrec/live` makes changes durable.
   * @param changes `interactions`, `items` to add or amend, `friends`, `unfriend`, `conversations`, and users to `forget`
   * @throws InputError that names the first bad row
   * @example run.update({ interactions: [{ user: "ann", item: "dune", type: "purchase" }] })
   */
  update(changes: RunChanges): void {
    this.serving.update(changes);
  }

  /**
   * Throws what `update` would, and changes nothing.
   * @param changes as for `update`
   */
  check(changes: RunChanges): void {
    this.snapshot.check(snapshotChanges(changes, this.snapshot));
  }

  /**
   * Recall and NDCG at 10, 20 and 50.
   * @param split "valid" or "test"
   * @param settings a `limit` on the users, and how to watch or abort the work
   */
  async evaluate(split: SplitName, settings: EvaluationSettings = {}): Promise<TopKReport> {
    return (await this.evaluateEach([split], settings))[0];
  }

  /**
   * `evaluate` for each split. Each user is scored once, so both splits take little longer than one.
   * @param splits "valid", "test" or both
   * @param settings as for `evaluate`
   */
  evaluateEach(splits: readonly SplitName[], settings: EvaluationSettings = {}): Promise<TopKReport[]> {
    return this.measuring.evaluateEach(splits, settings);
  }

  /**
   * Item and attribute AUC, for a model that scores attributes.
   * @param split "valid" or "test"
   * @param settings as for `evaluate`
   */
  evaluateAuc(split: SplitName, settings: EvaluationSettings = {}): Promise<AucReport> {
    return this.measuring.evaluateAuc(split, settings);
  }

  /**
   * The rules that `simulate` would play under, and those that the policy was fitted under.
   * @param settings as for `simulate`
   */
  rulesOf(settings: SimulationSettings = {}): { rules: Protocol; fittedUnder?: Protocol } {
    return this.measuring.rulesOf(settings);
  }

  /**
   * Plays one conversation with a simulated user for each held-out pair.
   * @param settings the policy, the split or `people`, the rules, and how often the user errs
   */
  simulate(settings: SimulationSettings = {}): Promise<Played[]> {
    return this.measuring.simulate(settings);
  }

  /**
   * Trains a policy on validation conversations and adds it, in place of one with the same name and rules.
   * @param name a key of crs-policy's `policies`
   * @param settings the rules to train it under, its own `options`, and for `planner` the `logs` to learn from
   */
  trainPolicy(name: string, settings: PolicyTrainingSettings = {}): Promise<void> {
    return this.measuring.trainPolicy(name, settings);
  }

  /**
   * The conversations that `trainPolicy` was given, less those of users who have been forgotten since.
   * @param position the policy's, in `manifest.policies`
   */
  logsOf(position: number): LoggedConversation[] {
    const [{ bundle }, part] = [this.contents, logsPart(position)];
    const lines = part in bundle.parts ? (bundle.read(part, fromJson) as LoggedConversation[]) : [];
    // Someone who came back after being forgotten has a new index.
    const [then, now] = [this.dataset.snapshot.users, this.snapshot.users];
    return lines.filter(({ user }) => user == null || now.find(String(user)) === then.find(String(user)));
  }

  /** File names and their bytes: all that `loadRun` needs. Do not change the bytes. */
  toFiles(): Files {
    return { ...this.contents.bundle.files };
  }

  /** Frees the models' memory in the back end. A call that is under way then throws an `InputError`. */
  dispose(): void {
    this.contents.dispose();
    this.built = undefined;
  }

  private *whileOpen<Value>(values: Iterable<Value>): Generator<Value> {
    this.contents.assertOpen();
    for (const value of values) {
      yield value;
      this.contents.assertOpen();
    }
  }

  private get serving(): Serving {
    this.built ??= new Serving(this.contents);
    return this.built;
  }
}

/**
 * Opens a run of any released format. Every file is checked, and no code is run.
 * @param source the files of `toFiles()`, or a function that fetches one by name
 * @param options the back end, and the number of threads
 */
export async function loadRun(source: Readonly<Files> | FileReader, options: BackendOptions = {}): Promise<Run> {
  const bundle = migrate(
    await unseal(MANIFEST, manifestSchema, typeof source === "function" ? source : readerOf(source)),
  );
  definitionOf(bundle.body.model);
  await startBackend(options);
  return new Run(bundle, decodeDataset(bundle));
}
