// The one fallback for people whom a model cannot score.
import { type Feedback, withoutFeedback } from "@socialrec/crs-policy";
import { degreeOf, type Newcomer, rowOf, type TrainingData } from "@socialrec/graph-data";
import type { Model, ModelDefinition } from "../model";
import { type Ranker, topListsByEither } from "../ranking/lists";
import { Neighbourhood } from "./neighbourhood";

const REFERENCE_USERS = 5;

function spreadOf(scores: Float32Array): number {
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  return Math.sqrt(scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / scores.length) || 1;
}

/** The standard deviation of a typical user's scores. */
function usualSpread(model: Model, { train }: TrainingData): number {
  const spreads = Array.from({ length: REFERENCE_USERS }, (_, at) => {
    const pair = (at * train.indices.length) / REFERENCE_USERS;
    return spreadOf(model.scoreItems([withoutFeedback(train.offsets.findIndex((end) => end > pair) - 1)]));
  });
  return spreads.sort((a, b) => a - b)[REFERENCE_USERS >> 1];
}

export type ServedModel = Pick<
  Model,
  | "scoreItems"
  | "topItems"
  | "scoreAttributes"
  | "itemVectors"
  | "userVectors"
  | "attributeVectors"
  | "factorization"
  | "explain"
>;

/** The model, able to serve anyone: guests, newcomers, and users of whom it has learned nothing. */
export function withStandIn(model: Model, definition: ModelDefinition, data: TrainingData): ServedModel {
  if (definition.capabilities.includes("newcomers")) return model;
  let built: Neighbourhood | undefined;
  const neighbourhood = (): Neighbourhood => (built ??= new Neighbourhood(data));
  let spread: number | undefined;
  /** On the model's own scale, which is the one that the planner was calibrated for. */
  const scoresOf = (newcomer: Newcomer): Float32Array => {
    spread ??= usualSpread(model, data);
    const scores = neighbourhood().scores(newcomer);
    const scale = spread / spreadOf(scores);
    return scores.map((score) => score * scale);
  };
  const unseen = (person: Feedback["person"]): Newcomer | undefined => {
    if (typeof person !== "number") return person;
    if (degreeOf(data.train, person) > 0 || (definition.social && degreeOf(data.friends, person) > 0)) return undefined;
    return { items: [], friends: Array.from(rowOf(data.friends, person)) };
  };
  /** Which attribute to ask about is the model's to say, so it is asked on behalf of the nearest user. */
  const asNearestUser = (feedback: Feedback): Feedback => {
    const newcomer = unseen(feedback.person);
    if (newcomer === undefined) return feedback;
    const { acceptedAttributes, rejectedAttributes, rejectedItems } = feedback;
    const person = neighbourhood().neighbours(newcomer)[0]?.[0] ?? data.train.offsets.findIndex((end) => end > 0) - 1;
    return { person, acceptedAttributes, rejectedAttributes, rejectedItems };
  };
  const scoreAttributes = model.scoreAttributes?.bind(model);
  const explain = model.explain?.bind(model);
  const standIn: Ranker = { scoreItems: (conversations) => served.scoreItems(conversations) };
  const rankerOf = (person: Feedback["person"]): Ranker => (unseen(person) ? standIn : model);
  const served: ServedModel = {
    topItems: model.topItems && ((people, wanted) => topListsByEither(rankerOf, data.items.size, people, wanted)),
    scoreItems(conversations, shortlist) {
      const newcomers = conversations.map(({ person }) => unseen(person));
      const seen = [...conversations.keys()].filter((row) => newcomers[row] === undefined);
      if (seen.length === conversations.length) return model.scoreItems(conversations, shortlist);
      const width = data.items.size;
      const scores = new Float32Array(conversations.length * width);
      for (const [row, newcomer] of newcomers.entries()) {
        if (newcomer) scores.set(scoresOf(newcomer), row * width);
      }
      if (seen.length === 0) return scores;
      const own = model.scoreItems(
        seen.map((row) => conversations[row]),
        shortlist && { k: shortlist.k, hide: (at, values) => shortlist.hide(seen[at], values) },
      );
      for (const [at, row] of seen.entries()) scores.set(own.subarray(at * width, (at + 1) * width), row * width);
      return scores;
    },
    scoreAttributes: scoreAttributes && ((conversations) => scoreAttributes(conversations.map(asNearestUser))),
    itemVectors: model.itemVectors?.bind(model),
    userVectors: model.userVectors?.bind(model),
    factorization: model.factorization?.bind(model),
    attributeVectors: model.attributeVectors?.bind(model),
    explain:
      explain &&
      ((person, item) => {
        const newcomer = unseen(person);
        return newcomer ? neighbourhood().explain(newcomer, item) : explain(person, item);
      }),
  };
  return served;
}
