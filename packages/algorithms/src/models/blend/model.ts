import type { Vectors } from "@socialrec/crs-policy";
import type { Query } from "@socialrec/graph-data";
import type { Parameters } from "@socialrec/tensor";
import type { Learner, Model, ModelQuery, Reasons, Shortlist } from "../../model";
import type { Panel } from "./panel";
import { scan } from "./scan";
import type { Weights } from "./weights";

export class Blend implements Model {
  readonly parameters: Parameters;

  constructor(
    private readonly panel: Panel,
    private readonly weights: Weights,
  ) {
    this.parameters = panel.parameters;
  }

  /** Logits: the softmax of a row is the probability that each item is the person's next. */
  scoreItems(queries: readonly ModelQuery[], shortlist?: Shortlist): Float32Array {
    const { panel, weights } = this;
    const items = panel.community.data.items.size;
    const people = queries.map((query) => panel.community.profileOf(query));
    const scores = scan(panel, people, weights);
    if (shortlist) return scores;
    for (const [row, person] of people.entries()) {
      for (const item of person.items) scores[row * items + item] += weights.owned;
    }
    return scores;
  }

  explain(query: Query, item: number): Reasons {
    return this.panel.explain(this.panel.community.profileOf(query), item);
  }

  itemVectors(): Vectors {
    return this.panel.vectors("items");
  }

  userVectors(): Vectors {
    return this.panel.vectors("users");
  }

  learner(): Learner {
    return this.panel.learner();
  }

  refresh(): void {
    this.panel.refresh();
  }

  dispose(): void {
    this.panel.dispose();
  }
}
