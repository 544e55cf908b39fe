import { embeddingTable } from "@socialrec/encoders";
import { degreeOf, type Random, type TrainingData } from "@socialrec/graph-data";
import { type Parameter, Parameters, type Tensor2D, tf } from "@socialrec/tensor";
import { z } from "zod";
import type { Model, ModelDefinition, Shortlist } from "../model";
import { trainedUser } from "../queries";
import { DotProducts } from "../ranking/dot-products";
import { vectorsOf } from "../vectors";
import { isCostly, scoreCatalogue, scoreInTwoSteps } from "./catalogue";
import { MOST_SERVED_FRIENDS } from "./friends";
import { type ObjectiveOf, PairwiseLearner } from "./learner";
import { losses } from "./losses";
import { DerivedTensors, type PairwiseNetwork, type Pass } from "./network";
import { type Settings, type SharedOptions, settingsFor, sharedOptions } from "./options";
import { MAX_LINKS } from "./sampling";

/** The weights with Adagrad's squares, what is derived from a table for scoring, and the larger tensors of a step. */
export function footprint(
  { users, items, friends, train }: TrainingData,
  { width, batch, negatives, chunk, loss, mostFriends }: Settings,
  social: boolean,
  extraWeights = 0,
): number {
  let [chunks, longestList] = [0, 0];
  for (let user = 0; user < users.size; user++) {
    chunks += Math.ceil(degreeOf(train, user) / chunk);
    longestList = Math.max(longestList, degreeOf(friends, user));
  }
  const weights = (users.size + items.size) * width + extraWeights;
  // Where a chunk's positives share their negatives, a step has one set of them for each chunk.
  const positives = Math.min(batch, train.indices.length);
  const sets = losses[loss].shared ? (positives * chunks) / Math.max(1, train.indices.length) : positives;
  const forPairs = 12 * (positives + sets * negatives) * width;
  const links = Math.min(friends.indices.length, MAX_LINKS + Math.min(longestList, mostFriends || longestList));
  const forLinks = social ? links * (24 * width + 6 * (negatives + Math.min(chunk, batch))) : 0;
  // A table is held twice while its values are replaced, and the allocator does not always reuse the freed copy.
  return 2 * weights + 2 * Math.max(users.size, items.size) * width + forPairs + forLinks;
}

/** What a network is built from. */
export interface BuildContext<Own> {
  readonly data: TrainingData;
  readonly options: Settings & Own;
  readonly parameters: Parameters;
  readonly random: Random;
}

type Own<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

interface PairwiseModel<Shape extends z.ZodRawShape> {
  readonly summary: string;
  readonly social: boolean;
  readonly explains?: boolean;
  /** Whether its passes have `userVectors`, with which lists skip most of the catalogue. */
  readonly dotProduct?: boolean;
  /** Whether each score takes a pass over the user's friends. */
  readonly attends?: boolean;
  /** The model's options beyond the shared ones. */
  readonly options: Shape;
  /** The entries of its tables, beyond one embedding for each user and item. */
  extraWeights?(data: TrainingData, options: SharedOptions & Own<Shape>): number;
  build(context: BuildContext<Own<Shape>>): PairwiseNetwork & { readonly objective?: ObjectiveOf };
}

/** Makes a whole model of a network: its options and defaults, its learner, and its scores over the catalogue. */
export function definePairwise<Shape extends z.ZodRawShape>(
  model: PairwiseModel<Shape>,
): ModelDefinition<SharedOptions & Own<Shape>> {
  type Options = SharedOptions & Own<Shape>;
  return {
    summary: model.summary,
    options: z.object({ ...sharedOptions, ...model.options }) as unknown as z.ZodType<Options> & z.ZodObject,
    capabilities: model.explains ? ["vectors", "explanations"] : ["vectors"],
    social: model.social,
    footprint: (data, options) =>
      footprint(data, settingsFor(data, options), model.social, model.extraWeights?.(data, options)),
    settle: async (options, { data }) => ({ options: settingsFor(data, options) }),
    create(data, given, random): Model {
      const options = settingsFor(data, given);
      if (given.serving) options.mostFriends = Math.min(options.mostFriends || Infinity, MOST_SERVED_FRIENDS);
      const parameters = new Parameters();
      const network = model.build({ data, options, parameters, random });
      const { explain } = network;
      const products = new DotProducts(
        () => network.itemTable.all(),
        (queries) => network.encode({ users: Int32Array.from(queries, trainedUser) }).userVectors as Tensor2D,
      );
      const derived = new DerivedTensors();
      function refresh(): void {
        products.refresh();
        derived.clear();
      }
      const items = data.items.size;
      const costly = (user: number): boolean =>
        Boolean(given.serving && model.attends) &&
        isCostly(Math.min(degreeOf(data.friends, user), options.mostFriends), items);
      /** A costly user is scored alone. */
      function score(users: Int32Array, shortlist?: Shortlist): Float32Array {
        let scores: Float32Array = new Float32Array(0);
        if (users.length === 0) return scores;
        if (users.length > 1 && users.some(costly)) {
          scores = new Float32Array(users.length * items);
          for (const [row, user] of users.entries()) {
            const own = shortlist && { k: shortlist.k, hide: (_: number, of: Float32Array) => shortlist.hide(row, of) };
            scores.set(score(Int32Array.of(user), own), row * items);
          }
          return scores;
        }
        const encode = (mostFriends?: number): Pass => network.encode({ users, derived, mostFriends });
        tf.tidy(() => {
          scores = costly(users[0])
            ? scoreInTwoSteps(encode, items, shortlist)
            : scoreCatalogue(encode(), users.length, items, shortlist);
        });
        return scores;
      }
      return {
        parameters,
        scoreItems: (queries, shortlist) => score(Int32Array.from(queries, trainedUser), shortlist),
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

/** An embedding table with a row for each user or each item. */
export function tableOf(
  { data, options, parameters, random }: BuildContext<unknown>,
  kind: "users" | "items",
  name: string = kind,
  width: number = options.width,
): Parameter {
  return embeddingTable(parameters, name, { ids: data[kind].size, width, bound: options.spread }, random);
}
