import { requireCapabilities, scorerOf } from "@socialrec/algorithms";
import {
  DEFAULT_POLICY,
  Lexicon,
  nextAction,
  type Policy,
  policyNamed,
  preparePlanner,
  protocolOf,
  rejectedIn,
  type Understood,
  understand,
} from "@socialrec/crs-policy";
import { type Id, InputError, parseOptions, type Snapshot, type TrainingData } from "@socialrec/graph-data";
import {
  type RunChanges,
  requestSchemas,
  type SearchKind,
  type SimilarOptions,
  type TurnRequest,
  type UnderstandOptions,
  type Who,
  type WhyOptions,
} from "../requests";
import { type Contents, pause } from "../run/contents";
import { askingOf, hasAttributes, restorePolicy, rulesFor } from "../run/policies";
import type { PolicyEntry } from "../storage/manifest";
import { snapshotChanges } from "./changes";
import { type Likely, LiveConversation, type Move } from "./conversation";
import { type ConversationExplanation, type Explanation, explanationIn, explanationOf } from "./explain";
import { type Friends, friendsOf } from "./friends";
import { ItemIds } from "./ids";
import { Lists } from "./lists";
import { type ConversationData, LiveData } from "./live-data";
import { DEFAULT_LENGTH, type Recommendation } from "./order";
import { addedBy, findUser, type Resolved, resolve, visitorOf } from "./people";
import { recentPeople } from "./recent-people";
import { type Match, Search } from "./search";
import { similarItems } from "./similar";
import { Trending } from "./trending";

/** Less than for similar items, since people often do buy two colours of one thing. */
const TOGETHER_DIVERSITY = 0.2;

/** What a reply says about how its request was served. */
export interface ServedAs {
  /** Whether the person was served without being a user of the run. */
  readonly guest: boolean;
  readonly fingerprint: string;
  /** The items of the request that the run does not know. Absent if there are none. */
  readonly ignored?: readonly string[];
}

export type Understanding = Omit<Understood, "labels"> & Partial<Pick<Understood, "labels">>;

export type Turn = Move & ServedAs;

function lengthOf(call: string, options: { readonly k?: number }): number {
  return parseOptions(call, requestSchemas.count, options).k ?? DEFAULT_LENGTH;
}

/** A run's serving side. It answers from the refitted model if there is one, and hides what a person has in any split. */
export class Serving {
  readonly served: LiveData;
  private readonly policies = new Map<PolicyEntry | string, { data: TrainingData; policy: Policy }>();
  private readonly lexicon: Lexicon;
  private readonly names: Search;
  private readonly trends: Trending;
  /** What the serving model was trained on. */
  private readonly trained: TrainingData;

  constructor(private readonly contents: Contents) {
    const { dataset, manifest } = contents;
    const { part, data } = contents.served;
    const model = contents.model(part, data, "serving");
    this.served = new LiveData(
      dataset.snapshot,
      data,
      model,
      manifest.model,
      () => rulesFor(contents.manifest, DEFAULT_POLICY, {}).entry?.options,
    );
    this.lexicon = new Lexicon(this.served);
    this.trained = data;
    this.names = new Search(this.served, this.lexicon);
    this.trends = new Trending(dataset.snapshot);
  }

  get snapshot(): Snapshot {
    return this.served.snapshot;
  }

  async warmUp(): Promise<void> {
    if (!hasAttributes(this.trained)) return;
    const context = { data: this.served.conversationData(false).data, trained: this.trained };
    for (const _ of preparePlanner(context, askingOf(this.contents.manifest))) await pause();
    await pause();
    this.contents.assertOpen();
    this.policy(DEFAULT_POLICY, this.served.conversationData(false));
    await pause();
  }

  update(changes: RunChanges): void {
    const applied = this.served.apply(snapshotChanges(changes, this.snapshot));
    this.names.follow(applied);
    this.lexicon.rename(applied.items);
    this.trends.follow(applied);
  }

  together(items: readonly Id[], options: SimilarOptions): Recommendation[] {
    const request = parseOptions("together", requestSchemas.similar, options);
    const { items: history } = parseOptions("together", requestSchemas.together, { items });
    return new Lists(this.served, { ...request, diversity: request.diversity ?? TOGETHER_DIVERSITY }).of([
      { history },
    ])[0];
  }

  trending(options: SimilarOptions): Recommendation[] {
    return this.trends.list(this.snapshot, options);
  }

  similarItems(item: Id, options: SimilarOptions): Recommendation[] {
    // A run of format 1, which kept no snapshot, gives the lists that it gave then.
    return similarItems(this.served, item, options, this.contents.manifest.snapshotFingerprint === undefined);
  }

