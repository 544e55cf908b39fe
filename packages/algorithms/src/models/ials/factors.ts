// Hu, Koren and Volinsky, "Collaborative Filtering for Implicit Feedback Datasets" (2008). It minimises
// Σ c (r − x·y)² + λ (‖X‖² + ‖Y‖²) over every pair, where a liked pair has r = 1 and c = 1 + confidence,
// and any other has r = 0 and c = 1.
//
// A user's equation is (YᵀY + λI + confidence · Σ y yᵀ) x = (1 + confidence) Σ y, with sums over their items.
// In coordinates where YᵀY + λI is the identity, it is a plain ridge regression on those items: a step of conjugate
// gradients costs no width × width product, and a few steps from zero solve it. So users need not be stored.
import type { Vectors } from "@socialrec/crs-policy";
import { degreeOf, type Random, type Relation, rowOf } from "@socialrec/graph-data";
import {
  type CompressedRows,
  compressRows,
  compute,
  normalizeRows,
  type Parameter,
  type Parameters,
  pattern,
  ridgeRows,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import type { Learner, OptimizerStep } from "../../model";
import { type FactorOptions, halfStep, type Side, whiten } from "./half-step";
import { Workspace } from "./workspace";

export type { FactorOptions };

const WHILE_SCORING = { steps: 16, tolerance: 0.002 };
const USERS_AVERAGED = 1000;

export class Factors {
  /** [items, width], whitened. */
  readonly items: Parameter;
  private readonly basis: Parameter;
  /** While this is still the parameter's tensor, the workspace holds its values too. */
  private lastSolved?: Tensor2D;
  private unit?: Tensor2D;

  /** @param pairs rows × items, to be trained on. Scoring never asks for them. */
  constructor(
    parameters: Parameters,
    name: string,
    items: number,
    private readonly pairs: () => Relation,
    private readonly options: FactorOptions,
  ) {
    this.items = parameters.add(`${name}.items`, [items, options.width]);
    this.basis = parameters.add(`${name}.basis`, [options.width, options.width]);
  }

  /** An epoch solves for the users, then for the items. Untrained factors start at random. */
  learner(workspace: Workspace = new Workspace(this.pairs(), this.options.width)): Learner {
    this.lastSolved = undefined;
    return {
      epoch: (random) => this.round(workspace, random),
      state: () => ({}),
      restore() {},
      dispose() {},
    };
  }

  private *round(workspace: Workspace, random: Random): Generator<OptimizerStep> {
    const [train, { options }] = [this.pairs(), this];
    const basis = this.basis.read();
    const trained = basis[0] !== 0;
    if (trained && this.lastSolved !== this.items.all()) workspace.items.set(this.items.read());
    const before = trained ? { vectors: workspace.items, basis } : yield* this.start(workspace, random);
    const users = yield* halfStep(train, before, workspace.users, options);
    const items = yield* halfStep(workspace.owners, users, workspace.items, options, true);
    this.items.assign(items.vectors);
    this.lastSolved = this.items.all();
    this.basis.assign(items.basis);
    // At the items' optimum, all of the loss but the users' penalty comes to Σ c (1 − x·y) over the liked pairs.
    const loss = (1 + options.confidence) * (1 - items.estimate) + users.penalty / train.indices.length;
    yield { samples: train.indices.length, loss };
  }

  private start(workspace: Workspace, random: Random): Generator<OptimizerStep, Side> {
    const identity = compute(() => tf.eye(this.options.width));
    return whiten(workspace.items, workspace.start(random), identity, this.options);
  }

  /** [histories, width]: the vector of whoever has these items. Its product with an item's estimates r. */
  people(histories: CompressedRows): Tensor2D {
    const penalty = 1 / this.options.confidence;
    return tf.tidy(() =>
      tf.mul(ridgeRows(pattern(histories), this.items.all(), { penalty, ...WHILE_SCORING }), 1 + penalty),
    );
  }

  /** [items, width]: the items' vectors at length 1. They are kept until `refresh`. */
  directions(): Tensor2D {
    this.unit ??= tf.keep(normalizeRows(this.items.all()));
    return this.unit;
  }

  refresh(): void {
    this.unit?.dispose();
    this.unit = undefined;
  }

  vectors(of: "items" | "users"): Vectors {
    const values = of === "items" ? this.items.read() : compute(() => this.people(this.pairs()));
    return { width: this.options.width, values };
  }

  /** [1, width]: the mean vector of evenly spaced users. */
  averageUser(): Tensor2D {
    const train = this.pairs();
    const active: number[] = [];
    for (let user = 0; user < train.rows; user++) if (degreeOf(train, user) > 0) active.push(user);
    const step = Math.ceil(active.length / USERS_AVERAGED);
    const sample = active.filter((_, position) => position % step === 0).map((user) => rowOf(train, user));
    return tf.tidy(() => tf.mean(this.people(compressRows(sample, train.columns)), 0, true));
  }
}
