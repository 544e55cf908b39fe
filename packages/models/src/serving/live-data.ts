// What serving reads, kept in step with live changes. Until the first, it is the run's own data and model.
import {
  definitionOf,
  type Model,
  type Recommender,
  WithNewItems,
  withColdStart,
  withSpec,
} from "@socialrec/algorithms";
import {
  type Applied,
  type Changes,
  catalogueView,
  hasNumbers,
  type Person,
  productNumber,
  Snapshot,
  type TrainingData,
  withMembers,
} from "@socialrec/graph-data";
import { LiveQuestions } from "./questions";
import type { Served } from "./served";

/** What a policy holds its conversations on. */
export interface ConversationData {
  readonly data: TrainingData;
  readonly model: Recommender;
  /** The person as far as `data` knows their items and their user. */
  within(person: Person): Person;
}

export class LiveData implements Served {
  model: Recommender;
  readonly scoresAreLogits: boolean;
  private asking?: LiveQuestions;
  private changed?: WithNewItems;
  private described = false;
  private current?: TrainingData;
  /** The trained items, with their availability and numbers as they are now. */
  private trained: TrainingData;

  /** @param data what `weights` were trained on */
  constructor(
    public snapshot: Snapshot,
    public data: TrainingData,
    private readonly weights: Model,
    readonly modelName: string,
    private readonly plannerOptions: () => LiveQuestions["options"],
  ) {
    const definition = definitionOf(modelName);
    this.scoresAreLogits = definition.scoresAreLogits === true;
    this.model = withSpec(withColdStart(weights, definition, data), {
      kind: "cold-start",
      model: weights,
      definition,
      data,
    });
    this.trained = data;
  }

  get questions(): LiveQuestions {
    const [data, options] = [this.catalogueData, this.plannerOptions()];
    if (this.asking?.data !== data || this.asking.options !== options) this.asking = new LiveQuestions(data, options);
    return this.asking;
  }

  /** Built when it is next read, so a run of changes to the catalogue costs one pass over it. */
  get catalogueData(): TrainingData {
    if (!this.described) return this.trained;
    const { train, disliked, userAttributes } = this.trained;
    const { catalogue } = this.snapshot;
    const [columns, attributes] = [catalogue.items.size, catalogue.attributes.size];
    this.current ??= withMembers(this.trained, {
      ...catalogueView(catalogue),
      train: { ...train, columns },
      disliked: { ...disliked, columns },
      userAttributes: { ...userAttributes, columns: attributes },
    });
    return this.current;
  }

  /** @param learned whether the policy has weights, which fit only the items and attributes that it was trained on */
  conversationData(learned: boolean): ConversationData {
    const { changed } = this;
    const data = learned ? this.trained : this.catalogueData;
    const size = { users: data.train.rows, items: data.items.size };
    return {
      data,
      model: learned && changed ? changed.trainedPart() : this.model,
      within: (person) => (changed && typeof person !== "number" ? changed.restrict(person, size) : person),
    };
  }

  apply(changes: Changes): Applied {
    const changed = this.changed ?? this.begin(changes);
    const applied = this.snapshot.apply(changes);
    changed.follow(applied);
    if (applied.described) [this.described, this.current] = [true, undefined];
    for (const data of [this.trained, this.current]) if (data) for (const item of applied.items) this.amend(data, item);
    return applied;
  }

  /** Stock and prices change often. Amended in place, they leave all that was built on the data as it is. */
  private amend({ available, fields }: TrainingData, item: number): void {
    const { catalogue } = this.snapshot;
    const product = catalogue.representativeOf(item);
    if (product >= available.length) return;
    available[product] = Number(catalogue.variantsOf(item).some((variant) => catalogue.availability[variant] === 1));
    for (const { name, values } of fields.filter(hasNumbers)) {
      const field = catalogue.fields.get(name);
      if (field && hasNumbers(field)) values[product] = productNumber(catalogue, field.values, product);
    }
  }

  /** The run's data set stays as it was trained on, so changes go to a copy of its snapshot. */
  private begin(first: Changes): WithNewItems {
    this.snapshot.check(first);
    const snapshot = new Snapshot(this.snapshot.toData());
    const { data } = this;
    this.snapshot = snapshot;
    this.changed = new WithNewItems(this.model, this.weights, data, snapshot);
    this.model = this.changed;
    const fields = data.fields.map((field) => (hasNumbers(field) ? { ...field, values: field.values.slice() } : field));
    this.trained = withMembers(data, { users: snapshot.users, available: data.available.slice(), fields });
    this.data = withMembers(data, { users: snapshot.users, items: snapshot.catalogue.items });
    return this.changed;
  }
}
