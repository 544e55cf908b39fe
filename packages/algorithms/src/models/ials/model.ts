import type { Vectors } from "@socialrec/crs-policy";
import type { Query } from "@socialrec/graph-data";
import { degreeOf, rowOf, type TrainingData } from "@socialrec/graph-data";
import { compressRows, compute, matMul, Parameters, segments, spmm, type Tensor2D, tf } from "@socialrec/tensor";
import type { Learner, Model, ModelQuery } from "../../model";
import { freshPart, freshShare } from "../../queries";
import { DotProducts } from "../../ranking/dot-products";
import { type FactorOptions, Factors } from "./factors";
import type { Workspace } from "./workspace";

export class Ials implements Model {
  readonly parameters = new Parameters();
  private readonly factors: Factors;
  private readonly products = new DotProducts(
    () => this.factors.items.all(),
    (queries) => this.vectorsOf(queries),
  );
  readonly topItems = this.products.topItems;
  private guest?: Tensor2D;

  constructor(
    private readonly data: TrainingData,
    options: FactorOptions,
    private readonly workspace?: Workspace,
  ) {
    this.factors = new Factors(this.parameters, "factors", data.items.size, () => data.train, options);
  }

  /**
   * The histories that speak for a person, with weights that add up to 1: their own, and those of the friends that
   * training did not see. A newcomer's friends speak only if the newcomer has no items.
   */
  private historiesOf(query: Query): { items: Int32Array; weight: number }[] {
    const { train } = this.data;
    const { items } = query.history;
    if (query.user === undefined && items.length > 0) return [{ items, weight: 1 }];
    const fresh = freshPart(this.data, query).friends;
    if (fresh.length === 0 && items.length > 0) return [{ items, weight: 1 }];
    const friends = fresh.filter((friend) => degreeOf(train, friend) > 0);
    const share = items.length > 0 ? freshShare(items.length, 0, friends.length) : 1;
    const theirs = Array.from(friends, (friend) => ({ items: rowOf(train, friend), weight: share / friends.length }));
    return items.length > 0 ? [{ items, weight: 1 - share }, ...theirs] : theirs;
  }

  /** [queries, width]: the weighted mean vector of each one's histories. Someone with none is the average user. */
  private vectorsOf(queries: readonly Query[]): Tensor2D {
    const histories = queries.map((query) => this.historiesOf(query));
    const offsets = new Int32Array(queries.length + 1);
    for (const [row, { length }] of histories.entries()) offsets[row + 1] = offsets[row] + length;
    const all = histories.flat();
    const solved = this.factors.people(
      compressRows(
        all.map(({ items }) => items),
        this.data.items.size,
      ),
    );
    const means = spmm(segments(offsets), tf.tensor1d(Float32Array.from(all, ({ weight }) => weight)), solved);
    const unknown = histories.map(({ length }) => [Number(length === 0)]);
    if (!unknown.some(([flag]) => flag)) return means;
    this.guest ??= tf.keep(this.factors.averageUser());
    return tf.add(means, matMul(tf.tensor2d(unknown), this.guest));
  }

  scoreItems(queries: readonly ModelQuery[]): Float32Array {
    return compute(() => matMul(this.vectorsOf(queries), this.factors.items.all(), "b"));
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
