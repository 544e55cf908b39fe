import { z } from "zod";

/** How training states and their negatives are drawn, in the same words for every model that uses `Examples`. */
export const samplerOptions = {
  popularityExponent: z
    .number()
    .min(0)
    .max(2)
    .optional()
    .describe("negatives are drawn by this power of popularity, 0 being uniform; chosen on validation if left out"),
  emptyStates: z
    .number()
    .min(0)
    .max(1)
    .default(0.1)
    .describe("the share of training states without feedback, for lists outside a conversation"),
};
