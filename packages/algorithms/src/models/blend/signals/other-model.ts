import { GUEST, Random } from "@socialrec/graph-data";
import { type NamedArrays, tf } from "@socialrec/tensor";
import { withColdStart } from "../../../cold-start/fallback";
import type { LoopOptions, ModelDefinition, ModelQuery, OptimizerStep } from "../../../model";
import { momentsOf } from "../../../vectors";
import type { Profile } from "../graph";
import { atCells, type SignalDefinition, sideBySide } from "../signal";

/** How to train another model again, the same way. */
interface TrainingPlan {
  readonly options: LoopOptions;
  readonly seed: number;
  /** The epoch that validation chose. */
  readonly epochs: number;
}

/** The query without the items that came after training. The added model gives those its mean score. */
function trainedPart({ query, trainedItems }: Profile, size: number): ModelQuery {
  const { history, feedback }: ModelQuery = query;
  return {
    ...query,
    history: trainedItems === history.items ? history : { ...GUEST.history, items: trainedItems },
    ...(feedback && { feedback: { ...feedback, rejectedItems: feedback.rejectedItems.filter((item) => item < size) } }),
  };
}

/** Scores in standard deviations from the person's mean, so that every model's are on one scale. */
function standardize(scores: Float32Array): Float32Array {
  const { mean, deviation } = momentsOf(scores);
  return scores.map((score) => (deviation > 0 ? (score - mean) / deviation : 0));
}

/**
 * Any model's score. The model trains in full during the blend's first epoch, and the blend saves a copy of its weights.
 * @param weights the result of the plan, if it is at hand
 */
export function otherModel(
  name: string,
  definition: ModelDefinition,
  plan: TrainingPlan,
  weights?: NamedArrays,
): SignalDefinition {
  return {
    weight: 0,
    create({ graph: { data }, parameters }) {
      const random = new Random(plan.seed, name);
      const model = definition.create(data, plan.options, random.derive("create"));
      const served = withColdStart(model, definition, data);
      const trained = parameters.add(`${name}/trained`, [1, 1], Float32Array.of(Number(weights !== undefined)));
      const copies = [...model.parameters].map((own) => ({
        own,
        copy: parameters.add(`${name}.${own.name}`, own.shape, weights?.[own.name].values ?? own.read()),
      }));

      function* epoch(): Iterable<OptimizerStep> {
        const learner = trained.read()[0] ? undefined : model.learner?.();
        if (learner === undefined) return;
        try {
          for (let count = 1; count <= plan.epochs; count++) {
            yield* learner.epoch(random.derive("epoch", count));
            model.refresh();
          }
        } finally {
          learner.dispose();
        }
        for (const { own, copy } of copies) copy.assign(own.read());
        trained.assign(Float32Array.of(1));
      }

      return {
        of: "pair",
        read(people) {
          const { size } = data.items;
          const scores = served.scoreItems(people.map((person) => trainedPart(person, size)));
          const rows = people.map((_, row) => standardize(scores.subarray(row * size, (row + 1) * size)));
          return (where) =>
            "offsets" in where
              ? atCells(where, (row, items, out) => out.set(Array.from(items, (item) => rows[row][item])))
              : tf.tensor2d(sideBySide(rows, where), [rows.length, where.end - where.start]);
        },
        learner: () => ({ epoch }),
        refresh() {
          for (const { own, copy } of copies) own.assign(copy.read());
          model.refresh();
        },
        dispose: () => model.dispose(),
      };
    },
  };
}
