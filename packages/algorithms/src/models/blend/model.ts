import type { Feedback, Vectors } from "@socialrec/crs-policy";
import type { Person } from "@socialrec/graph-data";
import type { Parameters } from "@socialrec/tensor";
import type { Learner, Model, Reasons, Shortlist } from "../../model";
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
  scoreItems(conversations: readonly Feedback[], shortlist?: Shortlist): Float32Array {
    const { panel, weights } = this;
    const items = panel.community.data.items.size;
    const people = conversations.map(({ person }) => panel.community.profileOf(person));
    const scores = scan(panel, people, weights);
    for (const [row, person] of people.entries()) {
      if (!shortlist?.repeat) for (const item of person.items) scores[row * items + item] += weights.owned;
    }
    return scores;
  }

  explain(person: Person, item: number): Reasons {
    return this.panel.explain(this.panel.community.profileOf(person), item);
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
