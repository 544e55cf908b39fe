import type { Vectors } from "@socialrec/crs-policy";
import { type Applied, type History, type Query, type Snapshot, TYPE } from "@socialrec/graph-data";
import type { Parameters } from "@socialrec/tensor";
import type { Learner, Model, ModelQuery, Observer, Reasons, Shortlist } from "../../model";
import { Aversion } from "./aversion";
import { addNetwork, type Weights } from "./network";
import { scan } from "./scan";
import type { SignalSet } from "./signal-set";

/** The items that the person has. One that they only viewed or put in a cart can still be offered. */
function ownedItems({ items, interactions: { item, type } }: History): Int32Array {
  const taken = new Set(item.filter((_, row) => type[row] === TYPE.like || type[row] === TYPE.purchase));
  return items.filter((one) => taken.has(one));
}

/** A small network over a set of signals. Epochs train the signals; the network is fitted before, in `settle`. */
export class Blend implements Model {
  readonly parameters: Parameters;
  private readonly readWeights: () => Weights;
  private weights: Weights;

  private readonly aversion?: Aversion;
  /** The users and the items that live changes have touched. */
  private readonly followed = { users: new Set<number>(), items: new Set<number>() };
  readonly observe: Observer;

  /**
   * @param start the network's weights until fitted or saved ones are restored
   * @param dislikes whether they count against similar items
   */
  constructor(
    private readonly signalSet: SignalSet,
    start: Weights,
    dislikes = false,
  ) {
    this.parameters = signalSet.parameters;
    this.readWeights = addNetwork(this.parameters, start);
    this.weights = start;
    this.observe = signalSet.observe;
    if (dislikes) this.aversion = new Aversion(signalSet.context);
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
    const scores = scan(signalSet, people, weights);
    for (const [row, person] of people.entries())
      this.aversion?.lower(person, scores.subarray(row * items, (row + 1) * items));
    if (shortlist) return scores;
    for (const [row, { history }] of queries.entries()) {
      for (const item of ownedItems(history)) scores[row * items + item] += weights.owned;
    }
    return scores;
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
    return this.signalSet.learner();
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
