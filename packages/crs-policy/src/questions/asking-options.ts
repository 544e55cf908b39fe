// The options by which a shop overrules what the data suggests asking.
import { InputError, type TrainingData } from "@socialrec/graph-data";
import { z } from "zod";
import { type Questions, questionsOf } from "./questions";

const names = z.array(z.string()).meta({ placeholder: "name" }).optional();

export const askingOptions = z.object({
  neverAsk: names.describe("attributes or fields that a conversation never asks about"),
  alwaysAsk: names.describe("attributes or fields that may be asked about, though they look like codes or notes"),
});

export type AskingOptions = Readonly<z.output<typeof askingOptions>>;

/**
 * `questionsOf`, for names that a person has just typed.
 * @throws InputError if a name is no attribute and no field, since a misspelt one would be asked about after all
 */
export function checkedQuestions(data: TrainingData, { neverAsk, alwaysAsk }: AskingOptions): Questions {
  const questions = questionsOf(data, neverAsk, alwaysAsk);
  // Empty text names nothing, which is how a command empties a saved list.
  const name = questions.unknown.find((one) => one !== "");
  if (name === undefined) return questions;
  const flag = neverAsk?.includes(name) ? "--never-ask" : "--always-ask";
  const advice = name.includes(",") ? " Separate names by spaces, not commas." : "";
  throw new InputError(
    `${flag} names ${JSON.stringify(name)}, which is no attribute and no field of this data.${advice}`,
  );
}
