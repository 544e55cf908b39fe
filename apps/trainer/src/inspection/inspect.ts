import { type AskingOptions, policies } from "@socialrec/crs-policy";
import { type Cleaning, InputError, type Summary, summarize, type TrainingData } from "@socialrec/graph-data";
import type { FriendStructure } from "@socialrec/graph-data/graphology";
import type { ReadDataset, ReadReport } from "@socialrec/graph-data/node";
import { CATALOGUE_MODELS, checkPolicy, modelNames, models } from "@socialrec/models";
import { type QuestionsReport, questionsReport } from "./questions";

/** graphology keeps an object for every link, so past this many the friend graph's shape is not worked out. */
export const MOST_LINKS = 2_000_000;

export interface Inspection extends Summary, Cleaning, ReadReport {
  /** Null without links, or with too many. */
  readonly friendGraph: FriendStructure | null;
  /** Those that can train. `lacks` is what the model could use, but trains without on this data. */
  readonly models: readonly { readonly name: string; readonly lacks: readonly string[] }[];
  /** The models that can carry each policy on this data. */
  readonly policies: readonly { readonly name: string; readonly models: readonly string[] }[];
  readonly questions: QuestionsReport;
}

function carries(policy: string, model: string, data: TrainingData): boolean {
  try {
    checkPolicy(policy, model, data);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export async function inspect(
  dataset: ReadDataset,
  { seed, ...asking }: { seed: number } & AskingOptions,
): Promise<Inspection> {
  const { training } = dataset;
  const summary = summarize(dataset);
  const analysed = summary.links > 0 && summary.links <= MOST_LINKS;
  const graphology = analysed ? await import("@socialrec/graph-data/graphology") : undefined;
  const noAttributes = summary.itemsWithoutAttributes === summary.items;
  const trainable = summary.interactions === 0 ? CATALOGUE_MODELS : modelNames;
  return {
    ...summary,
    ...dataset.cleaning,
    ...dataset.report,
    friendGraph: graphology?.friendStructure(training, seed) ?? null,
    models: trainable.map((name) => ({
      name,
      lacks: [
        ...(models[name].social && summary.links === 0 ? ["friends"] : []),
        ...(models[name].capabilities.includes("attributeScores") && noAttributes ? ["attributes"] : []),
      ],
    })),
    policies: Object.keys(policies).map((name) => ({
      name,
      models: trainable.filter((model) => carries(name, model, training)),
    })),
    questions: questionsReport(training, asking),
  };
}
