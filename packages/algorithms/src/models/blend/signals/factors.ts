import { compressRows, softRoot, spanDots } from "@socialrec/tensor";
import { type FactorOptions, Factors } from "../../ials/factors";
import type { Signal, SignalContext, SignalDefinition } from "../signal";

/** Softens the square root near zero, where the estimates are noise. */
const NOISE = 1e-3;

/** The estimate of alternating least squares. It is near zero for most items, so its signed root is taken. */
function estimates({ graph: { data }, parameters }: SignalContext, name: string, options: FactorOptions): Signal {
  const factors = new Factors(parameters, name, data.train, options);
  return {
    of: "pair",
    read(people) {
      const histories = compressRows(
        people.map(({ items }) => items),
        data.items.size,
      );
      const vectors = factors.people(histories);
      return (span) => softRoot(spanDots(vectors, factors.items.all(), span), NOISE);
    },
    vectors: (of) => factors.vectors(of),
    learner: () => factors.learner(),
  };
}

/** `ials` as it would be trained alone. */
export const factors: SignalDefinition = {
  weight: 3,
  create: (context) => estimates(context, "factors", context.factors),
};

/** A quarter as many factors, hardly regularised: broad tastes, which reach the items that few people have. */
export const tastes: SignalDefinition = {
  weight: 1,
  create(context) {
    const width = Math.ceil(context.factors.width / 4);
    return estimates(context, "tastes", { width, regularization: 10, confidence: 10 });
  },
};
