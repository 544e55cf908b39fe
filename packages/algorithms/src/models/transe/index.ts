import { exponentFor } from "../../conversational/options";
import type { ModelDefinition } from "../../model";
import { batchOf } from "./learner";
import { TranseModel } from "./model";
import { type TranseOptions, transeOptions } from "./options";

/** The recommender of UNICORN (Deng et al., SIGIR 2021). */
export const transe: ModelDefinition<TranseOptions> = {
  summary: "TransE over users, items and attributes, with UNICORN's scores",
  options: transeOptions,
  capabilities: ["attributeScores", "vectors", "attributeVectors"],
  social: true,
  // The table with its moments and its scoring copies, and what the tape holds for a step's rows and distances.
  footprint(data, options) {
    const nodes = data.users.size + data.items.size + data.attributes.size;
    const batch = Math.min(batchOf(data, options), 4 * data.train.indices.length);
    const ends = batch * (2 + options.negatives);
    const rows = 5 * nodes + 8 * Math.min(nodes, ends) + 12 * batch;
    return options.width * rows + 20 * ends + 3 * data.itemAttributes.indices.length;
  },
  settle: async (options, { data, valid }) => ({
    options: {
      ...options,
      batch: batchOf(data, options),
      popularityExponent: options.popularityExponent ?? exponentFor(data, valid),
    },
  }),
  create: (data, options, random) => new TranseModel(data, options, random),
};
