import type { Vectors } from "@socialrec/crs-policy";
import type { Person, Random, TrainingData } from "@socialrec/graph-data";
import { type Parameter, Parameters, tf } from "@socialrec/tensor";
import { z } from "zod";
import type { Model, ModelDefinition } from "../model";
import { MAX_LINKS } from "./batches";
import { scoreCatalogue } from "./catalogue";
import { type ObjectiveOf, PairwiseLearner } from "./learner";
import type { Network } from "./network";
import { type Settings, type SharedOptions, settingsFor, sharedOptions } from "./options";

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
  /** The model's options beyond the shared ones. */
  readonly options: Shape;
  build(workshop: Workshop<Own<Shape>>): Network & { readonly objective?: ObjectiveOf };
}

function userOf(person: Person): number {
  if (typeof person === "number") return person;
  throw new RangeError("This model scores only the users that it was trained on.");
}

function vectorsOf(table: Parameter): Vectors {
  return { width: table.shape[1], values: table.read() };
}

function footprint({ users, items, friends }: TrainingData, settings: Settings): number {
  const { width, batch, negatives, chunk } = settings;
  let most = 0;
  for (let user = 0; user < friends.rows; user++)
    most = Math.max(most, friends.offsets[user + 1] - friends.offsets[user]);
  const tables = 2 * (users.size + items.size) * width;
  return tables + 12 * batch * (negatives + 1) * width + (MAX_LINKS + most) * (24 * width + 6 * (negatives + chunk));
}

export function definePairwise<Shape extends z.ZodRawShape>(
  model: PairwiseModel<Shape>,
): ModelDefinition<SharedOptions & Own<Shape>> {
  type Options = SharedOptions & Own<Shape>;
  return {
    summary: model.summary,
    options: z.object({ ...sharedOptions, ...model.options }) as unknown as z.ZodType<Options> & z.ZodObject,
    capabilities: model.explains ? ["vectors", "explanations"] : ["vectors"],
    social: model.social,
    footprint: (data, options) => footprint(data, settingsFor(data, options)),
    settle: async (options, { data }) => settingsFor(data, options),
    create(data, given, random): Model {
      const options = settingsFor(data, given);
      const parameters = new Parameters();
      const network = model.build({ data, options, parameters, random });
      const { explain } = network;
      return {
        parameters,
        scoreItems(conversations, shortlist) {
          let scores: Float32Array = new Float32Array(0);
          if (conversations.length === 0) return scores;
          const users = Int32Array.from(conversations, ({ person }) => userOf(person));
          tf.tidy(() => {
            scores = scoreCatalogue(network.encode({ users }), users.length, data.items.size, shortlist);
          });
          return scores;
        },
        itemVectors: () => vectorsOf(network.itemTable),
        userVectors: () => vectorsOf(network.userTable),
        explain: explain && ((person, item) => explain(userOf(person), item)),
        refresh() {},
        learner: () => new PairwiseLearner(network, parameters, model.social ? data : { train: data.train }, options),
        dispose: () => parameters.dispose(),
      };
    },
  };
}
