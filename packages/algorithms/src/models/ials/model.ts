import type { Feedback, Vectors } from "@socialrec/crs-policy";
import { degreeOf, type Person, rowOf, type TrainingData } from "@socialrec/graph-data";
import {
  compressRows,
  compute,
  matMul,
  meanWeights,
  Parameters,
  segments,
  spmm,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import type { Learner, Model } from "../../model";
import { DotProducts } from "../../ranking/dot-products";
import { type FactorOptions, Factors } from "./factors";
import type { Workspace } from "./workspace";

export class Ials implements Model {
  readonly parameters = new Parameters();
  private readonly factors: Factors;
  private readonly products = new DotProducts(
    () => this.factors.items.all(),
    (people) => this.vectorsOf(people),
  );
  readonly topItems = this.products.topItems;
  private guest?: Tensor2D;

  constructor(
    private readonly data: TrainingData,
    options: FactorOptions,
    private readonly workspace?: Workspace,
  ) {
    this.factors = new Factors(this.parameters, "factors", data.train, options);
  }

  /** The histories that speak for a person: their own, or else those of a newcomer's friends. */
  private historiesOf(person: Person): ArrayLike<number>[] {
    const { train } = this.data;
    if (typeof person !== "number" && person.items.length > 0) return [person.items];
    const users = typeof person === "number" ? [person] : person.friends;
    return users.filter((user) => degreeOf(train, user) > 0).map((user) => rowOf(train, user));
  }

  /** [people, width]: the mean vector of each one's histories. Someone with none is the average user. */
  private vectorsOf(people: readonly Person[]): Tensor2D {
    const histories = people.map((person) => this.historiesOf(person));
    const offsets = new Int32Array(people.length + 1);
    for (const [row, { length }] of histories.entries()) offsets[row + 1] = offsets[row] + length;
    const solved = this.factors.people(compressRows(histories.flat(), this.data.items.size));
    const means = spmm(segments(offsets), meanWeights(offsets), solved);
    const unknown = histories.map(({ length }) => [Number(length === 0)]);
    if (!unknown.some(([flag]) => flag)) return means;
    this.guest ??= tf.keep(this.factors.averageUser());
    return tf.add(means, matMul(tf.tensor2d(unknown), this.guest));
  }

  scoreItems(conversations: readonly Feedback[]): Float32Array {
    const people = conversations.map(({ person }) => person);
    return compute(() => matMul(this.vectorsOf(people), this.factors.items.all(), "b"));
  }

  itemVectors(): Vectors {
    return this.factors.vectors("items");
  }

  userVectors(): Vectors {
    return this.factors.vectors("users");
  }

  learner(): Learner {
    return this.factors.learner(this.workspace);
  }

  refresh(): void {
    this.products.refresh();
    this.guest?.dispose();
    this.guest = undefined;
  }

  dispose(): void {
    this.refresh();
    this.parameters.dispose();
  }
}
