import type { Feedback, Scorer } from "@socialrec/crs-policy";
import { queryOf, type TrainingData } from "@socialrec/graph-data";
import type { ModelQuery, Recommender } from "./model";
import { withSpec } from "./threads/specs";

/**
 * A model as the conversation policies see it.
 * @param data what the model was trained on, from which a bare user's query is read
 */
export function scorerOf(model: Recommender, data: TrainingData): Scorer {
  const queries = (conversations: readonly Feedback[]): ModelQuery[] =>
    conversations.map((feedback) => ({ ...queryOf(data, feedback.person), feedback }));
  const scoreCandidates = model.scoreCandidates?.bind(model);
  const scoreAttributes = model.scoreAttributes?.bind(model);
  const scorer: Scorer = {
    scoreItems: (conversations) => model.scoreItems(queries(conversations)),
    scoreCandidates: scoreCandidates && ((conversations, lists) => scoreCandidates(queries(conversations), lists)),
    scoreAttributes: scoreAttributes && ((conversations) => scoreAttributes(queries(conversations))),
    itemVectors: model.itemVectors?.bind(model),
    userVectors: model.userVectors?.bind(model),
    attributeVectors: model.attributeVectors?.bind(model),
    factorization: model.factorization?.bind(model),
  };
  return withSpec(scorer, { kind: "scorer", model, data });
}
