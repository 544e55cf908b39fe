import { columnCounts } from "@socialrec/graph-data";
import { Parameters } from "@socialrec/tensor";
import { z } from "zod";
import type { LoopOptions, ModelDefinition } from "../model";
import { loopOptions } from "../options";

export const popular: ModelDefinition<LoopOptions> = {
  summary: "the items with the most training interactions, the same for everyone",
  options: z.object(loopOptions({ epochs: 1, patience: 1 })),
  capabilities: ["newcomers"],
  scoresAreLogits: true,
  social: false,
  footprint: () => 0,
  create(data) {
    // The logarithm keeps the order, and makes a score a log-probability up to a constant.
    const row = Float32Array.from(columnCounts(data.train), Math.log1p);
    const parameters = new Parameters();
    return {
      parameters,
      scoreItems(queries) {
        const scores = new Float32Array(queries.length * row.length);
        for (let at = 0; at < scores.length; at += row.length) scores.set(row, at);
        return scores;
      },
      refresh() {},
      dispose: () => parameters.dispose(),
    };
  },
};
