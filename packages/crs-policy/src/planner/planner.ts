import { z } from "zod";
import type { Conversation } from "../conversation";
import type { Action } from "../events";
import type { Learned, LikelyItem, Policy, PolicyContext, PolicyDefinition } from "../policy";
import { askingOptions } from "../questions/asking-options";
import { AnswerModel } from "./answer-model";
import { Asker } from "./asking";
import { beliefOf } from "./belief";
import { calibrate } from "./calibration";
import { type Statement, statementsOf } from "./evidence";
import { knowledgeOf } from "./knowledge";
import { Likeness } from "./likeness";
import { learnedOf, learnFromLogs } from "./logs";
import { shouldAsk } from "./lookahead";
import { type Kinds, Posterior } from "./posterior";
import { Prior, priorWeightsOf } from "./prior";

const share = z.number().min(0).max(1).optional();

const options = z.strictObject({
  prior: z.enum(["model", "uniform"]).default("model").describe("what the planner believes before the conversation"),
  looseShare: share.describe(
    "share of people expected to answer from their own idea of an item (default: by the data or the logs)",
  ),
  carefulShare: share.describe(
    "share of the others expected to answer without mistakes (default: 0.85, or by the logs)",
  ),
  failureCost: z.number().min(0).max(1000).default(15).describe("turns that a failure costs beyond those it used"),
  resolution: z
    .int()
    .min(16)
    .max(65_536)
    .default(256)
    .describe("weighted items that stand in for the catalogue in planning"),
  questions: z
    .int()
    .min(0)
    .max(32)
    .default(6)
    .describe("attributes weighed for each option of a question; with 0 it only lists"),
  ...askingOptions.shape,
});

type Options = z.output<typeof options>;

/** Only so many of the latest likes count, which keeps their product within the range of a float. */
const MOST_LIKES = 4;
/** Nobody wants to read list after list, so after this many in a row a question on one field that tells this much is asked. */
const STUCK = { lists: 2, nats: 0.5 };
/** Before any, a person is taken to have answered this many questions without skipping one. */
const PRIOR_ANSWERS = 4;

class Planner implements Policy {
  private readonly prior?: Prior;
  private readonly priorWeights: Float64Array;
  /** Each conversation's prior, for as long as the conversation lives. */
  private readonly priors = new WeakMap<Conversation, Float32Array>();
  private readonly remember: PolicyContext["remember"];
  private readonly canonical: Int32Array;
  private readonly kinds: Kinds;
  private readonly logged: number;
  private readonly posterior: Posterior;
  private readonly asker: Asker;
  private readonly likeness: Likeness;

  constructor(
    context: PolicyContext,
    private readonly settings: Options,
    learned?: Learned,
  ) {
    const knowledge = knowledgeOf(context, settings);
    const { questions, merged, audiences, terms } = knowledge;
    const { fit, kinds, skips, logged } = learnedOf(knowledge, learned);
    const model = new AnswerModel(terms, fit);
    const { looseShare = kinds.looseShare, carefulShare = kinds.carefulShare } = settings;
    this.prior = settings.prior === "model" ? new Prior(context) : undefined;
    this.priorWeights = priorWeightsOf(learned);
    this.remember = context.remember;
    this.canonical = questions.canonical;
    this.kinds = { looseShare, carefulShare };
    this.logged = logged;
    this.posterior = new Posterior(merged, context.data, model);
    this.asker = new Asker(merged, questions, model, skips, settings.questions);
    this.likeness = new Likeness(merged, audiences);
  }

  act(conversations: readonly Conversation[]): Action[] {
    this.scorePeople(conversations);
    return conversations.map((conversation) => this.plan(conversation));
  }

  likeliest(conversation: Conversation, count: number): LikelyItem[] {
    this.scorePeople([conversation]);
    this.update(conversation);
    const { masses, total } = this.posterior;
    return this.posterior
      .likeliest(count, conversation.key)
      .map((item) => ({ item, probability: masses[item] / total }));
  }

