// What SAMN and each of its baselines must supply. Sampling, losses, the optimiser and ranking are shared.

import type { Random } from "@socialrec/graph-data";
import {
  type CompressedRows,
  gatherRows,
  matMul,
  type Parameter,
  pattern,
  rowDots,
  type Scalar,
  sddmm,
  type Tensor,
  type Tensor1D,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import type { Reasons } from "../model";

type Tensors = Tensor | Readonly<Record<string, Tensor>>;

/** Tensors made from the weights alone, each kept from its first use until the weights change. */
export class DerivedTensors {
  private readonly kept = new Map<string, Tensors>();

  get<Made extends Tensors>(name: string, make: () => Made): Made {
    if (!this.kept.has(name)) {
      const made = tf.tidy(make);
      for (const tensor of tf.tensor_util.getTensorsInContainer(made)) tf.keep(tensor);
      this.kept.set(name, made);
    }
    return this.kept.get(name) as Made;
  }

  clear(): void {
    tf.dispose([...this.kept.values()]);
    this.kept.clear();
  }
}

/** The users and items of one forward pass. */
export interface PassInputs {
  readonly users: Int32Array;
  /** The whole catalogue if absent. */
  readonly items?: Int32Array;
  /** Present only in training, where it drives dropout. */
  readonly random?: Random;
  /** Present only with the whole catalogue: a place for what does not depend on the users. */
  readonly derived?: DerivedTensors;
  /** A longer list of friends is read at even steps. By default, the model's option of that name. */
  readonly mostFriends?: number;
}

/** Pairs to score: one row for each user of a pass, whose columns are positions among its items. */
export type Pairs = CompressedRows;

export interface Scored {
  /** One a pair. */
  readonly scores: Tensor1D;
  /** One a pair: the squared length of the user's vector for that item. */
  readonly norms?: Tensor1D;
}

/** Users and items, encoded once for any number of pairs. It lives inside one `tf.tidy`. */
export interface Pass {
  score(pairs: Pairs): Tensor1D;
  /** Where L2 penalises a user vector that depends on the item. */
  scoreWithNorms?(pairs: Pairs): Scored;
  /** The squared lengths that L2 penalises, one a user and one an item of the pass. */
  userNorms(): Tensor1D;
  itemNorms(): Tensor1D;
  /** [users, items]: every score, where one product gives them. */
  scoreAll?(): Tensor2D;
  /** Where a score is nothing but the user's vector times the item's embedding: those vectors. */
  readonly userVectors?: Tensor2D;
  /** [users, items]: a cheap value that no score exceeds. */
  bounds?(): Tensor2D;
  /** The work of one pair of this user, in friends looked at. */
  cost?(row: number): number;
}

export interface PairwiseNetwork {
  /** The embedding tables. They learn at `rate`, and all other weights at `layerRate`. */
  readonly tables: readonly Parameter[];
  readonly userTable: Parameter;
  readonly itemTable: Parameter;
  encode(inputs: PassInputs): Pass;
  /** What replaces L2 on each sample's vectors, for a step that covers this share of an epoch. */
  penalty?(share: number): Scalar;
  /** A loss beside the ranking loss, for a step that covers this share of an epoch. */
  extraLoss?(share: number, random: Random): Scalar;
  explain?(user: number, item: number): Reasons;
}

export function rowsOrAll(table: Parameter, ids?: Int32Array): Tensor2D {
  return ids ? table.rows(ids) : table.all();
}

export function squaredNorms(x: Tensor2D): Tensor1D {
  return rowDots(x, x);
}

/** [1, rows]: the length of each row. */
export function lengthsRow(x: Tensor2D): Tensor2D {
  return tf.reshape(tf.sqrt(squaredNorms(x)), [1, -1]);
}

/** The pass of any model whose score is a user's vector times an item's. */
export function dotProductPass(
  users: Tensor2D,
  items: Tensor2D,
): Required<Omit<Pass, "bounds" | "cost" | "scoreWithNorms">> {
  return {
    score: (pairs) => sddmm(pattern(pairs), users, items),
    userNorms: () => squaredNorms(users),
    itemNorms: () => squaredNorms(items),
    scoreAll: () => matMul(users, items, "b"),
    userVectors: users,
  };
}

/** Adds each item's bias, [items, 1], to its scores and to what L2 penalises. */
export function withItemBiases(pass: Pass, biases: Tensor2D): Pass {
  const plusBiases = (table?: () => Tensor2D): (() => Tensor2D) | undefined =>
    table && (() => tf.add(table(), tf.reshape(biases, [1, -1])));
  return {
    ...pass,
    score: (pairs) => tf.add(pass.score(pairs), tf.reshape(gatherRows(biases, pairs.indices), [-1])),
    itemNorms: () => tf.add(pass.itemNorms(), squaredNorms(biases)),
    userVectors: undefined,
    scoreAll: plusBiases(pass.scoreAll),
    bounds: plusBiases(pass.bounds),
  };
}
