import type { TransE } from "@socialrec/encoders";
import type { TrainingData } from "@socialrec/graph-data";
import { Optimizer } from "@socialrec/tensor";
import { LEAST_EXPONENT } from "../../conversational/exponent";
import { stateMeasure } from "../../conversational/measure";
import type { Learner, Model } from "../../model";
import { Edges } from "./edges";
import type { TranseOptions } from "./options";

/** A step costs the distinct nodes that it reads, so large ones are cheap. Small data still gets enough of them. */
export function batchOf({ train }: TrainingData, { batch }: TranseOptions): number {
  return batch ?? Math.min(16_384, Math.max(64, Math.round(train.indices.length / 8)));
}

export function transeLearner(data: TrainingData, encoder: TransE, model: Model, options: TranseOptions): Learner {
  const { rate, margin, negatives, popularityExponent = LEAST_EXPONENT } = options;
  const batch = batchOf(data, options);
  const edges = new Edges(data, popularityExponent);
  const optimizer = new Optimizer(model.parameters, { rule: "adam", rate });
  return {
    measure: stateMeasure(data, model),
    *epoch(random) {
      const order = edges.shuffled(random);
      for (let start = 0; start < order.length; start += batch) {
        const corrupted = edges.corrupt(order.subarray(start, start + batch), negatives, random);
        const loss = optimizer.minimize(() => encoder.loss(corrupted, margin));
        // An epoch holds every interaction once, spread evenly among its other edges.
        yield { samples: (corrupted.kept.length * data.train.indices.length) / order.length, loss };
      }
    },
    state: () => optimizer.state(),
    restore: (state) => optimizer.restore(state),
    dispose: () => optimizer.dispose(),
  };
}
