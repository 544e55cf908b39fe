// Reflection (Lei et al., "Estimation-Action-Reflection", WSDM 2020): after each rejected list, a few gradient steps on
// the BPR loss that sets the person's own items above the rejected ones. It lasts for one conversation.
import { z } from "zod";
import type { PolicyContext } from "../../policy";
import type { Reflection, ReflectionOptions } from "../actions";
import { retraining } from "./retrain";
import { shifting } from "./shift";

export function reflectionOptions(steps: number): {
  reflectionSteps: z.ZodDefault<z.ZodInt>;
  reflectionRate: z.ZodDefault<z.ZodNumber>;
} {
  return {
    reflectionSteps: z.int().min(0).max(100).default(steps).describe("passes of reflection after each rejected list"),
    reflectionRate: z.number().positive().default(0.001).describe("learning rate of reflection"),
  };
}

/** As much of reflection as the model allows: all of it, a shift of the person's vector, or none. */
export function reflectionFor({ scorer }: PolicyContext, options: ReflectionOptions): Reflection | undefined {
  if (options.reflectionSteps === 0) return undefined;
  if (scorer.factorization) return retraining(scorer.factorization(), options);
  return scorer.itemVectors && shifting(scorer.itemVectors(), options);
}