  probabilities(conversation: Conversation): Float64Array {
    this.scorePeople([conversation]);
    this.update(conversation);
    const probabilities = this.posterior.masses.slice();
    const total = this.posterior.total || 1;
    for (let item = 0; item < probabilities.length; item++) probabilities[item] /= total;
    return probabilities;
  }

  private plan(conversation: Conversation): Action {
    const { posterior, settings } = this;
    const { key, turnsLeft, offerable } = conversation;
    const { k, choices = 1, withList } = conversation.rules;
    const { prior, statements } = this.update(conversation);
    const items = posterior.likeliest(k, key);
    const list: Action = { action: "recommend", items };
    if (turnsLeft < 2 || offerable.size <= k || settings.questions === 0) return list;

    // A question beside a list is answered only if the list fails, and costs no turn of its own.
    const beside = withList && choices > 1;
    if (beside) posterior.weigh(offerable.without(items), prior);
    const belief = beliefOf(posterior, settings.resolution);
    const best = this.asker.best(conversation, statements, belief);
    if (!best) return list;
    const { nats, ...question } = best;
    if (beside) return { action: "choose", ...question, items };
    const skipped = statements.filter(({ answer }) => answer === "unsure").length / (statements.length + PRIOR_ANSWERS);
    const failed = conversation.events.slice(-STUCK.lists).filter(({ type }) => type === "reject").length;
    const stuck = failed === STUCK.lists && turnsLeft > 2 && question.field !== undefined && nats > STUCK.nats;
    const stakes = { k, choices, turnsLeft, failureCost: settings.failureCost, logged: this.logged };
    if (!stuck && !shouldAsk(belief, (1 - skipped) * nats, stakes)) return list;
    const [attribute] = question.options;
    return choices === 1 && typeof attribute === "number"
      ? { action: "ask", attribute }
      : { action: "choose", ...question };
  }

  /** Scores the people of conversations not seen before, each of them once, unless the context remembers people. */
  private scorePeople(conversations: readonly Conversation[]): void {
    if (!this.prior || this.remember) return;
    const fresh = conversations.filter((conversation) => !this.priors.has(conversation));
    const byPerson = this.prior.chancesOfAll(
      fresh.map(({ person }) => person),
      this.priorWeights,
    );
    for (const one of fresh) this.priors.set(one, byPerson.get(one.person) as Float32Array);
  }

  private priorOf(conversation: Conversation): Float32Array {
    const { prior, priorWeights } = this;
    if (!prior) return new Float32Array(this.posterior.masses.length).fill(1);
    const { person } = conversation;
    return (
      this.remember?.(person, () => prior.chancesOf(person, priorWeights)) ??
      (this.priors.get(conversation) as Float32Array)
    );
  }

  /** Brings `posterior` to this conversation. */
  private update(conversation: Conversation): { prior: Float32Array; statements: Statement[] } {
    const likes = [...new Set(conversation.events.flatMap((event) => (event.type === "like" ? [event.item] : [])))];
    let prior = this.priorOf(conversation);
    if (likes.length > 0) prior = prior.slice();
    for (const liked of likes.slice(-MOST_LIKES)) this.likeness.weigh(prior, liked);
    const statements = statementsOf(conversation, this.canonical);
    this.posterior.hear(statements, this.kinds);
    this.posterior.weigh(conversation.offerable, prior);
    return { prior, statements };
  }
}

/** Keeps a probability for every item, and takes the action with the fewest expected turns to success. */
export const planner: PolicyDefinition<Options> = {
  summary: "weighs every answer as evidence, and asks or lists by the expected turns to success",
  options,
  requires: [],
  fitting: "calibrated",
  learnsFromLogs: true,
  ignores: ["onNo"],
  async fit(context, settings) {
    const calibrated = await calibrate(context);
    if (!context.logs) return calibrated;
    const { values, arrays } = await learnFromLogs(context, knowledgeOf(context, settings), priorWeightsOf(calibrated));
    return { values: { ...calibrated.values, ...values }, arrays };
  },
  create: (context, settings, learned) => new Planner(context, settings, learned),
};
