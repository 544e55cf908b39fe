import { exponentFor } from "../../conversational/options";
import type { ModelDefinition } from "../../model";
import { FmModel } from "./model";
import { type FmOptions, fmOptions } from "./options";

export const fm: ModelDefinition<FmOptions> = {
  summary: "EAR's factorisation machine over the user, the accepted attributes and the item",
  options: fmOptions,
  capabilities: ["attributeScores", "vectors", "attributeVectors", "reflection"],
  social: false,
  // The tables with Adagrad's sums and their spare copies, and a step's gathered rows with their gradients.
  footprint: ({ users, items, attributes }, { width, batch, negatives }) =>
    width * (4 * (users.size + items.size + attributes.size) + batch * (80 + 16 * negatives)),
  settle: async (options, { data, valid }) => ({
    options: {
      ...options,
      popularityExponent: options.popularityExponent ?? exponentFor(data, valid),
    },
  }),
  create: (data, options, random) => new FmModel(data, options, random),
};
