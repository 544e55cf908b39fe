import type { Factorization, Vectors } from "@socialrec/crs-policy";
import { FactorizationMachine, type Preferences } from "@socialrec/encoders";
import type { Random, TrainingData } from "@socialrec/graph-data";
import { compressRows, compute, matMul, Parameters, pattern, sddmm } from "@socialrec/tensor";
import type { Learner, Model, ModelQuery } from "../../model";
import { feedbackOf, trainedUser } from "../../queries";
import { DotProducts } from "../../ranking/dot-products";
import { vectorsOf } from "../../vectors";
import { FmLearner } from "./learner";
import type { FmOptions } from "./options";

export class FmModel implements Model {
  readonly parameters = new Parameters();
  private readonly machine: FactorizationMachine;
  private copies?: Factorization;
  private readonly products = new DotProducts(
    () => this.machine.items.all(),
    (queries) => this.prefer(queries).vectors,
  );
  readonly topItems = this.products.topItems;

  constructor(
    private readonly data: TrainingData,
    private readonly options: FmOptions,
    random: Random,
  ) {
    const sizes = { users: data.users.size, items: data.items.size, attributes: data.attributes.size };
    this.machine = new FactorizationMachine(this.parameters, "fm", { ...sizes, width: options.width }, random);
  }

  /** Rejected attributes and items play no part. */
  private prefer(queries: readonly ModelQuery[]): Preferences {
    const accepted = queries.map((query) => feedbackOf(query).acceptedAttributes);
    const users = Int32Array.from(queries, trainedUser);
    return this.machine.prefer(users, compressRows(accepted, this.data.attributes.size));
  }

  scoreItems(queries: readonly ModelQuery[]): Float32Array {
    return compute(() => matMul(this.prefer(queries).vectors, this.machine.items.all(), "b"));
  }

  scoreCandidates(queries: readonly ModelQuery[], candidates: readonly Int32Array[]): Float32Array {
    const lists = compressRows(candidates, this.data.items.size);
    return compute(() => sddmm(pattern(lists), this.prefer(queries).vectors, this.machine.items.all()));
  }

  scoreAttributes(queries: readonly ModelQuery[]): Float32Array {
    return compute(() => matMul(this.prefer(queries).vectors, this.machine.attributes.all(), "b"));
  }

  factorization(): Factorization {
    const { users, items, attributes } = this.machine;
    this.copies ??= { users: vectorsOf(users), items: vectorsOf(items), attributes: vectorsOf(attributes) };
    return this.copies;
  }

  itemVectors(): Vectors {
    return this.factorization().items;
  }

  userVectors(): Vectors {
    return this.factorization().users;
  }

  attributeVectors(): Vectors {
    return this.factorization().attributes;
  }

  refresh(): void {
    this.products.refresh();
    this.copies = undefined;
  }

  learner(): Learner {
    return new FmLearner(this.data, this.machine, this, this.options);
  }

  dispose(): void {
    this.refresh();
    this.parameters.dispose();
  }
}
