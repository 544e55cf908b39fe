import type { Vectors } from "@socialrec/crs-policy";
import { TransE } from "@socialrec/encoders";
import { EDGE_KINDS, type Random, type Relation, type TrainingData, transpose } from "@socialrec/graph-data";
import {
  activate,
  compressRows,
  compute,
  matMul,
  Parameters,
  pattern,
  sddmm,
  spmm,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import type { Learner, Model, ModelQuery } from "../../model";
import { feedbackOf, trainedUser } from "../../queries";
import { DotProducts } from "../../ranking/dot-products";
import { vectorsOf } from "../../vectors";
import { transeLearner } from "./learner";
import type { TranseOptions } from "./options";

interface Encoded {
  readonly vectors: Record<"nodes" | "users" | "items" | "attributes", Tensor2D>;
  /** σ(x_a · x_i) for each pair of `attributeItems`: what a "no" to the attribute costs the item. */
  readonly penalties: Float32Array;
}

/** TransE's node vectors x, scored as UNICORN scores them. The relations' vectors serve only in training. */
export class TranseModel implements Model {
  readonly parameters = new Parameters();
  private readonly encoder: TransE;
  private readonly attributeItems: Relation;
  private readonly firstAttribute: number;
  private cache?: Encoded;
  private readonly products = new DotProducts(
    () => this.encoded().vectors.items,
    (queries) => this.preferences(queries, this.encoded().vectors.nodes),
  );
  readonly topItems = this.products.topItems;

  constructor(
    private readonly data: TrainingData,
    private readonly options: TranseOptions,
    random: Random,
  ) {
    this.firstAttribute = data.users.size + data.items.size;
    const sizes = { nodes: this.firstAttribute + data.attributes.size, relations: EDGE_KINDS.length };
    this.encoder = new TransE(this.parameters, "transe", { ...sizes, width: options.width }, random);
    this.attributeItems = transpose(data.itemAttributes);
  }

  private encoded(): Encoded {
    if (this.cache) return this.cache;
    const vectors = tf.tidy(() => {
      const nodes = this.encoder.vectors();
      const users = tf.slice(nodes, 0, this.data.users.size);
      const items = tf.slice(nodes, this.data.users.size, this.data.items.size);
      const parts = { nodes, users, items, attributes: tf.slice(nodes, this.firstAttribute) };
      for (const tensor of Object.values(parts)) tf.keep(tensor);
      return parts;
    });
    const penalties = compute(() =>
      activate(sddmm(pattern(this.attributeItems), vectors.attributes, vectors.items), "sigmoid"),
    );
    this.cache = { vectors, penalties };
    return this.cache;
  }

  /** x_u + Σ x_a over the accepted attributes. */
  private preferences(queries: readonly ModelQuery[], nodes: Tensor2D): Tensor2D {
    const members = queries.map((query) => [
      trainedUser(query),
      ...feedbackOf(query).acceptedAttributes.map((attribute) => this.firstAttribute + attribute),
    ]);
    const sums = compressRows(members, nodes.shape[0]);
    return spmm(pattern(sums), tf.ones([sums.indices.length]), nodes);
  }

  /** Takes from each item's entry σ(x_a · x_i) for every rejected attribute that it has. */
  private penalise(query: ModelQuery, row: Float32Array): void {
    const { offsets, indices } = this.attributeItems;
    const { penalties } = this.encoded();
    for (const attribute of feedbackOf(query).rejectedAttributes) {
      for (let at = offsets[attribute]; at < offsets[attribute + 1]; at++) row[indices[at]] -= penalties[at];
    }
  }

  /** w_i = x_u·x_i + Σ x_a·x_i over the accepted attributes − Σ σ(x_a·x_i) over the item's rejected ones. */
  scoreItems(queries: readonly ModelQuery[]): Float32Array {
    const { nodes, items } = this.encoded().vectors;
    const scores = compute(() => matMul(this.preferences(queries, nodes), items, "b"));
    const width = this.data.items.size;
    for (const [row, query] of queries.entries()) this.penalise(query, scores.subarray(row * width, (row + 1) * width));
    return scores;
  }

  scoreCandidates(queries: readonly ModelQuery[], candidates: readonly Int32Array[]): Float32Array {
    const { nodes, items } = this.encoded().vectors;
    const lists = compressRows(candidates, this.data.items.size);
    const scores = compute(() => sddmm(pattern(lists), this.preferences(queries, nodes), items));
    const row = new Float32Array(this.data.items.size);
    const { offsets, indices } = lists;
    for (const [index, query] of queries.entries()) {
      for (let at = offsets[index]; at < offsets[index + 1]; at++) row[indices[at]] = scores[at];
      this.penalise(query, row);
      for (let at = offsets[index]; at < offsets[index + 1]; at++) scores[at] = row[indices[at]];
    }
    return scores;
  }

  /** w_b = x_u·x_b + Σ x_a·x_b over the accepted attributes. */
  scoreAttributes(queries: readonly ModelQuery[]): Float32Array {
    const { nodes, attributes } = this.encoded().vectors;
    return compute(() => matMul(this.preferences(queries, nodes), attributes, "b"));
  }

  itemVectors(): Vectors {
    return vectorsOf(this.encoded().vectors.items);
  }

  userVectors(): Vectors {
    return vectorsOf(this.encoded().vectors.users);
  }

  attributeVectors(): Vectors {
    return vectorsOf(this.encoded().vectors.attributes);
  }

  refresh(): void {
    this.products.refresh();
    tf.dispose(this.cache?.vectors);
    this.cache = undefined;
  }

  learner(): Learner {
    return transeLearner(this.data, this.encoder, this, this.options);
  }

  dispose(): void {
    this.refresh();
    this.parameters.dispose();
  }
}
