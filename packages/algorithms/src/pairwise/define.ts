import type { Random, TrainingData } from "@socialrec/graph-data";
import { Parameters, type Tensor2D, tf } from "@socialrec/tensor";
import { z } from "zod";
import type { Model, ModelDefinition } from "../model";
import { trainedUser } from "../queries";
import { DotProducts } from "../ranking/dot-products";
import { vectorsOf } from "../vectors";
import { scoreCatalogue } from "./catalogue";
import { Derived } from "./derived";
import { footprint } from "./footprint";
import { type ObjectiveOf, PairwiseLearner } from "./learner";
import type { Network } from "./network";
import { type Settings, type SharedOptions, settingsFor, sharedOptions } from "./options";

/** What a network is built from. */
export interface Workshop<Own> {
  readonly data: TrainingData;
  readonly options: Settings & Own;
  readonly parameters: Parameters;
  readonly random: Random;
}

type Own<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

export interface PairwiseModel<Shape extends z.ZodRawShape> {
  readonly summary: string;
  readonly social: boolean;
  readonly explains?: boolean;
  /** Whether its passes have `userVectors`, with which lists skip most of the catalogue. */
  readonly dotProduct?: boolean;
  /** The model's options beyond the shared ones. */
  readonly options: Shape;
  /** The entries of its tables, beyond one embedding for each user and item. */
  extraWeights?(data: TrainingData, options: SharedOptions & Own<Shape>): number;
  build(workshop: Workshop<Own<Shape>>): Network & { readonly objective?: ObjectiveOf };
}

/** Makes a whole model of a network: its options and defaults, its learner, and its scores over the catalogue. */
export function definePairwise<Shape extends z.ZodRawShape>(
  model: PairwiseModel<Shape>,
): ModelDefinition<SharedOptions & Own<Shape>> {
  type Options = SharedOptions & Own<Shape>;
  return {
    summary: model.summary,
    options: z.object({ ...sharedOptions, ...model.options }) as unknown as z.ZodType<Options> & z.ZodObject,
    formerDefaults: { batch: 256 },
    capabilities: model.explains ? ["vectors", "explanations"] : ["vectors"],
    social: model.social,
    footprint: (data, options) =>
      footprint(data, settingsFor(data, options), model.social, model.extraWeights?.(data, options)),
    settle: async (options, { data }) => settingsFor(data, options),
    create(data, given, random): Model {
      const options = settingsFor(data, given);
      const parameters = new Parameters();
      const network = model.build({ data, options, parameters, random });
      const { explain } = network;
      const products = new DotProducts(
        () => network.itemTable.all(),
        (queries) => network.encode({ users: Int32Array.from(queries, trainedUser) }).userVectors as Tensor2D,
      );
      const derived = new Derived();
      function refresh(): void {
        products.refresh();
        derived.clear();
      }
      return {
        parameters,
        scoreItems(queries, shortlist) {
          let scores: Float32Array = new Float32Array(0);
          if (queries.length === 0) return scores;
          const users = Int32Array.from(queries, trainedUser);
          tf.tidy(() => {
            scores = scoreCatalogue(network.encode({ users, derived }), users.length, data.items.size, shortlist);
          });
          return scores;
        },
        topItems: model.dotProduct ? products.topItems : undefined,
        itemVectors: () => vectorsOf(network.itemTable),
        userVectors: () => vectorsOf(network.userTable),
        explain: explain && ((query, item) => explain(trainedUser(query), item)),
        refresh,
        learner: () => new PairwiseLearner(network, parameters, model.social ? data : { train: data.train }, options),
        dispose() {
          refresh();
          parameters.dispose();
        },
      };
    },
  };
}
