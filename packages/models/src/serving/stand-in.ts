// The one fallback for people whom a model cannot score: users with the same items, and friends, vote for theirs.
import type { Feedback } from "@socialrec/crs-policy";
import {
  columnCounts,
  degreeOf,
  hasPair,
  type Newcomer,
  type Relation,
  rowOf,
  type TrainingData,
  transpose,
} from "@socialrec/graph-data";
import { topK } from "@socialrec/tensor";
import type { Model, ModelDefinition, Reasons } from "../model";

const NEIGHBOURS = 50;
/** A friend's vote, where a user with exactly the same items has 1. */
const FRIEND_VOTE = 0.5;
/** All of popularity's votes together: enough to order what no neighbour has, and to serve a guest. */
const POPULARITY_VOTE = 0.5;

class Neighbourhood {
  private readonly owners: Relation;
  private readonly prior: Float32Array;

  constructor(private readonly data: TrainingData) {
    const total = data.train.indices.length + data.items.size;
    this.owners = transpose(data.train);
    this.prior = Float32Array.from(columnCounts(data.train), (count) => (POPULARITY_VOTE * (count + 1)) / total);
  }

  /** Users and their votes, strongest first: the cosine of their items with the newcomer's, and more for friends. */
  neighbours({ items, friends }: Newcomer): [user: number, vote: number][] {
    const { train } = this.data;
    const votes = new Float32Array(train.rows);
    for (const item of items) {
      for (const user of rowOf(this.owners, item)) votes[user] += 1 / Math.sqrt(items.length * degreeOf(train, user));
    }
    for (const friend of friends) if (degreeOf(train, friend) > 0) votes[friend] += FRIEND_VOTE;
    return Array.from(topK(votes, NEIGHBOURS), (user): [number, number] => [user, votes[user]]).filter(
      ([, v]) => v > 0,
    );
  }

  /** Log-probabilities up to a constant. A neighbour's vote is shared among their items. */
  scores(newcomer: Newcomer): Float32Array {
    const votes = this.prior.slice();
    for (const [user, vote] of this.neighbours(newcomer)) {
      const items = rowOf(this.data.train, user);
      for (const item of items) votes[item] += vote / items.length;
    }
    return votes.map(Math.log);
  }

  explain(newcomer: Newcomer, item: number): Reasons {
    const { train } = this.data;
    const voters = this.neighbours(newcomer).filter(([user]) => hasPair(train, user, item));
    const total = voters.reduce((sum, [, vote]) => sum + vote, 0);
    const support = (own: number): number => voters.filter(([user]) => hasPair(train, user, own)).length;
    return {
      friends: voters
        .filter(([user]) => newcomer.friends.includes(user))
        .map(([friend, vote]) => ({ friend, weight: vote / total })),
      items: newcomer.items.filter((own) => own !== item && support(own) > 0).sort((a, b) => support(b) - support(a)),
    };
  }
}

export type ServedModel = Pick<Model, "scoreItems" | "scoreAttributes" | "itemVectors" | "userVectors" | "explain">;

/** The model, able to serve anyone: guests, newcomers, and users of whom it has learned nothing. */
export function withStandIn(model: Model, definition: ModelDefinition, data: TrainingData): ServedModel {
  if (definition.capabilities.includes("newcomers")) return model;
  let built: Neighbourhood | undefined;
  const neighbourhood = (): Neighbourhood => (built ??= new Neighbourhood(data));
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
  return {
    scoreItems(conversations, shortlist) {
      const newcomers = conversations.map(({ person }) => unseen(person));
      const seen = [...conversations.keys()].filter((row) => newcomers[row] === undefined);
      if (seen.length === conversations.length) return model.scoreItems(conversations, shortlist);
      const width = data.items.size;
      const scores = new Float32Array(conversations.length * width);
      for (const [row, newcomer] of newcomers.entries()) {
        if (newcomer) scores.set(neighbourhood().scores(newcomer), row * width);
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
    explain:
      explain &&
      ((person, item) => {
        const newcomer = unseen(person);
        return newcomer ? neighbourhood().explain(newcomer, item) : explain(person, item);
      }),
  };
}
