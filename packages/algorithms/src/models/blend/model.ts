import type { Vectors } from "@socialrec/crs-policy";
import type { Query } from "@socialrec/graph-data";
import type { Parameters } from "@socialrec/tensor";
import type { Learner, Model, ModelQuery, Reasons, Shortlist } from "../../model";
import type { Weights } from "./network";
import { scan } from "./scan";
import type { SignalSet } from "./signal-set";

export class Blend implements Model {
  readonly parameters: Parameters;

  constructor(
    private readonly signalSet: SignalSet,
    private readonly weights: Weights,
  ) {
    this.parameters = signalSet.parameters;
  }

  /** Logits: the softmax of a row is the probability that each item is the person's next. */
  scoreItems(queries: readonly ModelQuery[], shortlist?: Shortlist): Float32Array {
    const { signalSet, weights } = this;
    const items = signalSet.graph.data.items.size;
    const people = queries.map((query) => signalSet.graph.profileOf(query));
    const scores = scan(signalSet, people, weights);
    if (shortlist) return scores;
    for (const [row, person] of people.entries()) {
      for (const item of person.items) scores[row * items + item] += weights.owned;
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
    this.signalSet.refresh();
  }

  dispose(): void {
    this.signalSet.dispose();
  }
}
