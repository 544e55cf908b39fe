// Users with the same items as a person, and the person's friends, vote for their own items.
import {
  columnCounts,
  degreeOf,
  hasPair,
  type Query,
  type Relation,
  rowOf,
  type TrainingData,
  transpose,
} from "@socialrec/graph-data";
import { topK } from "@socialrec/tensor";
import type { Reasons } from "../model";

const NEIGHBOURS = 50;
/** A friend's vote, where a user with exactly the same items has 1. */
const FRIEND_VOTE = 0.5;
/** All of popularity's votes together: enough to order what no neighbour has, and to serve a guest. */
const POPULARITY_VOTE = 0.5;

export class Neighbourhood {
  private readonly owners: Relation;
  private readonly prior: Float32Array;

  constructor(private readonly data: TrainingData) {
    const total = data.train.indices.length + data.items.size;
    this.owners = transpose(data.train);
    this.prior = Float32Array.from(columnCounts(data.train), (count) => (POPULARITY_VOTE * (count + 1)) / total);
  }

  /** Users and their votes, strongest first: the cosine of their items with the query's, and more for friends. */
  neighbours({ history: { items }, friends }: Query): [user: number, vote: number][] {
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
  scores(query: Query): Float32Array {
    const votes = this.prior.slice();
    for (const [user, vote] of this.neighbours(query)) {
      const items = rowOf(this.data.train, user);
      for (const item of items) votes[item] += vote / items.length;
    }
    return votes.map(Math.log);
  }

  explain(query: Query, item: number): Reasons {
    const { train } = this.data;
    const voters = this.neighbours(query).filter(([user]) => hasPair(train, user, item));
    const total = voters.reduce((sum, [, vote]) => sum + vote, 0);
    const support = new Uint8Array(train.columns);
    for (const [user] of voters) for (const own of rowOf(train, user)) support[own]++;
    return {
      friends: voters
        .filter(([user]) => query.friends.includes(user))
        .map(([friend, vote]) => ({ friend, weight: vote / total })),
      items: Array.from(query.history.items)
        .filter((own) => own !== item && support[own] > 0)
        .sort((a, b) => support[b] - support[a]),
    };
  }
}