  understand(text: string, options: UnderstandOptions): Understanding {
    if (typeof text !== "string") throw new InputError("understand takes the text that the person typed.");
    const { synonyms, labels: wanted } = parseOptions("understand", requestSchemas.typed, options);
    const { labels, ...understood } = understand(this.lexicon, text, synonyms);
    return wanted ? { ...understood, labels } : understood;
  }

  servedAs(request: Pick<TurnRequest, "user" | "history" | "allow" | "deny" | "events">): ServedAs {
    const items = new ItemIds(this.snapshot.catalogue);
    addedBy(request, items);
    const rejected = (request.events ?? []).map((event) => (event.type === "require" ? [] : rejectedIn<Id>(event)));
    for (const ids of [request.allow, request.deny, ...rejected]) items.all(ids);
    const guest = findUser(this.snapshot, request.user) === undefined;
    return { guest, fingerprint: this.contents.fingerprint, ...items.ignored };
  }

  explain(who: Who, item: Id): Explanation {
    requireCapabilities(this.served.modelName, ["explanations"], "explain its recommendations");
    return explanationOf(this.served, this.resolve(who), this.itemIndex(item));
  }

  next(request: TurnRequest): Turn {
    const { policy, conversation } = this.conversation(request);
    const move = conversation.moveOf(nextAction(policy, conversation.state), () =>
      this.policy(DEFAULT_POLICY, conversation.on),
    );
    const guest = findUser(this.snapshot, request.user) === undefined;
    return { ...move, guest, fingerprint: this.contents.fingerprint, ...conversation.items.ignored };
  }

  likeliest(request: TurnRequest, count?: number): Likely[] {
    const { policy, conversation } = this.conversation({ ...request, policy: "planner" });
    return conversation.likeliest(policy, lengthOf("likeliest", { k: count }));
  }

  chances(request: TurnRequest, options: readonly Id[]): number[] {
    const { policy, conversation } = this.conversation({ ...request, policy: "planner" });
    return conversation.chances(policy, parseOptions("chances", requestSchemas.chances, { options }).options);
  }

  why(request: TurnRequest, item: Id, options: WhyOptions): ConversationExplanation {
    const { friends: withFriends = true } = parseOptions("why", requestSchemas.why, options);
    const checked = parseOptions("A conversation", requestSchemas.turn, request);
    const conversation = new LiveConversation(this.served, checked, protocolOf(), this.served.conversationData(false));
    return explanationIn(this.served, conversation, this.itemIndex(item), withFriends);
  }

  friends(who: Who, options: { readonly item?: Id; readonly k?: number }): Friends {
    const { item, k = DEFAULT_LENGTH } = parseOptions("friends", requestSchemas.friends, options);
    const listed = (): number[] => new Lists(this.served, {}).of([who])[0].map(({ id }) => this.itemIndex(id));
    const about = item === undefined ? listed() : this.itemIndex(item);
    return friendsOf(this.served, this.resolve(who).person, about, k);
  }

  search(kind: SearchKind, text: string, options: { readonly k?: number }): Match[] {
    return this.names.find(kind, String(text), lengthOf("search", options));
  }

  private itemIndex(id: Id): number {
    return new ItemIds(this.snapshot.catalogue).one(id);
  }

  private resolve(who: Who): Resolved {
    const visitor = visitorOf(this.snapshot, who);
    return resolve(this.served, visitor, new ItemIds(this.snapshot.catalogue, visitor.strict));
  }

  private conversation(given: TurnRequest): { policy: Policy; conversation: LiveConversation } {
    const request = parseOptions("A conversation", requestSchemas.turn, given);
    const { policy: name = DEFAULT_POLICY } = request;
    const { rules, entry } = rulesFor(this.contents.manifest, name, request);
    const on = this.served.conversationData(policyNamed(name).fitting === "trained");
    return {
      policy: this.policy(name, on, entry),
      conversation: new LiveConversation(this.served, request, rules, on),
    };
  }

  /** A policy is built again once the items that it holds have changed. */
  private policy(
    name: string,
    { data, model }: ConversationData,
    entry = rulesFor(this.contents.manifest, name, {}).entry,
  ): Policy {
    const built = this.policies.get(entry ?? name);
    if (built?.data === data) return built.policy;
    const remember = recentPeople(() => this.snapshot.version);
    const context = { data, scorer: scorerOf(model, data), trained: this.trained, remember };
    const policy = restorePolicy(this.contents.bundle, name, entry, context);
    this.policies.set(entry ?? name, { data, policy });
    return policy;
  }
}
