import { definitionOf, requireCapabilities, scorerOf, withColdStart, withSpec } from "@socialrec/algorithms";
import { DEFAULT_POLICY, nextAction, type Policy, protocolOf, rejectedIn } from "@socialrec/crs-policy";
import { type Id, mergeSplits, parseOptions, type Snapshot, userOf } from "@socialrec/graph-data";
import { requestSchemas, type SearchKind, type TurnRequest, type Who } from "../requests";
import type { Contents } from "../run/contents";
import { restorePolicy, rulesFor } from "../run/policies";
import { type PolicyEntry, REFIT_WEIGHTS, WEIGHTS } from "../storage/manifest";
import { type Likely, LiveConversation, type Move } from "./conversation";
import { type ConversationExplanation, type Explanation, explanationIn, explanationOf } from "./explain";
import { type Friends, friendsOf } from "./friends";
import { ItemIds } from "./ids";
import { DEFAULT_LENGTH, Lists } from "./lists";
import { addedBy, findUser, type Resolved, resolve, visitorOf } from "./people";
import { LiveQuestions } from "./questions";
import { withRecentScores } from "./recent-scores";
import { type Match, Search } from "./search";
import type { Served } from "./served";

/** What a reply says about how its request was served. */
export interface ServedAs {
  /** Whether the person was served without being a user of the run. */
  readonly guest: boolean;
  readonly fingerprint: string;
  /** The items of the request that the run does not know. Absent if there are none. */
  readonly ignored?: readonly string[];
}

export type Turn = Move & ServedAs;

function lengthOf(call: string, options: { readonly k?: number }): number {
  return parseOptions(call, requestSchemas.count, options).k ?? DEFAULT_LENGTH;
}

/** A run's serving side. It answers from the refitted model if there is one, and hides what a person has in any split. */
export class Serving implements Served {
  readonly snapshot: Snapshot;
  readonly data: Served["data"];
  readonly model: Served["model"];
  readonly modelName: string;
  private readonly policies = new Map<PolicyEntry | string, Policy>();
  private readonly names = new Search(this);
  private asking?: LiveQuestions;

  constructor(private readonly contents: Contents) {
    const { dataset, manifest } = contents;
    const data = manifest.refitted ? mergeSplits(dataset) : dataset.training;
    const model = contents.model(manifest.refitted ? REFIT_WEIGHTS : WEIGHTS, data);
    const definition = definitionOf(manifest.model);
    this.snapshot = dataset.snapshot;
    this.data = data;
    this.model = withSpec(withColdStart(model, definition, data), { kind: "cold-start", model, definition, data });
    this.modelName = manifest.model;
  }

  get questions(): LiveQuestions {
    const { options } = rulesFor(this.contents.manifest, DEFAULT_POLICY, {}).entry ?? {};
    if (this.asking?.data !== this.data || this.asking.options !== options)
      this.asking = new LiveQuestions(this.data, options);
    return this.asking;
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
    requireCapabilities(this.modelName, ["explanations"], "explain its recommendations");
    return explanationOf(this, this.resolve(who).person, this.itemIndex(item));
  }

  next(request: TurnRequest): Turn {
    const { policy, conversation } = this.conversation(request);
    const move = conversation.moveOf(nextAction(policy, conversation.state));
    const guest = userOf(conversation.state.person) === undefined;
    return { ...move, guest, fingerprint: this.contents.fingerprint, ...conversation.items.ignored };
  }

  likeliest(request: TurnRequest, count?: number): Likely[] {
    const { policy, conversation } = this.conversation({ ...request, policy: "planner" });
    return conversation.likeliest(policy, lengthOf("likeliest", { k: count }));
  }

  chances(request: TurnRequest, options: readonly Id[]): number[] {
    const { policy, conversation } = this.conversation({ ...request, policy: "planner" });
    return conversation.chances(policy, options);
  }

  why(request: TurnRequest, item: Id): ConversationExplanation {
    const checked = parseOptions("A conversation", requestSchemas.turn, request);
    return explanationIn(this, new LiveConversation(this, checked, protocolOf()), this.itemIndex(item));
  }

  friends(who: Who, { item, ...options }: { readonly item?: Id; readonly k?: number }): Friends {
    const listed = (): number[] => new Lists(this, {}).of([who])[0].map(({ id }) => this.itemIndex(id));
    const about = item === undefined ? listed() : this.itemIndex(item);
    return friendsOf(this, this.resolve(who).person, about, lengthOf("friends", options));
  }

  search(kind: SearchKind, text: string, options: { readonly k?: number }): Match[] {
    return this.names.find(kind, String(text), lengthOf("search", options));
  }

  private itemIndex(id: Id): number {
    return new ItemIds(this.snapshot.catalogue).one(id);
  }

  private resolve(who: Who): Resolved {
    const visitor = visitorOf(this.snapshot, who);
    return resolve(this.snapshot, visitor, new ItemIds(this.snapshot.catalogue, visitor.strict));
  }

  private conversation(given: TurnRequest): { policy: Policy; conversation: LiveConversation } {
    const request = parseOptions("A conversation", requestSchemas.turn, given);
    const { policy: name = DEFAULT_POLICY } = request;
    const { rules, entry } = rulesFor(this.contents.manifest, name, request);
    return { policy: this.policy(name, entry), conversation: new LiveConversation(this, request, rules) };
  }

  private policy(name: string, entry?: PolicyEntry): Policy {
    const { data, model, policies, contents } = this;
    const policy =
      policies.get(entry ?? name) ??
      restorePolicy(contents.bundle, name, entry, { data, scorer: withRecentScores(scorerOf(model, data)) });
    policies.set(entry ?? name, policy);
    return policy;
  }
}
