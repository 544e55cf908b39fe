import type { Vectors } from "@socialrec/crs-policy";
import { type History, type Query, TYPE } from "@socialrec/graph-data";
import type { Parameters } from "@socialrec/tensor";
import type { Learner, Model, ModelQuery, Reasons, Shortlist } from "../../model";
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

  /** @param start the network's weights until fitted or saved ones are restored */
  constructor(
    private readonly signalSet: SignalSet,
    start: Weights,
  ) {
    this.parameters = signalSet.parameters;
    this.readWeights = addNetwork(this.parameters, start);
    this.weights = start;
  }

  /** Logits: the softmax of a row is the probability that each item is the person's next. */
  scoreItems(queries: readonly ModelQuery[], shortlist?: Shortlist): Float32Array {
    const { signalSet, weights } = this;
    const items = signalSet.graph.data.items.size;
    const people = queries.map((query) => signalSet.graph.profileOf(query));
    const scores = scan(signalSet, people, weights);
    if (shortlist) return scores;
    for (const [row, { history }] of queries.entries()) {
      for (const item of ownedItems(history)) scores[row * items + item] += weights.owned;
    }
    return scores;
  }

  explain(query: Query, item: number): Reasons {
    return this.signalSet.explain(this.signalSet.graph.profileOf(query), item);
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
  }

  dispose(): void {
    this.signalSet.dispose();
  }
}
