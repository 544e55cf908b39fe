// Hu, Koren and Volinsky, "Collaborative Filtering for Implicit Feedback Datasets" (2008). It minimises
// Σ c (r − x·y)² + λ (‖X‖² + ‖Y‖²) over every pair, where a liked pair has r = 1 and c = 1 + confidence,
// and any other has r = 0 and c = 1.
//
// A user's equation is (YᵀY + λI + confidence · Σ y yᵀ) x = (1 + confidence) Σ y, with sums over their items.
// In coordinates where YᵀY + λI is the identity, it is a plain ridge regression on those items: a step of conjugate
// gradients costs no width × width product, and a few steps from zero solve it. So users need not be stored.
import type { Vectors } from "@socialrec/crs-policy";
import { type Random, type Relation, rowOf, transpose } from "@socialrec/graph-data";
import {
  type CompressedRows,
  compressRows,
  compute,
  inverseCholesky,
  matMul,
  type Parameter,
  type Parameters,
  type Pattern,
  pattern,
  ridgeRows,
  sddmm,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import type { Learner, Step } from "../../model";

export interface FactorOptions {
  readonly width: number;
  readonly regularization: number;
  readonly confidence: number;
}

const WHILE_TRAINING = { steps: 6, tolerance: 0.03 };
const WHILE_SCORING = { steps: 16, tolerance: 0.002 };
const USERS_AVERAGED = 1000;

/** One side's factors F, held as `vectors` = F · `basis`ᵀ, where the basis turns FᵀF + λI into the identity. */
type Side = { vectors: Tensor2D; basis: Tensor2D };

/** With the side's term of the loss, λ‖F‖². */
type Whitened = Side & { penalty: number };

/** The factors `raw` · `map` as a side. */
function whiten(raw: Tensor2D, map: Tensor2D, { width, regularization }: FactorOptions): Whitened {
  const gram = matMul(map, matMul(matMul(raw, raw, "a"), map), "a").dataSync();
  let penalty = 0;
  for (let at = 0; at < gram.length; at += width + 1) {
    penalty += regularization * gram[at];
    gram[at] += regularization;
  }
  const basis = tf.tensor2d(Float32Array.from(inverseCholesky(gram, width)), [width, width]);
  return { vectors: matMul(raw, matMul(map, basis, "b")), basis, penalty };
}

/** Solves for every row of `pairs` with the other side fixed. */
function halfStep(pairs: Pattern, fixed: Side, options: FactorOptions): Whitened & { raw: Tensor2D } {
  const penalty = 1 / options.confidence;
  const raw = ridgeRows(pairs, fixed.vectors, { penalty, ...WHILE_TRAINING });
  return { ...whiten(raw, tf.mul(fixed.basis, 1 + penalty), options), raw };
}

export class Factors {
  /** [items, width], whitened. */
  readonly items: Parameter;
  private readonly basis: Parameter;

  constructor(
    parameters: Parameters,
    name: string,
    private readonly train: Relation,
    private readonly options: FactorOptions,
  ) {
    this.items = parameters.add(`${name}.items`, [train.columns, options.width]);
    this.basis = parameters.add(`${name}.basis`, [options.width, options.width]);
  }

  /** An epoch solves for the users, then for the items. Untrained factors start at random. */
  learner(): Learner {
    const owners = transpose(this.train);
    const round = (random: Random): Step => this.round(owners, random);
    return {
      *epoch(random: Random): Iterable<Step> {
        yield round(random);
      },
      state: () => ({}),
      restore() {},
      dispose() {},
    };
  }

  private round(owners: Relation, random: Random): Step {
    const { train, options } = this;
    const loss = tf.tidy(() => {
      const trained = this.basis.read()[0] !== 0;
      const before = trained ? { vectors: this.items.all(), basis: this.basis.all() } : this.start(random);
      const users = tf.tidy(() => halfStep(pattern(train), before, options));
      const pairs = pattern(owners);
      const { vectors, basis, raw } = halfStep(pairs, users, options);
      this.items.assign(vectors);
      this.basis.assign(basis);
      // At the items' optimum, all of the loss but the users' penalty comes to Σ c (1 − x·y) over the liked pairs.
      const estimate = tf.mean(sddmm(pairs, raw, users.vectors)).dataSync()[0] * (1 + 1 / options.confidence);
      return (1 + options.confidence) * (1 - estimate) + users.penalty / train.indices.length;
    });
    return { samples: train.indices.length, loss };
  }

  private start(random: Random): Side {
    const { shape } = this.items;
    const values = new Float32Array(shape[0] * shape[1]);
    for (let i = 0; i < values.length; i++) values[i] = random.float() - 0.5;
    return whiten(tf.tensor2d(values, shape), tf.eye(shape[1]), this.options);
  }

  /** [histories, width]: the vector of whoever has these items. Its product with an item's estimates r. */
  people(histories: CompressedRows): Tensor2D {
    const penalty = 1 / this.options.confidence;
    return tf.tidy(() =>
      tf.mul(ridgeRows(pattern(histories), this.items.all(), { penalty, ...WHILE_SCORING }), 1 + penalty),
    );
  }

  vectors(of: "items" | "users"): Vectors {
    const values = of === "items" ? this.items.read() : compute(() => this.people(this.train));
    return { width: this.options.width, values };
  }

  /** [1, width]: the mean vector of evenly spaced users. */
  averageUser(): Tensor2D {
    const { train } = this;
    const active = Array.from({ length: train.rows }, (_, user) => rowOf(train, user)).filter(({ length }) => length);
    const sample = active.filter((_, position) => position % Math.ceil(active.length / USERS_AVERAGED) === 0);
    return tf.tidy(() => tf.mean(this.people(compressRows(sample, train.columns)), 0, true));
  }
}
