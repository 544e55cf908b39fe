import type { Scalar, Tensor2D } from "@tensorflow/tfjs-core";
import { scatterRows } from "../ops/rows";
import { tf } from "../tf";
import { type Parameter, type Use, watchUses } from "./parameters";

/** The gradient of a whole parameter, or of its distinct rows `ids`. */
export interface Gradient {
  readonly values: Tensor2D;
  readonly ids?: Int32Array;
}

function addUp(tensors: Tensor2D[]): Tensor2D {
  return tensors.reduce((sum, tensor) => tf.add(sum, tensor));
}

/** Adds up the gradients of one parameter's uses, so that each row is updated once. `slots` is all −1 between calls. */
function merge(parts: Gradient[], slots: Int32Array): Gradient {
  if (parts.some(({ ids }) => !ids)) {
    return { values: addUp(parts.map(({ values, ids }) => (ids ? scatterRows(values, ids, slots.length) : values))) };
  }
  const distinct: number[] = [];
  const positions = parts.map(({ ids }) =>
    (ids as Int32Array).map((id) => {
      if (slots[id] < 0) slots[id] = distinct.push(id) - 1;
      return slots[id];
    }),
  );
  for (const id of distinct) slots[id] = -1;
  if (parts.length === 1 && distinct.length === positions[0].length) return parts[0];
  const values = addUp(parts.map((part, index) => scatterRows(part.values, positions[index], distinct.length)));
  return { values, ids: Int32Array.from(distinct) };
}

/**
 * Differentiates a loss with respect to what it reads of the given parameters. Call it inside `tf.tidy`.
 * Each parameter comes with its scratch array for `merge`.
 */
export function differentiate(
  loss: () => Scalar,
  parameters: ReadonlyMap<Parameter, Int32Array>,
): { value: number; gradients: Map<Parameter, Gradient> } {
  // Gathered rows exist only once the loss has run. The engine reads this list after that, but wants it non-empty before.
  const leaves: Tensor2D[] = [tf.zeros([1, 1])];
  const uses: Use[] = [];
  const record = (use: Use): void => {
    if (!parameters.has(use.parameter)) return;
    uses.push(use);
    leaves.push(use.tensor);
  };
  const { value, grads } = tf.engine().gradients(() => watchUses(record, loss), leaves, undefined, true);

  const gradients = new Map<Parameter, Gradient>();
  for (const [parameter, slots] of parameters) {
    const parts = uses.flatMap(({ parameter: owner, ids }, index) => {
      const values = grads[index + 1] as Tensor2D | undefined;
      return owner === parameter && values && values.size > 0 ? [{ values, ids }] : [];
    });
    if (parts.length > 0) gradients.set(parameter, merge(parts, slots));
  }
  return { value: value.dataSync()[0], gradients };
}
