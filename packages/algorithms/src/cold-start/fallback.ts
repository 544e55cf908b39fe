// The one cold-start path. A model whose weights are per user knows nothing of newcomers, nor of what its users have
// done since training. User-based nearest neighbours score that part, on the model's own scale.
import { degreeOf, type Query, queryOf, type TrainingData } from "@socialrec/graph-data";
import type { ModelDefinition, ModelQuery, Reasons, Recommender, Shortlist } from "../model";
import { freshPart, freshShare } from "../queries";
import { type Ranker, topListsByEither } from "../ranking/lists";
import { momentsOf } from "../vectors";
import { Neighbourhood } from "./neighbourhood";

const REFERENCE_USERS = 5;

/** What the model cannot take in of a query, and that part's weight in the scores. At 1 the model has no say. */
interface ColdPart {
  readonly query: Query;
  readonly share: number;
}

class ColdStart {
  private built?: Neighbourhood;
  private deviation?: number;

  constructor(
    private readonly model: Recommender,
    private readonly social: boolean,
    private readonly data: TrainingData,
  ) {}

  private get neighbourhood(): Neighbourhood {
    this.built ??= new Neighbourhood(this.data);
    return this.built;
  }

  private hasLearned(user?: number): boolean {
    const { train, friends } = this.data;
    return user !== undefined && (degreeOf(train, user) > 0 || (this.social && degreeOf(friends, user) > 0));
  }

  /** Nothing for a user exactly as trained. */
  coldPart(query: Query): ColdPart | undefined {
    if (!this.hasLearned(query.user)) return { query, share: 1 };
    const fresh = freshPart(this.data, query);
    const { length } = fresh.history.items;
    const share = freshShare(query.history.items.length - length, length, fresh.friends.length);
    return share > 0 ? { query: fresh, share } : undefined;
  }

  scoreItems(queries: readonly ModelQuery[], shortlist?: Shortlist): Float32Array {
    const parts = queries.map((query) => this.coldPart(query));
    const warm = [...queries.keys()].filter((row) => parts[row] === undefined);
    if (warm.length === queries.length) return this.model.scoreItems(queries, shortlist);
    const width = this.data.items.size;
    const scores = new Float32Array(queries.length * width);
    for (const [row, part] of parts.entries()) {
      if (part)
        scores.set(part.share === 1 ? this.coldScores(part) : this.mixedScores(queries[row], part), row * width);
    }
    if (warm.length === 0) return scores;
    const own = this.model.scoreItems(
      warm.map((row) => queries[row]),
      shortlist && { k: shortlist.k, hide: (at, values) => shortlist.hide(warm[at], values) },
    );
    for (const [at, row] of warm.entries()) scores.set(own.subarray(at * width, (at + 1) * width), row * width);
    return scores;
  }

  /** Spread as a typical user's scores are, since the planner was calibrated on those. */
  private coldScores({ query }: ColdPart): Float32Array {
    this.deviation ??= this.usualDeviation();
    const scores = this.neighbourhood.scores(query);
    const scale = this.deviation / (momentsOf(scores).deviation || 1);
    return scores.map((score) => score * scale);
  }

  private usualDeviation(): number {
    const { train } = this.data;
    const deviations = Array.from({ length: REFERENCE_USERS }, (_, at) => {
      const pair = (at * train.indices.length) / REFERENCE_USERS;
      const user = train.offsets.findIndex((end) => end > pair) - 1;
      return momentsOf(this.model.scoreItems([queryOf(this.data, user)])).deviation || 1;
    });
    return deviations.sort((a, b) => a - b)[REFERENCE_USERS >> 1];
  }

  /** The weighted mean of the user's own scores and the neighbours', which get the same mean and deviation first. */
  private mixedScores(query: ModelQuery, { query: fresh, share }: ColdPart): Float32Array {
    const [own, cold] = [this.model.scoreItems([query]), this.neighbourhood.scores(fresh)];
    const [to, from] = [momentsOf(own), momentsOf(cold)];
    const scale = (to.deviation || 1) / (from.deviation || 1);
    return own.map((score, item) => (1 - share) * score + share * (to.mean + scale * (cold[item] - from.mean)));
  }

  /** Only the model scores attributes, so for someone it has not learned it is asked about their nearest user. */
  asNearestUser(query: ModelQuery): ModelQuery {
    if (this.hasLearned(query.user)) return query;
    const { data } = this;
    const user = this.neighbourhood.neighbours(query)[0]?.[0] ?? data.train.offsets.findIndex((end) => end > 0) - 1;
    return { ...queryOf(data, user), feedback: query.feedback };
  }

  explain(query: Query, item: number): Reasons {
    const part = this.coldPart(query);
    const own = part?.share === 1 ? {} : (this.model.explain?.(query, item) ?? {});
    if (part === undefined) return own;
    const cold = this.neighbourhood.explain(part.query, item);
    const weighted = ({ friends = [] }: Reasons, share: number): NonNullable<Reasons["friends"]> =>
      friends.map((friend) => ({ ...friend, weight: share * friend.weight }));
    return {
      ...own,
      items: [...(cold.items ?? []), ...(own.items ?? [])],
      friends: [...weighted(own, 1 - part.share), ...weighted(cold, part.share)].sort((a, b) => b.weight - a.weight),
    };
  }
}

/**
 * The model, able to answer any query: a guest's, a newcomer's, or a user's with fresh history or friends.
 * A user exactly as trained gets the model's own scores.
 * @param definition a model with the `newcomers` capability answers every query itself, and comes back as it is
 * @param data what the model was trained on
 */
export function withColdStart(model: Recommender, definition: ModelDefinition, data: TrainingData): Recommender {
  if (definition.capabilities.includes("newcomers")) return model;
  const coldStart = new ColdStart(model, definition.social, data);
  const rankerOf = (query: Query): Ranker => (coldStart.coldPart(query) ? coldStart : model);
  const scoreAttributes = model.scoreAttributes?.bind(model);
  return {
    scoreItems: (queries, shortlist) => coldStart.scoreItems(queries, shortlist),
    topItems: model.topItems && ((queries, wanted) => topListsByEither(rankerOf, data, queries, wanted)),
    scoreAttributes:
      scoreAttributes && ((queries) => scoreAttributes(queries.map((query) => coldStart.asNearestUser(query)))),
    explain: model.explain && ((query, item) => coldStart.explain(query, item)),
    itemVectors: model.itemVectors?.bind(model),
    userVectors: model.userVectors?.bind(model),
    attributeVectors: model.attributeVectors?.bind(model),
    factorization: model.factorization?.bind(model),
  };
}
