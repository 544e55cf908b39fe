import { Random } from "@socialrec/graph-data";
import { historyOf } from "../../catalogue";
import type { Vectors } from "../../scorer";
import type { Reflection, ReflectionOptions } from "../actions";

/** Training items that one reflection compares the rejected items with. */
const POSITIVES = 32;

/** Reflection for any model with item vectors. What moves is a shift of the person's vector, on top of the scores. */
export function shifting(items: Vectors, { reflectionSteps, reflectionRate }: ReflectionOptions): Reflection {
  const query = new Float32Array(items.width);
  return {
    items,
    readsEveryScore: true,
    plan({ data, person, key, events }, biases) {
      const history = historyOf(data, person);
      if (history.length === 0) return undefined;
      const positives = new Random(key, "reflection").shuffle(history.slice());
      const stages = events.flatMap((event) => {
        if (event.type !== "reject" || event.items.length === 0) return [];
        const pairs = new Int32Array(2 * reflectionSteps * POSITIVES);
        for (let step = 0, at = 0; step < reflectionSteps; step++) {
          for (let pair = 0; pair < POSITIVES; pair++) {
            pairs[at++] = positives[pair % positives.length];
            pairs[at++] = event.items[(pair + step) % event.items.length];
          }
        }
        return [{ query, pairs, shiftRate: reflectionRate }];
      });
      return { stages, batch: 1, rowRate: 0, biases, query };
    },
  };
}
