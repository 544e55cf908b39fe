import type { Person } from "@socialrec/graph-data";
import { z } from "zod";
import type { Conversation } from "../conversation";
import type { Action } from "../events";
import { bestItems, RECOMMEND } from "../lists";
import type { Learned, LikelyItem, Policy, PolicyContext, PolicyDefinition } from "../policy";
import { calibrate } from "./calibration";
import { Lookahead } from "./lookahead";
import { type Posterior, posteriorOf } from "./posterior";
import { Prior, type Taste, TERMS, UNCALIBRATED } from "./prior";
import { shortlistQuestions, summarize } from "./summary";

const options = z.strictObject({
  prior: z.enum(["model", "uniform"]).default("model").describe("what the planner believes before the conversation"),
  carefulShare: z.number().min(0).max(1).default(0.85).describe("share of people expected to answer without mistakes"),
  failureCost: z.number().min(0).max(1000).default(5).describe("turns that a failure costs beyond those it used"),
  resolution: z
    .int()
    .min(16)
    .max(65_536)
    .default(256)
    .describe("weighted items that stand in for the catalogue in the lookahead"),
  questions: z.int().min(1).max(32).default(4).describe("questions weighed against a list each turn"),
});

type Options = z.output<typeof options>;

function likeliestOf({ items, probabilities }: Posterior, count: number, key: number): LikelyItem[] {
  const places = items.map((_, place) => place);
  return bestItems(places, probabilities, count, key).map((at) => ({
    item: items[at],
    probability: probabilities[at],
  }));
}

class Planner implements Policy {
  private readonly prior: Prior;
  private readonly weights: Float64Array;
  private readonly search: Lookahead;
  private readonly tastes = new WeakMap<Conversation, Taste>();

  constructor(
    context: PolicyContext,
    private readonly settings: Options,
    learned?: Learned,
  ) {
    const values: Learned["values"] = learned?.values ?? UNCALIBRATED;
    this.weights = Float64Array.from(TERMS, (term) => values[term] ?? 0);
    this.prior = new Prior(context);
    this.search = new Lookahead(settings.resolution);
  }

  act(conversations: readonly Conversation[]): Action[] {
    this.learnTastes(conversations);
    return conversations.map((conversation) => this.plan(conversation));
  }

  likeliest(conversation: Conversation, count: number): LikelyItem[] {
    this.learnTastes([conversation]);
    return likeliestOf(this.posterior(conversation), count, conversation.key);
  }

  private plan(conversation: Conversation): Action {
    const { k } = conversation.rules;
    const posterior = this.posterior(conversation);
    const questions = shortlistQuestions(conversation, posterior);
    summarize(this.search.root, conversation, posterior, questions);
    const stakes = {
      k,
      wrong: posterior.wrong,
      unsure: posterior.unsure,
      failureCost: this.settings.failureCost,
    };
    const decision = this.search.decide(
      Math.min(questions.length, this.settings.questions),
      conversation.turnsLeft,
      stakes,
    );
    const { choices = 1, withList } = conversation.rules;
    const items = likeliestOf(posterior, k, conversation.key).map(({ item }) => item);
    if (decision === RECOMMEND) return { action: "recommend", items };
    if (choices === 1) return { action: "ask", attribute: questions[decision] };
    return { action: "choose", options: questions.slice(0, choices), ...(withList && { items }) };
  }

  /** Scores the people of conversations not seen before, each of them once. */
  private learnTastes(conversations: readonly Conversation[]): void {
    if (this.settings.prior === "uniform") return;
    const fresh = conversations.filter((conversation) => !this.tastes.has(conversation));
    const people = [...new Set(fresh.map(({ person }) => person))];
    const byPerson = new Map<Person, Taste>();
    this.prior.forEachTaste(people, (taste, person) => byPerson.set(person, taste));
    for (const conversation of fresh) this.tastes.set(conversation, byPerson.get(conversation.person) as Taste);
  }

  private posterior(conversation: Conversation): Posterior {
    const taste = this.tastes.get(conversation);
    const prior = (items: Int32Array): Float64Array =>
      taste ? this.prior.chancesOf(taste, items, this.weights) : new Float64Array(items.length).fill(1);
    return posteriorOf(conversation, prior, this.settings.carefulShare);
  }
}

/** Keeps a probability for every item, and takes the action with the fewest expected turns to success. */
export const planner: PolicyDefinition<Options> = {
  summary: "weighs every answer as evidence, and asks or lists by the expected turns to success",
  options,
  requires: [],
  fitting: "calibrated",
  ignores: ["onNo"],
  fit: calibrate,
  create: (context, settings, learned) => new Planner(context, settings, learned),
};
