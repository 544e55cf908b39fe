import type { Vectors } from "@socialrec/crs-policy";
import { type Applied, type History, type Query, type Snapshot, TYPE } from "@socialrec/graph-data";
import { emptyLists, exclude, type Parameters, type TopLists, topK } from "@socialrec/tensor";
import type { Learner, Model, ModelQuery, Observer, Reasons, Shortlist, Wanted } from "../../model";
import { Aversion } from "./aversion";
import { Candidates } from "./candidates";
import { Estimates, FEWEST_ESTIMATED } from "./estimates";
import type { Profile } from "./graph";
import { addNetwork, type Weights } from "./network";
import { Reranker } from "./reranker";
import { scan, spansOf } from "./scan";
import type { SignalSet } from "./signal-set";

/** The items that the person has. One that they only viewed or put in a cart can still be offered. */
function ownedItems({ items, interactions: { item, type } }: History): Int32Array {
  const taken = new Set(item.filter((_, row) => type[row] === TYPE.like || type[row] === TYPE.purchase));
  return items.filter((one) => taken.has(one));
}

/** What runs of format 1 lack, so that they keep their lists. */
export interface Behaviour {
  /** Whether dislikes count against similar items. */
  readonly dislikes?: boolean;
  /** How widely candidates are gathered, if lists are made from them. */
  readonly breadth?: number;
}

/** The places of a list that candidates fill. It does not follow the list's length, so that pages agree. */
const HEAD = 100;

/** A small network over a set of signals. Epochs train the signals; the network is fitted before, in `settle`. */
export class Blend implements Model {
  readonly parameters: Parameters;
  private readonly readWeights: () => Weights;
  private weights: Weights;

  private readonly aversion?: Aversion;
  private readonly estimates?: Estimates;
  /** The users and the items that live changes have touched. */
  private readonly followed = { users: new Set<number>(), items: new Set<number>() };
  readonly observe: Observer;

  readonly topItems?: Model["topItems"];
  readonly approximate = true;

  /** @param start the network's weights until fitted or saved ones are restored */
  constructor(
    private readonly signalSet: SignalSet,
    start: Weights,
    { dislikes, breadth }: Behaviour = {},
  ) {
    this.parameters = signalSet.parameters;
    this.readWeights = addNetwork(this.parameters, start);
    this.weights = start;
    this.observe = signalSet.observe;
    if (dislikes) this.aversion = new Aversion(signalSet.context);
    const source = breadth && new Reranker(signalSet, new Candidates(signalSet, breadth), this.aversion);
    if (source) this.topItems = (queries, wanted) => this.listsFrom(source, queries, wanted);
    if (breadth && signalSet.graph.size >= FEWEST_ESTIMATED)
      this.estimates = new Estimates(signalSet, breadth, this.aversion);
  }

  get size(): { users: number; items: number } {
    const { graph } = this.signalSet;
    return { users: graph.data.users.size, items: graph.size };
  }

  follow(snapshot: Snapshot, { items, described, regrouped, histories }: Applied): void {
    const { signalSet, followed } = this;
    const { catalogue } = snapshot;
    const users = histories.map(({ user }) => user);
    // A variant's attributes stand under its product.
    const amended = described ? items.flatMap((item) => [catalogue.representativeOf(item), item]) : [];
    for (const user of users) followed.users.add(user);
    for (const item of amended) followed.items.add(item);
    for (const item of regrouped ? followed.items : amended) signalSet.amend(item, catalogue);
    this.observe(regrouped ? followed.users : users, (user) => snapshot.historyOf(user));
  }

  /** Logits: the softmax of a row is the probability that each item is the person's next. */
  scoreItems(queries: readonly ModelQuery[], shortlist?: Shortlist): Float32Array {
    const { signalSet, weights } = this;
    const items = signalSet.graph.size;
    const people = signalSet.profilesOf(queries);
    if (shortlist) return this.exactLogits(people);
    const scores = this.estimates?.logits(people, weights) ?? this.exactLogits(people);
    for (const [row, { history }] of queries.entries()) {
      for (const item of ownedItems(history)) scores[row * items + item] += weights.owned;
    }
    return scores;
  }

  private exactLogits(people: readonly Profile[]): Float32Array {
    const { graph } = this.signalSet;
    const scores = scan(this.signalSet, people, this.weights);
    for (const span of spansOf(graph, graph.size)) {
      for (const [row, person] of people.entries())
        this.aversion?.lower(person, span, scores.subarray(row * graph.size + span.start));
    }
    return scores;
  }

  /** Places past the head, and any that the candidates leave empty, go to the best of all the other items. */
  private listsFrom(reranker: Reranker, queries: readonly Query[], wanted: Wanted): TopLists {
    const { k } = wanted;
    const heads = reranker.lists(this.signalSet.profilesOf(queries), this.weights, {
      ...wanted,
      k: Math.min(k, HEAD),
    });
    if (heads.k === k && !heads.indices.includes(-1)) return heads;
    const lists = emptyLists(queries.length, k);
    for (const [row, query] of queries.entries()) {
      const head = heads.indices.subarray(row * heads.k, (row + 1) * heads.k).filter((item) => item >= 0);
      lists.indices.set(head, row * k);
      lists.scores.set(heads.scores.subarray(row * heads.k, row * heads.k + head.length), row * k);
      if (head.length === k) continue;
      const scores = this.scoreItems([query], { k, hide() {} });
      exclude(scores, { forAll: wanted.forAll, forRow: () => [head, ...(wanted.forRow?.(row) ?? [])] });
      for (const [at, item] of topK(scores, k - head.length).entries()) {
        const place = row * k + head.length + at;
        lists.indices[place] = item;
        // Scores must fall along a list, even where the candidates missed a better item.
        lists.scores[place] = Math.min(scores[item], place > row * k ? lists.scores[place - 1] : Infinity);
      }
    }
    return lists;
  }

  explain(query: Query, item: number): Reasons {
    return this.signalSet.explain(this.signalSet.profilesOf([query])[0], item);
  }

  itemVectors(): Vectors {
    return this.signalSet.vectors("items");
  }

  userVectors(): Vectors {
    return this.signalSet.vectors("users");
  }

  learner(): Learner {
    return { ...this.signalSet.learner(), finish: () => this.estimates?.learn() ?? [] };
  }

  refresh(): void {
    this.weights = this.readWeights();
    this.signalSet.refresh();
    this.aversion?.refresh();
  }

  dispose(): void {
    this.aversion?.dispose();
    this.signalSet.dispose();
  }
}
